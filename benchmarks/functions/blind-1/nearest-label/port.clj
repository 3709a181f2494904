(defn nearest-label [points labels query]
  (when (or (empty? points) (not= (count points) (count labels)))
    (throw (ex-info "need one label for each point" {})))
  (let [distance (fn [i]
                   (reduce + (map #(Math/abs (double (- %1 %2))) (nth points i) query)))]
    (nth labels (apply min-key distance (range (count points))))))
