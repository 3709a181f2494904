(ns compass-swing
  "Swing a ship's compass: deviation coefficients and a steering card."
  (:require [clojure.math :refer [cos sin sqrt tan to-radians]]))

(def landmark-true 357.2)
(def chart {:variation -3.75 :annual-change 8.0 :years 9})

;; Compass heading, and the compass bearing of the landmark on that heading.
(def swing
  [[0 1.4] [45 356.3] [90 355.1] [135 357.0]
   [180 357.6] [225 359.2] [270 3.5] [315 4.9]])

(def courses [12 78 141 203 266 359])

(defn signed [angle]
  (-> angle (+ 180) (mod 360) (- 180)))

(defn current-variation [{:keys [variation annual-change years]}]
  (+ variation (/ (* annual-change years) 60)))

(defn harmonics [heading]
  (let [h (to-radians heading)]
    [1.0 (sin h) (cos h) (sin (* 2 h)) (cos (* 2 h))]))

(defn coefficients [observed]
  (let [n (count observed)]
    (->> observed
         (map (fn [[heading dev]] (map #(* dev %) (harmonics heading))))
         (apply map +)
         (map-indexed (fn [i total] (/ (if (zero? i) total (* 2 total)) n)))
         vec)))

(defn deviation [coeffs heading]
  (reduce + (map * coeffs (harmonics heading))))

(defn course-to-steer [coeffs magnetic]
  (-> (iterate #(- magnetic (deviation coeffs %)) magnetic)
      (nth 6)
      (mod 360)))

(defn at-new-latitude [coeffs {:keys [field-ratio old-dip new-dip induced] :or {induced 0.3}}]
  (let [dip-ratio (/ (tan (to-radians new-dip)) (tan (to-radians old-dip)))
        fore-aft  (+ (* (- 1 induced) field-ratio) (* induced dip-ratio))]
    (-> coeffs
        (update 1 * fore-aft)
        (update 2 * field-ratio))))

(defn standard-error [coeffs observed]
  (let [residuals (for [[heading dev] observed] (- dev (deviation coeffs heading)))
        freedom   (- (count observed) 5)]
    (sqrt (/ (transduce (map #(* % %)) + residuals) freedom))))

(defn worst-deviation [coeffs]
  (->> (range 0 360 15)
       (map (partial deviation coeffs))
       (apply max-key abs)))

(defn show [label value]
  (println (format "%s: %.12f" label value)))

(let [variation (current-variation chart)
      observed  (for [[heading bearing] swing]
                  [heading (signed (- landmark-true variation bearing))])
      coeffs    (coefficients observed)
      south     (at-new-latitude coeffs {:field-ratio 0.62 :old-dip 66.5 :new-dip -28.0})]
  (show "variation" variation)
  (doseq [[letter value] (map vector "ABCDE" coeffs)]
    (show (str "coefficient " letter) value))
  (show "standard error" (standard-error coeffs observed))
  (doseq [course courses]
    (println (format "steer for %d: %.9f" course (course-to-steer coeffs (- course variation)))))
  (show "worst southern deviation" (worst-deviation south)))
