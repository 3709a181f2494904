(require '[clojure.string :as str])

(def bookings
  ["09:00-09:45" "13:10-14:00" "09:30-10:20" "16:05-16:50" "10:20-11:00"
   "13:20-13:40" "07:50-08:25" "15:00-16:15"])

(defn minutes [clock]
  (let [[hours more] (map #(Long/parseLong %) (str/split clock #":"))]
    (+ (* hours 60) more)))

(defn absorb [merged [start end]]
  (let [[last-start last-end] (peek merged)]
    (if (and last-end (<= start last-end))
      (conj (pop merged) [last-start (max last-end end)])
      (conj merged [start end]))))

(let [merged (->> bookings
                  (map #(mapv minutes (str/split % #"-")))
                  sort
                  (reduce absorb []))
      busy (reduce + (for [[start end] merged] (- end start)))
      gaps (map (fn [[_ end] [start _]] (- start end)) merged (rest merged))]
  (println "blocks" (count merged))
  (println "busy" busy)
  (println "longest_gap" (apply max gaps))
  (println "free_slots" (reduce + (map #(quot % 25) gaps))))
