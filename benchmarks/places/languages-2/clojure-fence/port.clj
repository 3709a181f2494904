(ns port
  (:require [clojure.math :as math]
            [clojure.string :as str]))

(def trees [[2 3] [9 -4] [-5 1] [4 11] [13 2] [7 7] [-3 8] [0 -6] [11 9]
            [5 0] [-6 -3] [12 -1] [1 10] [8 3] [-1 -2] [11 -2]])

(defn cross [[ox oy] [ax ay] [bx by]]
  (- (* (- ax ox) (- by oy))
     (* (- ay oy) (- bx ox))))

(defn distance [[ax ay] [bx by]]
  (math/hypot (- ax bx) (- ay by)))

(defn gcd [a b]
  (if (zero? b) (abs a) (recur b (rem a b))))

(defn extend-chain [chain p]
  (if (and (>= (count chain) 2)
           (<= (cross (peek (pop chain)) (peek chain) p) 0))
    (recur (pop chain) p)
    (conj chain p)))

(defn convex-hull [points]
  (let [ordered (sort points)]
    (mapcat #(pop (reduce extend-chain [] %)) [ordered (reverse ordered)])))

(defn centroid [edges weights]
  (let [moments (map (fn [[a b] w] (mapv #(* (+ %1 %2) w) a b)) edges weights)
        scale (* 3.0 (reduce + weights))]
    (mapv #(/ % scale) (apply map + moments))))

(defn narrowest [hull edges]
  (apply min (for [[a b] edges]
               (/ (apply max (map (partial cross a b) hull))
                  (distance a b)))))

(let [hull (convex-hull trees)
      edges (partition 2 1 hull hull)
      weights (for [[a b] edges] (cross [0 0] a b))
      twice-area (reduce + weights)
      [cx cy] (centroid edges weights)
      perimeter (reduce + (map #(apply distance %) edges))
      posts (reduce + (for [[a b] edges] (apply gcd (map - b a))))
      inside (quot (+ (- twice-area posts) 2) 2)
      width (narrowest hull edges)
      diameter (reduce max (for [a hull, b hull] (distance a b)))
      roundness (/ (* 2 math/PI twice-area) (* perimeter perimeter))]
  (println "hull" (str/join " " (map #(str/join "," %) hull)))
  (println "posts" posts)
  (println "inside" inside)
  (doseq [[label value] [["area" (/ twice-area 2.0)] ["centre x" cx] ["centre y" cy]
                         ["perimeter" perimeter] ["width" width]
                         ["diameter" diameter] ["roundness" roundness]]]
    (println (format "%s %.6f" label value))))
