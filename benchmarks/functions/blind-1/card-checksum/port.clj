(defn luhn-digit [payload]
  (let [digits (mapv #(- (int %) 48) (remove #{\space \-} payload))]
    (when-not (and (seq digits) (every? #(<= 0 % 9) digits))
      (throw (ex-info "payload must be digits" {:payload payload})))
    (let [total (->> (rseq digits)
                     (map * (cycle [2 1]))
                     (map #(+ (quot % 10) (rem % 10)))
                     (reduce +))]
      (mod (- total) 10))))
