(defn winner [bids reserve]
  (let [amount #(get % "amount")
        valid (filter #(>= (amount %) reserve) bids)]
    (when (seq valid)
      (get (apply max-key amount valid) "bidder"))))
