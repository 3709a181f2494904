(defn frame-rms [samples frame-size]
  (when (< frame-size 1)
    (throw (ex-info "frame size must be positive" {:frame-size frame-size})))
  (->> samples
       (partition frame-size)
       (mapv (fn [frame]
               (Math/sqrt (/ (reduce + 0.0 (map #(* % %) frame))
                             (count frame)))))))
