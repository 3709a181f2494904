(ns port)

(def funding-rate 0.042)
(def margin 0.031)
(def loss-given-default 0.65)

(def applications
  [{:id "car" :principal 14500 :months 48 :score 712}
   {:id "kitchen" :principal 8200 :months 36 :score 655}
   {:id "wedding" :principal 21000 :months 60 :score 768}
   {:id "laptop" :principal 1900 :months 12 :score 604}])

(defn default-rate [score]
  (let [odds (* 30 (Math/pow 2 (/ (- score 660) 40.0)))]
    (/ 1 (inc odds))))

(defn instalment [principal monthly months]
  (/ (* principal monthly) (- 1 (Math/pow (inc monthly) (- months)))))

(defn apr [{:keys [advance payment months]}]
  (let [periods (range 1 (inc months))]
    (loop [rate 0.01, tries 1]
      (let [flows (map #(/ payment (Math/pow (inc rate) %)) periods)
            value (- (reduce + flows) advance)
            slope (- (/ (reduce + (map * periods flows)) (inc rate)))
            step (double (/ value slope))
            rate (- rate step)]
        (if (or (< (Math/abs step) 1e-12) (= tries 50))
          (dec (Math/pow (inc rate) 12))
          (recur rate (inc tries)))))))

(defn expected-value [{:keys [principal monthly payment months risk]}]
  (let [hazard (- 1 (Math/pow (- 1 risk) (/ 1.0 12)))
        balances (iterate #(- (* % (inc monthly)) payment) principal)
        survival (iterate #(* % (- 1 hazard)) 1.0)]
    (->> (map (fn [month balance alive]
                (let [recovery (* hazard (- 1 loss-given-default) balance)]
                  (* alive
                     (+ (* (- 1 hazard) payment) recovery)
                     (Math/exp (- (* funding-rate (/ month 12.0)))))))
              (range 1 (inc months)) balances survival)
         (reduce +))))

(defn offer [{:keys [principal months score] :as application}]
  (let [risk (default-rate score)
        monthly (/ (+ funding-rate margin (* risk loss-given-default)) 12)
        fee (-> (* 0.015 principal) (max 50) (min 250))]
    (assoc application
           :risk risk
           :monthly monthly
           :payment (/ (Math/ceil (* 100 (instalment principal monthly months))) 100)
           :advance (- principal fee))))

(doseq [{:keys [id risk payment advance] :as loan} (map offer applications)]
  (println (str id "_default_rate") risk)
  (println (str id "_payment") payment)
  (println (str id "_apr") (apr loan))
  (println (str id "_profit") (- (expected-value loan) advance)))
