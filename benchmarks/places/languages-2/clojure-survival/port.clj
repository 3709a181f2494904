(ns port)

;; Each pair holds the weeks in service and whether the pump failed.
(def old-pumps [[3 1] [5 1] [5 1] [6 0] [8 1] [11 1] [11 0] [14 1] [17 1] [22 0] [25 0]])
(def new-pumps [[5 1] [9 0] [11 1] [15 0] [18 1] [18 1] [21 0] [24 1] [28 0] [30 0]])
(def horizon 26)

(defn at-risk [group t]
  (count (filter #(>= (first %) t) group)))

(defn failures
  "Maps each failure time, in order, to its number of failures."
  [group]
  (->> group
       (filter (comp pos? second))
       (map first)
       frequencies
       (into (sorted-map))))

(defn curve [group]
  (reductions (fn [{:keys [alive spread]} [t d]]
                (let [n (double (at-risk group t))]
                  {:week t
                   :alive (* alive (- 1 (/ d n)))
                   :spread (+ spread (/ d (* n (- n d))))}))
              {:week 0 :alive 1.0 :spread 0.0}
              (failures group)))

(defn standard-error [{:keys [alive spread]}]
  (* alive (Math/sqrt spread)))

(defn restricted-mean [points]
  (let [ends (conj (mapv :week (rest points)) horizon)]
    (reduce + (map (fn [{:keys [week alive]} end] (* alive (- end week))) points ends))))

(defn log-rank [a b]
  (let [pooled (concat a b)
        observed (failures a)
        terms (for [[t d] (failures pooled)
                    :let [n (at-risk pooled t)
                          share (/ (double (at-risk a t)) n)]]
                [(- (get observed t 0) (* d share))
                 (/ (* d share (- 1 share) (- n d)) (dec n))])
        [excess variance] (apply map + terms)]
    (/ (* excess excess) variance)))

(doseq [[label group] [["old" old-pumps] ["new" new-pumps]]
        :let [points (curve group)]]
  (doseq [point (rest points)]
    (println (format "%s week %d survival %.6f error %.6f"
                     label (:week point) (:alive point) (standard-error point))))
  (println (format "%s mean %.6f" label (restricted-mean points))))
(println (format "log rank %.8f" (log-rank old-pumps new-pumps)))
