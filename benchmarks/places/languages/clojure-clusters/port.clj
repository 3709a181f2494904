(def readings [1.4 2.2 2.9 3.3 5.8 6.1 7.4 7.9 8.8 12.6 13.1 15.7 16.3 4.6])

(defn nearest [centres value]
  (apply min-key #(Math/abs (double (- value %))) centres))

(defn mean [values]
  (/ (reduce + values) (count values)))

(defn refine [centres]
  (->> readings
       (group-by (partial nearest centres))
       vals
       (map mean)
       sort))

(defn inertia [centres]
  (transduce (map #(Math/pow (- % (nearest centres %)) 2)) + readings))

(defn smallest-gap [centres]
  (->> (partition 2 1 centres)
       (map (fn [[a b]] (- b a)))
       (apply min)))

(let [centres (-> (iterate refine [1.05 3.15 6.45])
                  (nth 3))]
  (doseq [[i centre] (map-indexed vector centres)]
    (println (format "centre_%d %.9f" i centre)))
  (println (format "inertia %.9f" (inertia centres)))
  (println (format "gap %.9f" (smallest-gap centres))))
