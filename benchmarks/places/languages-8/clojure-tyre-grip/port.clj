(ns tyre-grip
  "Cornering grip of a car from a magic-formula tyre with load transfer."
  (:require [clojure.math :as math]))

(def gravity 9.81)
(def nominal-load 4000.0)
(def mass 1420.0)
(def cg-height 0.52)

(def axles
  [{:label "front" :weight 0.56 :roll 0.61 :track 1.54 :camber -1.8}
   {:label "rear" :weight 0.44 :roll 0.39 :track 1.51 :camber -1.1}])

(defn lateral-force [slip-deg wheel-load camber-deg]
  (let [excess (/ (- wheel-load nominal-load) nominal-load)
        camber (math/to-radians camber-deg)
        peak (* wheel-load (- 1.08 (* 0.14 excess)) (- 1 (* 3.2 camber camber)))
        saturation (math/atan (/ wheel-load (* 1.7 nominal-load)))
        stiffness (* 17.5 nominal-load (math/sin (* 2 saturation)))
        shape 1.45
        curvature (+ -0.6 (* 0.25 excess))
        x (* (/ stiffness shape peak)
             (- (math/to-radians slip-deg) (* 0.08 camber)))
        bent (- x (* curvature (- x (math/atan x))))]
    (-> bent math/atan (* shape) math/sin (* peak))))

(defn axle-force [{:keys [weight roll track camber]} slip accel]
  (let [static (/ (* mass gravity weight) 2)
        transfer (/ (* mass accel cg-height roll) track)]
    (+ (lateral-force slip (+ static transfer) camber)
       (lateral-force slip (max (- static transfer) 50.0) (- camber)))))

(defn slip-needed [axle accel]
  (let [demand (* mass (:weight axle) accel)]
    (loop [lo 0.0, hi 9.0, remaining 45]
      (let [mid (/ (+ lo hi) 2)]
        (cond
          (zero? remaining) mid
          (< (axle-force axle mid accel) demand) (recur mid hi (dec remaining))
          :else (recur lo mid (dec remaining)))))))

(defn grip-limit [axle]
  (letfn [(relax [accel]
            (let [best (->> (range 2 15)
                            (map #(axle-force axle (* 0.5 %) accel))
                            (reduce max))]
              (+ (* 0.4 accel) (/ (* 0.6 best) (* mass (:weight axle))))))]
    (/ (nth (iterate relax 8.0) 6) gravity)))

(defn report [label value]
  (println (format "%s: %.10f" label value)))

(doseq [accel [2 4 6 8]
        :let [[front rear] (map #(slip-needed % accel) axles)]]
  (report (str "accel " accel " front slip") front)
  (report (str "accel " accel " rear slip") rear)
  (report (str "accel " accel " understeer") (/ (* (- front rear) gravity) accel)))

(doseq [axle axles]
  (report (str (:label axle) " limit") (grip-limit axle)))
