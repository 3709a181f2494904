(ns port)

(def lead-time 3)
(def policies [[15 50] [25 60] [35 70] [30 110]])

(defn demands [seed days]
  (->> (iterate #(mod (* % 48271) 2147483647) seed)
       (drop 1)
       (take days)
       (map-indexed (fn [day r] (+ (mod r 13) (if (>= (mod day 7) 5) 5 0))))))

(defn receive [{:keys [pending] :as state} day]
  (-> state
      (update :stock + (get pending day 0))
      (update :pending dissoc day)))

(defn sell [{:keys [stock] :as state} wanted]
  (let [sold (min stock wanted)]
    (merge-with + state {:stock (- sold)
                         :lost (- wanted sold)
                         :held (- stock sold)})))

(defn reorder [{:keys [stock pending] :as state} day [low high]]
  (let [position (apply + stock (vals pending))]
    (cond-> state
      (<= position low) (-> (assoc-in [:pending (+ day lead-time)] (- high position))
                            (update :orders inc)))))

(defn simulate [[_ high :as policy] demand]
  (reduce-kv (fn [state day wanted]
               (-> state (receive day) (sell wanted) (reorder day policy)))
             {:stock high :pending {} :orders 0 :lost 0 :held 0}
             (vec demand)))

(let [demand (demands 9157 180)
      total (reduce + demand)]
  (println "total demand:" total)
  (doseq [[low high :as policy] policies
          :let [{:keys [orders lost held]} (simulate policy demand)
                label (format "policy %d/%d" low high)]]
    (println label "orders:" orders)
    (println label "lost:" lost)
    (println label "fill rate:" (- 1 (/ (double lost) total)))
    (println label "cost:" (+ (* orders 32) (* lost 4.5) (* held 0.08)))))
