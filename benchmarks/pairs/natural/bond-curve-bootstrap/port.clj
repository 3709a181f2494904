;; Bootstrap a discount curve from annual par yields and value three bonds on it.
(ns port)

(def par-yields [4.62 4.31 4.12 4.03 3.99 4.01 4.05 4.08 4.13 4.17])

(def bonds
  [{:id "short" :coupon 2.75 :maturity 2.3}
   {:id "medium" :coupon 5.125 :maturity 5.8}
   {:id "long" :coupon 3.875 :maturity 9.15}])

(defn sum-by [f xs]
  (transduce (map f) + xs))

(defn bootstrap [quotes]
  (reduce (fn [curve q]
            (let [coupon (/ q 100)
                  annuity (reduce + (rest curve))]
              (conj curve (/ (- 1 (* coupon annuity)) (inc coupon)))))
          [1.0]
          quotes))

(defn discount [curve t]
  (let [year (int t)
        [near far] (subvec curve year)]
    (* near (Math/pow (/ far near) (- t year)))))

(defn cash-flows [{:keys [coupon maturity]}]
  (-> (mapv (fn [t] {:t t :amount (/ coupon 2)}) (range maturity 0 -0.5))
      (update-in [0 :amount] + 100)))

(defn risk [flows rate]
  (let [base (inc (/ rate 2))
        value (fn [{:keys [t amount]}] (* amount (Math/pow base (* -2 t))))
        price (sum-by value flows)]
    {:price price
     :duration (/ (sum-by #(* (:t %) (value %)) flows) price base)
     :convexity (/ (sum-by #(* (:t %) (+ (:t %) 0.5) (value %)) flows) price base base)}))

(defn yield-to-maturity [flows target]
  (loop [rate 0.05, tries 1]
    (let [{:keys [price duration]} (risk flows rate)
          step (/ (- price target) (* price duration))]
      (if (or (< (Math/abs (double step)) 1e-12) (= tries 30))
        (+ rate step)
        (recur (double (+ rate step)) (inc tries))))))

(let [curve (bootstrap par-yields)]
  (doseq [year [1 2 3 5 7 10]]
    (println (str "zero_" year "y") (/ (* -100 (Math/log (curve year))) year)))
  (doseq [{:keys [id coupon] :as bond} bonds
          :let [flows (cash-flows bond)
                dirty (sum-by #(* (:amount %) (discount curve (:t %))) flows)
                accrued (* coupon (- 0.5 (:t (peek flows))))
                rate (yield-to-maturity flows dirty)
                {:keys [duration convexity]} (risk flows rate)]]
    (println (str id "_clean") (- dirty accrued))
    (println (str id "_yield") (* 100 rate))
    (println (str id "_duration") duration)
    (println (str id "_convexity") convexity)))
