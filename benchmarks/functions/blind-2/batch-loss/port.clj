(defn batch-means [losses batch-size]
  (when (< batch-size 1)
    (throw (ex-info "batch size must be positive" {:batch-size batch-size})))
  (->> losses
       (partition batch-size)
       (mapv #(/ (reduce + 0.0 %) (count %)))))
