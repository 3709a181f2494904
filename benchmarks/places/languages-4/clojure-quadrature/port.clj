(ns port
  (:require [clojure.math :as math]))

(def problems
  [{:id "gauss" :f #(math/exp (- (* % %))) :a 0.0 :b 2.0}
   {:id "runge" :f #(/ 1 (inc (* 25 % %))) :a -1.0 :b 1.0}
   {:id "chirp" :f #(math/sin (* % %)) :a 0.5 :b 3.0}
   {:id "xlog" :f #(* % (math/log %)) :a 1.0 :b 4.0}])

(defn interior [{:keys [f a b]} n]
  (let [h (/ (- b a) n)]
    [h (map #(f (+ a (* % h))) (range 1 n))]))

(defn trapezoid [{:keys [f a b] :as problem} n]
  (let [[h ys] (interior problem n)]
    (* h (+ (/ (+ (f a) (f b)) 2) (reduce + ys)))))

(defn simpson [{:keys [f a b] :as problem} n]
  (let [[h ys] (interior problem n)
        inner (reduce + (map * (cycle [4 2]) ys))]
    (* (/ h 3) (+ (f a) (f b) inner))))

(defn legendre [{:keys [f a b]}]
  (let [mid (/ (+ a b) 2)
        half (/ (- b a) 2)
        node (math/sqrt 0.6)
        terms (for [[x w] [[(- node) 5] [0 8] [node 5]]]
                (* w (f (+ mid (* half x)))))]
    (/ (* half (reduce + terms)) 9)))

(defn extrapolate [row k]
  (for [[coarse fine] (partition 2 1 row)]
    (+ fine (/ (- fine coarse) (dec (math/pow 4 k))))))

(defn romberg [problem levels]
  (let [row (map #(trapezoid problem (bit-shift-left 1 %)) (range levels))]
    (first (reduce extrapolate row (range 1 levels)))))

(doseq [{:keys [id] :as problem} problems]
  (println id "trapezoid:" (trapezoid problem 12))
  (println id "simpson:" (simpson problem 12))
  (println id "legendre:" (legendre problem))
  (println id "romberg:" (romberg problem 4)))
