(ns spoke-lacing
  "Spoke lengths, tensions and stiffness for hand-built bicycle wheels."
  (:require [clojure.math :as math]))

(def modulus 206000.0)
(def hole 2.6)

(def wheels
  [{:id "road_rear" :erd 589.0 :spokes 28 :gauge 1.5 :tension 1200.0
    :left {:flange 44.0 :offset 37.2 :crosses 2}
    :right {:flange 56.0 :offset 17.1 :crosses 3}}
   {:id "disc_front" :erd 601.0 :spokes 32 :gauge 1.8 :tension 1100.0
    :left {:flange 58.0 :offset 22.4 :crosses 3}
    :right {:flange 45.0 :offset 35.3 :crosses 3}}
   {:id "folder" :erd 331.0 :spokes 20 :gauge 2.0 :tension 950.0
    :left {:flange 38.0 :offset 29.0 :crosses 0}
    :right {:flange 52.0 :offset 20.5 :crosses 1}}])

(defn sq [x] (* x x))

(defn geometry [{:keys [erd spokes] :as wheel} side]
  (let [{:keys [flange offset crosses]} (side wheel)
        rim-r (/ erd 2)
        hub-r (/ flange 2)
        angle (math/to-radians (/ (* 720 crosses) spokes))
        radial (- rim-r (* hub-r (math/cos angle)))
        tangential (* hub-r (math/sin angle))
        span (math/sqrt (transduce (map sq) + [radial tangential offset]))]
    {:side side
     :span span
     :brace (/ offset span)
     :lever (/ (* rim-r tangential) span)}))

(defn order-length [span tension area]
  (let [stretch (/ (* tension span) (* modulus area))]
    (- span (/ hole 2) stretch)))

(defn stiffness [sides k spokes area]
  (->> sides
       (map #(* (/ spokes 2) (/ (* modulus area) (:span %)) (sq (k %))))
       (reduce +)))

(defn report [{:keys [id spokes gauge tension] :as wheel}]
  (let [area (/ (* math/PI (sq gauge)) 4)
        sides (map (partial geometry wheel) [:left :right])
        steepest (apply min (map :brace sides))
        windup (-> (stiffness sides :lever spokes area) (/ 1000) math/to-radians)]
    (doseq [{:keys [side span brace]} sides
            :let [prefix (str id "_" (name side))
                  pull (/ (* tension steepest) brace)]]
      (printf "%s_tension %.8f%n" prefix pull)
      (printf "%s_length %.8f%n" prefix (order-length span pull area))
      (printf "%s_bracing %.10f%n" prefix (math/to-degrees (math/asin brace))))
    (printf "%s_lateral %.8f%n" id (stiffness sides :brace spokes area))
    (printf "%s_torsional %.8f%n" id windup)))

(run! report wheels)
(flush)
