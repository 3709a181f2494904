(ns early-warning
  "Early warning scores from the vital signs charted on a hospital ward.")

;; Each band is [highest-reading points].
(def bands
  {:breaths [[8 3] [11 1] [20 0] [24 2] [##Inf 3]]
   :oxygen [[91 3] [93 2] [95 1] [##Inf 0]]
   :systolic [[90 3] [100 2] [110 1] [219 0] [##Inf 3]]
   :pulse [[40 3] [50 1] [90 0] [110 1] [130 2] [##Inf 3]]})

;; A reading that was not taken is left out, and the last one stands.
(def charts
  (sorted-map
   "ash" [{:minute 0 :breaths 18 :oxygen 96 :systolic 124 :pulse 88}
          {:minute 230 :breaths 22 :pulse 104}
          {:minute 500 :oxygen 93 :systolic 100}
          {:minute 545 :breaths 26 :pulse 118}
          {:minute 610 :oxygen 95}]
   "elm" [{:minute 20 :breaths 24 :oxygen 91 :systolic 108 :pulse 112}
          {:minute 45 :oxygen 94}
          {:minute 140 :breaths 19 :pulse 95}
          {:minute 420 :oxygen 97 :systolic 118}]
   "oak" [{:minute 10 :breaths 14 :oxygen 98 :systolic 135 :pulse 62}
          {:minute 700 :pulse 39}
          {:minute 790 :pulse 48 :systolic 105}
          {:minute 1000 :breaths 11}]))

(defn points [[sign reading]]
  (some (fn [[limit score]] (when (<= reading limit) score))
        (bands sign)))

(defn review-minutes [total worst]
  (cond
    (>= total 7) 30
    (or (>= total 5) (= worst 3)) 60
    (pos? total) 240
    :else 720))

(defn assess [chart]
  (for [{:keys [minute] :as vitals} (reductions merge chart)
        :let [parts (map points (dissoc vitals :minute))
              total (apply + parts)]]
    {:minute minute
     :total total
     :review (review-minutes total (apply max parts))}))

(defn change [k from to]
  (- (k to) (k from)))

(defn summarise [rows]
  (let [over-steps (fn [f] (map f rows (rest rows)))
        lateness (over-steps #(max 0 (- (change :minute %1 %2) (:review %1))))
        burden (over-steps #(* (:total %1) (change :minute %1 %2)))
        admitted (first rows)
        latest (last rows)
        span (change :minute admitted latest)]
    [["peak" (apply max (map :total rows))]
     ["largest_rise" (apply max (over-steps (partial change :total)))]
     ["minutes_late" (apply + lateness)]
     ["score_hours" (quot (apply + burden) 60)]
     ["trend_per_day" (Math/floorDiv (long (* 1440 (change :total admitted latest))) (long span))]
     ["next_due" (+ (:minute latest) (:review latest))]]))

(doseq [[bed chart] charts
        [label value] (summarise (assess chart))]
  (println (str bed "_" label) value))
