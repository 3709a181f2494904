(ns archery-groups
  "Score ends of arrows and describe the size and shape of each group."
  (:require [clojure.math :as m]))

(def ring-width 6.1)
(def shaft-radius 0.28)
(def distance 7000.0)
(def sight-radius 92.0)

;; impact points in cm from the centre of the face
(def ends
  (array-map
   "morning" [[3.1 -4.2] [-5.6 2.9] [8.8 8.7] [1.4 13.6] [-2.3 -0.8] [11.9 3.5]]
   "gusty" [[-18.4 2.2] [-7.5 -6.1] [-29.0 9.4] [4.6 -3.9] [-13.2 12.5] [-22.7 -1.6]]
   "tired" [[6.2 -14.8] [-3.4 -27.3] [9.9 1.7] [2.5 -9.6] [-8.1 -19.0] [14.3 -33.5]]))

(defn sum [xs] (reduce + xs))

(defn ring-score [[x y]]
  (let [edge (max (- (m/hypot x y) shaft-radius) 0.0)]
    (max (- 10 (long (m/floor (/ edge ring-width)))) 0)))

(defn centroid [arrows]
  (mapv #(/ % (count arrows)) (apply map + arrows)))

(defn ellipse [offsets]
  (let [xs (map first offsets)
        ys (map second offsets)
        moment #(/ (sum (map * %1 %2)) (dec (count offsets)))
        sxx (moment xs xs)
        syy (moment ys ys)
        sxy (moment xs ys)
        middle (/ (+ sxx syy) 2)
        reach (m/hypot (/ (- sxx syy) 2) sxy)
        angle (/ (m/atan2 (* 2 sxy) (- sxx syy)) 2)]
    {:major (m/sqrt (+ middle reach))
     :minor (m/sqrt (- middle reach))
     :tilt (mod (m/to-degrees angle) 180)}))

(defn extreme-spread [arrows]
  (apply max (for [[a & others] (take-while seq (iterate rest arrows))
                   b others
                   :let [[dx dy] (map - a b)]]
               (m/hypot dx dy))))

(defn expected-score [sigma]
  (->> (range 1 11)
       (map #(+ (* % ring-width) shaft-radius))
       (map #(- 1 (m/exp (* -0.5 (m/pow (/ % sigma) 2)))))
       sum))

(defn report [title arrows]
  (let [[cx :as centre] (centroid arrows)
        {:keys [major minor tilt]} (ellipse (map #(mapv - % centre) arrows))
        sigma (m/sqrt (/ (+ (* major major) (* minor minor)) 2))
        show (fn [pattern value] (println title (format pattern value)))]
    (show "score: %d" (sum (map ring-score arrows)))
    (show "windage mm: %.11f" (/ (* 10 cx sight-radius) distance))
    (show "extreme spread: %.10f" (extreme-spread arrows))
    (show "probable error: %.10f" (+ (* 0.562 major) (* 0.615 minor)))
    (show "tilt: %.10f" tilt)
    (show "centred score: %.10f" (* (count arrows) (expected-score sigma)))))

(doseq [[title arrows] ends]
  (report title arrows))
