;; Sand moved along a beach by a year of swell, from refraction and breaking.
(ns longshore-drift
  (:require [clojure.math :as math]))

(def g 9.81)
(def breaker-index 0.78)
(def water-density 1025)
(def sand-density 2650)
(def porosity 0.4)
(def two-pi (* 2 math/PI))

(def climate
  [{:label "summer" :height 0.8 :period 7.0 :degrees 18.0 :days 150}
   {:label "winter" :height 1.9 :period 10.5 :degrees -27.0 :days 95}
   {:label "gale" :height 3.4 :period 12.0 :degrees 35.0 :days 12}])

(defn wavenumber [period depth]
  (let [omega (/ two-pi period)
        newton (fn [k]
                 (let [t (math/tanh (* k depth))
                       residual (- (* g k t) (* omega omega))
                       slope (+ (* g t) (* g k depth (- 1 (* t t))))]
                   (- k (/ residual slope))))]
    (nth (iterate newton (/ omega (math/sqrt (* g depth)))) 12)))

(defn transform [{:keys [height period degrees]} depth]
  (let [angle (math/to-radians degrees)
        k (wavenumber period depth)
        deep-speed (/ (* g period) two-pi)
        speed (/ two-pi (* k period))
        kd2 (* 2 k depth)
        group (* speed 0.5 (inc (/ kd2 (math/sinh kd2))))
        theta (math/asin (/ (* (math/sin angle) speed) deep-speed))
        shoaling (math/sqrt (/ deep-speed (* 2 group)))
        refraction (math/sqrt (/ (math/cos angle) (math/cos theta)))]
    {:height (* height shoaling refraction) :theta theta :group group}))

(defn breaking-depth [swell]
  (loop [shallow 0.2, deep 12.0, steps 50]
    (let [middle (/ (+ shallow deep) 2)]
      (cond
        (zero? steps) shallow
        (> (:height (transform swell middle)) (* breaker-index middle)) (recur middle deep (dec steps))
        :else (recur shallow middle (dec steps))))))

(defn transport [{:keys [height theta group]}]
  (let [energy (/ (* water-density g height height) 8)
        power (* energy group (math/sin theta) (math/cos theta))
        immersed (* (- sand-density water-density) g (- 1 porosity))]
    (/ (* 0.39 power) immersed)))

(defn season [swell]
  (let [depth (breaking-depth swell)
        breaker (transform swell depth)]
    {:label (:label swell)
     :depth depth
     :angle (math/to-degrees (:theta breaker))
     :volume (/ (* (transport breaker) (:days swell) 86400) 1000)}))

(let [seasons (map season climate)
      volumes (map :volume seasons)]
  (doseq [{:keys [label depth angle volume]} seasons]
    (printf "%s_depth %.10f%n" label depth)
    (printf "%s_angle %.10f%n" label angle)
    (printf "%s_volume %.8f%n" label volume))
  (printf "net %.8f%n" (reduce + volumes))
  (printf "gross %.8f%n" (transduce (map abs) + volumes))
  (flush))
