(defn- dcg [grades]
  (->> grades
       (map-indexed (fn [i g] (/ g (/ (Math/log (+ i 2)) (Math/log 2)))))
       (reduce + 0.0)))

(defn ndcg [relevances k]
  (when (< k 1)
    (throw (ex-info "k must be positive" {:k k})))
  (let [top (take k relevances)
        ideal (dcg (sort > top))]
    (if (pos? ideal)
      (/ (dcg top) ideal)
      0.0)))
