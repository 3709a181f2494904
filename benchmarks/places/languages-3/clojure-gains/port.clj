(ns gains)

(def trades
  (map #(zipmap [:day :ticker :shares :price] %)
       [[5 "ACME" 100 4210] [40 "BOLT" 250 1175] [95 "ACME" 60 4630]
        [130 "CRUX" 40 15020] [210 "BOLT" 120 1340] [260 "ACME" -70 5105]
        [300 "ACME" 45 4890] [405 "BOLT" -300 1610] [430 "CRUX" 25 13275]
        [480 "ACME" -110 5560] [520 "CRUX" -50 14100] [600 "BOLT" -30 1295]]))

(def quotes {"ACME" 5725 "BOLT" 1260 "CRUX" 14480})
(def commission 495)
(def exemption 50000)

(defn total [k rows]
  (reduce + (map k rows)))

(defn buy [book {:keys [day ticker shares price]}]
  (let [lot {:bought day :size shares :cost (+ (* shares price) commission)}]
    (update-in book [:lots ticker] (fnil conj []) lot)))

(defn match-lots [lots {:keys [day shares price]}]
  (let [sold (- shares)
        proceeds (- (* sold price) commission)]
    (loop [wanted sold
           open lots
           matches []]
      (if (pos? wanted)
        (let [{:keys [bought size cost] :as lot} (first open)
              used (min wanted size)
              basis (quot (* cost used) size)
              gain (- (quot (* proceeds used) sold) basis)
              term (if (> (- day bought) 365) :long :short)
              leftover (assoc lot :size (- size used) :cost (- cost basis))]
          (recur (- wanted used)
                 (if (= used size) (rest open) (cons leftover (rest open)))
                 (conj matches {:term term :gain gain})))
        [(vec open) matches]))))

(defn sell [book {:keys [ticker] :as trade}]
  (let [[open matches] (match-lots (get-in book [:lots ticker]) trade)]
    (-> book
        (assoc-in [:lots ticker] open)
        (update :sales conj (assoc trade :matches matches)))))

(defn record-trade [book trade]
  (if (pos? (:shares trade))
    (buy book trade)
    (sell book trade)))

(defn tax-due [short-gain long-gain]
  (let [short-part (* (max 0 short-gain) 32)
        long-part (* (max 0 (- long-gain exemption)) 15)]
    (quot (+ short-part long-part) 100)))

(defn dollars [cents]
  (format "%.2f" (/ cents 100.0)))

(let [{:keys [lots sales]} (reduce record-trade {:lots (sorted-map) :sales []} trades)
      by-term (group-by :term (mapcat :matches sales))
      short-gain (total :gain (:short by-term))
      long-gain (total :gain (:long by-term))]
  (doseq [{:keys [day ticker matches]} sales]
    (println "day" day ticker "gain:" (dollars (total :gain matches))))
  (doseq [[ticker open] lots]
    (let [held (total :size open)
          cost (total :cost open)
          unrealised (- (* held (quotes ticker)) cost)]
      (println ticker "held:" held "cost" (dollars cost))
      (println ticker "unrealised:" (dollars unrealised))))
  (println "short-term gain:" (dollars short-gain))
  (println "long-term gain:" (dollars long-gain))
  (println "tax due:" (dollars (tax-due short-gain long-gain))))
