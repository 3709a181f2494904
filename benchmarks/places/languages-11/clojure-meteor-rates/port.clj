(ns meteor-rates
  "Zenithal hourly rates of a meteor shower from one night's visual counts."
  (:require [clojure.math :as math]))

(def latitude 47.3)
(def radiant {:ra 48.2 :dec 58.1})
(def sidereal-at-midnight 321.6)

;; :start is in hours from midnight.
(def watches
  (mapv (partial zipmap [:start :minutes :limit :cloud :meteors])
        [[-2.5 50 5.8 0.10 14]
         [-1.5 55 6.1 0.0 27]
         [-0.5 45 6.3 0.05 33]
         [0.5 58 6.4 0.0 61]
         [1.5 40 6.2 0.25 29]
         [2.5 52 5.6 0.15 24]]))

(def magnitudes (sorted-map -2 2, -1 4, 0 9, 1 19, 2 36, 3 52, 4 45, 5 21))

(defn sum-by [f coll]
  (transduce (map f) + coll))

(defn elevation-sine [hour]
  (let [sidereal   (+ sidereal-at-midnight (* 15.041 hour))
        hour-angle (math/to-radians (- sidereal (:ra radiant)))
        lat        (math/to-radians latitude)
        decl       (math/to-radians (:dec radiant))]
    (+ (* (math/sin lat) (math/sin decl))
       (* (math/cos lat) (math/cos decl) (math/cos hour-angle)))))

(defn perception [magnitude]
  (/ (inc (math/exp (* 1.15 (- magnitude 2.9))))))

(defn population-index [counts]
  (let [logs  (->> (subseq counts <= 4)
                   (map (fn [[magnitude n]] (/ n (perception magnitude))))
                   (reductions +)
                   (map math/log10))
        steps (map - (rest logs) logs)]
    (math/pow 10 (/ (reduce + steps) (count steps)))))

(defn mean-magnitude [counts]
  (double (/ (sum-by #(apply * %) counts) (sum-by val counts))))

(defn exposure [r {:keys [start minutes limit cloud]}]
  (let [hours    (/ minutes 60.0)
        midpoint (+ start (/ hours 2))]
    (/ (* hours (- 1 cloud) (elevation-sine midpoint))
       (math/pow r (- 6.5 limit)))))

(defn pooled [r group]
  (let [seen (+ (sum-by :meteors group) 0.5)
        rate (/ seen (sum-by (partial exposure r) group))]
    {:rate rate :error (/ rate (math/sqrt seen))}))

(defn show [label value]
  (println (format "%s: %.10f" label value)))

(defn -main []
  (let [r       (population-index magnitudes)
        rate-of (comp :rate (partial pooled r))
        night   (pooled r watches)
        clear   (filter #(< (:cloud %) 0.15) watches)
        windows (partition 3 1 watches)]
    (show "population index" r)
    (show "mean magnitude" (mean-magnitude magnitudes))
    (doseq [[i watch] (map-indexed vector watches)]
      (show (str "watch " (inc i) " rate") (rate-of [watch])))
    (show "night rate" (:rate night))
    (show "night error" (:error night))
    (show "clear sky rate" (rate-of clear))
    (show "smoothed peak" (reduce max (map rate-of windows)))))

(-main)
