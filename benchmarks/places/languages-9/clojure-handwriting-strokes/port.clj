(ns port
  (:require [clojure.math :refer [PI atan2 hypot sin sqrt to-degrees]]))

;; Pen samples: x and y in mm, time in ms.
(def strokes
  (array-map
   :hook [[0.0 9.0 0] [0.4 6.1 35] [0.5 2.8 62] [-0.2 0.6 98]
          [-1.9 -0.1 140] [-3.1 0.9 191] [-3.3 2.2 260]]
   :loop [[0.0 0.0 0] [2.2 1.9 41] [3.6 5.4 77] [3.0 8.1 118]
          [1.5 7.2 170] [1.7 3.3 204] [3.4 0.4 246] [5.2 0.8 311]]
   :zed [[0.0 5.0 0] [2.1 5.2 52] [4.3 5.1 95] [2.4 2.7 171]
         [0.2 0.1 216] [2.6 -0.2 290] [4.9 0.3 338]]))

(defn sum-by [f coll]
  (transduce (map f) + coll))

(defn segment [from to]
  (let [[dx dy dt] (map - to from)
        length (hypot dx dy)]
    {:length length
     :angle (atan2 dy dx)
     :speed (/ (* 1000 length) dt)}))

(defn wrap-angle [a]
  (- (mod (+ a PI) (* 2 PI)) PI))

(defn turns [segs]
  (for [[a b] (partition 2 1 (map :angle segs))]
    (wrap-angle (- b a))))

(defn slant [segs]
  (let [down (filter #(< (sin (:angle %)) -0.5) segs)
        mean (/ (sum-by #(* (:length %) (:angle %)) down)
                (sum-by :length down))]
    (- -90 (to-degrees mean))))

(defn unevenness [segs]
  (let [n (count segs)
        mean (/ (sum-by :speed segs) n)
        deviations (map #(- (:speed %) mean) segs)
        variance (/ (sum-by #(* % %) deviations) (dec n))]
    (/ (sqrt variance) mean)))

(defn extent [axis points]
  (let [values (map axis points)]
    (- (apply max values) (apply min values))))

(defn features [points]
  (let [segs (map segment points (rest points))
        ink (sum-by :length segs)
        chord (segment (first points) (peek points))
        bends (turns segs)]
    [[:straightness (/ (:length chord) ink)]
     [:winding (reduce + bends)]
     [:bending (/ (sum-by #(* % %) bends) ink)]
     [:slant (slant segs)]
     [:unevenness (unevenness segs)]
     [:aspect (/ (extent second points) (extent first points))]]))

(doseq [[stroke points] strokes
        [feature value] (features points)]
  (println (name stroke) (name feature) (format "%.11f" value)))
