(defn longest-heat-wave [highs threshold]
  (->> (map-indexed vector highs)
       (reduce (fn [[best run] [day high]]
                 (let [run (if (> (double high) (double threshold)) (inc run) 0)]
                   (if (> run (get best "days"))
                     [{"start" (inc (- day run)) "days" run} run]
                     [best run])))
               [{"start" -1 "days" 0} 0])
       first))
