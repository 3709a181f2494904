(ns foraging
  "Which prey a shorebird should take, and how long it should stay in a patch.")

(defrecord Prey [id energy handling encounters])
(defrecord Patch [id food depletion share])

(def prey
  [(->Prey "cockle" 3.1 24.0 0.011)
   (->Prey "ragworm" 1.4 6.5 0.018)
   (->Prey "shrimp" 0.35 2.0 0.045)
   (->Prey "snail" 0.12 3.5 0.16)
   (->Prey "clam" 5.6 61.0 0.004)])

(def patches
  [(->Patch "mud" 46.0 0.0052 0.5)
   (->Patch "sand" 21.0 0.0085 0.3)
   (->Patch "gravel" 12.0 0.0046 0.2)])

(def flight-cost 0.015)

(defn profitability [{:keys [energy handling]}]
  (/ energy handling))

(defn intake-rate [diet]
  (let [per-second (fn [k] (reduce + 0.0 (map #(* (k %) (:encounters %)) diet)))]
    (/ (per-second :energy)
       (inc (per-second :handling)))))

(defn best-diet [items]
  (reduce (fn [diet item]
            (if (<= (profitability item) (intake-rate diet))
              (reduced diet)
              (conj diet item)))
          []
          (sort-by profitability > items)))

(defn stay [{:keys [food depletion]} rate]
  (-> (* food depletion)
      (/ rate)
      Math/log
      (/ depletion)
      (max 0.0)))

(defn habitat-rate [travel rate]
  (loop [[{:keys [food depletion share] :as patch} & more] patches
         gain 0.0
         elapsed (double travel)]
    (if patch
      (let [t (stay patch rate)
            eaten (* food (- 1 (Math/exp (- (* depletion t)))))]
        (recur more
               (+ gain (* share eaten))
               (+ elapsed (* share t))))
      (/ (- gain (* flight-cost travel)) elapsed))))

(defn marginal-rate [travel]
  (nth (iterate (partial habitat-rate travel) 0.02) 25))

(defn -main []
  (let [diet (best-diet prey)]
    (println "diet_size" (count diet))
    (printf "diet_rate %.12f%n" (intake-rate diet))
    (printf "generalist_rate %.12f%n" (intake-rate prey)))
  (doseq [travel [30 120 400]
          :let [rate (marginal-rate travel)]]
    (printf "travel_%d_rate %.12f%n" travel rate)
    (doseq [patch patches]
      (printf "travel_%d_%s_stay %.9f%n" travel (:id patch) (stay patch rate))))
  (flush))

(-main)
