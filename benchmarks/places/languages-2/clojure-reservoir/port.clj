(ns port
  (:require [clojure.math :as math]))

(def rainfall [0 12 18 4 0 0 9 31 44 15 2 0 0 0 6 22 3 0 0 11 0])
(def temperatures [-3 -4 -1 1 2 5 6 8 7 9 12 14 13 11 4 -2 0 6 10 12 15])
(def field-capacity 90.0)
(def crest 60.0)
(def lag-weights [0.2 0.5 0.3])

(defn thaw
  "Returns the snow that remains and the water that reaches the ground."
  [snow rain temp]
  (if (<= temp 0)
    [(+ snow rain) 0.0]
    (let [melt (min snow (* 2.4 temp))]
      [(- snow melt) (+ rain melt)])))

(defn catchment-day [{:keys [snow soil]} [rain temp]]
  (let [[snow-left water] (thaw snow rain temp)
        wetness (/ soil field-capacity)
        quick (* water (math/pow (min 1.0 wetness) 1.8))
        drying (* 0.22 (max temp 0) wetness)
        seepage (* 0.03 soil)]
    {:snow snow-left
     :soil (+ soil (- water quick drying seepage))
     :runoff (+ quick seepage)}))

(defn lagged [runoff]
  (->> (concat [0.0 0.0] runoff)
       (partition 3 1)
       (map #(reduce + (map * lag-weights (reverse %))))))

(defn reservoir-day [{:keys [level]} inflow]
  (let [filled (+ level inflow)
        spill (* 0.08 (math/pow (max 0.0 (- filled crest)) 1.5))
        release (* 0.45 (math/sqrt filled))]
    {:level (- filled (+ spill release))
     :spill spill}))

(defn simulate [step initial inputs]
  (rest (reductions step initial inputs)))

(defn weekly [days]
  (for [week (partition 7 days)]
    {:level (/ (reduce + (map :level week)) 7)
     :spill (reduce + (map :spill week))}))

(let [inflows (->> (map vector rainfall temperatures)
                   (simulate catchment-day {:snow 10.0 :soil 45.0})
                   (map :runoff)
                   lagged)
      days (simulate reservoir-day {:level 40.0} inflows)
      spill-days (count (filter (comp pos? :spill) days))]
  (doseq [[i {:keys [level spill]}] (map-indexed vector (weekly days))]
    (println (format "week %d level %.6f" (inc i) level))
    (println (format "week %d spill %.6f" (inc i) spill)))
  (println (format "peak inflow %.6f" (apply max inflows)))
  (println "spill days" spill-days)
  (println (format "final level %.6f" (:level (last days)))))
