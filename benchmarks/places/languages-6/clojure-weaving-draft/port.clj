(ns weaving-draft
  "Drawdowns, floats and heddle counts for eight-shaft weaving drafts.")

(def shafts 8)

(def drafts
  [{:title "point" :runs [3 2 1 2] :step 1
    :threading "12345678765432123432" :treadling "1234567876543"}
   {:title "satin" :runs [1 7] :step 3
    :threading "1234567812345678135" :treadling "12345678246"}
   {:title "crepe" :runs [2 1 3 2] :step -1
    :threading "1324576831427586112" :treadling "15263748321876"}])

(defn ->index [ch]
  (dec (Character/digit ^char ch 10)))

(defn tie-up [runs step]
  (let [base (mapcat repeat runs (cycle [true false]))
        raised (keep-indexed #(when %2 %1) base)]
    (vec (for [treadle (range shafts)]
           (into #{} (map #(mod (+ % (* treadle step)) shafts)) raised)))))

(defn weave [threading treadling ties]
  (for [pick treadling
        :let [shed (ties (->index pick))]]
    (mapv #(contains? shed (->index %)) threading)))

(defn float-lengths [lines face]
  (->> lines
       (mapcat #(partition-by identity %))
       (filter #(= face (first %)))
       (map count)))

(defn crossings [lines]
  (count (for [line lines
               [a b] (partition 2 1 line)
               :when (not= a b)]
           a)))

(defn busiest-shaft [threading]
  (->> (frequencies threading)
       (sort-by (fn [[shaft n]] [(- n) shaft]))
       ffirst))

(doseq [{:keys [title threading treadling runs step]} drafts]
  (let [picks (weave threading treadling (tie-up runs step))
        ends (apply map vector picks)
        warp (float-lengths ends true)
        weft (float-lengths picks false)
        cells (* (count picks) (count ends))
        face (/ (reduce + warp) cells)
        firmness (/ (+ (crossings picks) (crossings ends)) (* 2 cells))]
    (println title "longest_warp" (apply max warp))
    (println title "longest_weft" (apply max weft))
    (println title "snags" (count (filter #(> % 3) (concat warp weft))))
    (println title "busiest_shaft" (busiest-shaft threading))
    (println title "distinct_picks" (count (distinct picks)))
    (println title (format "warp_face %.11f" (double face)))
    (println title (format "firmness %.11f" (double firmness)))))
