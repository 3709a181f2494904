(ns port
  (:require [clojure.string :as str]))

(def euler 0.5772156649015329)
(def return-periods [2 10 50 100 200])

(defn square [x] (* x x))

(defn mean [xs] (/ (reduce + xs) (count xs)))

(defn median [sorted]
  (let [n (count sorted)
        mid (quot n 2)]
    (if (odd? n)
      (sorted mid)
      (mean [(sorted (dec mid)) (sorted mid)]))))

(defn stdev [xs]
  (let [m (mean xs)]
    (Math/sqrt (/ (transduce (map #(square (- % m))) + xs) (dec (count xs))))))

(defn l-moments [sorted]
  (let [n (count sorted)
        weighted (fn [weight] (mean (map-indexed #(* (weight %1) %2) sorted)))
        b0 (mean sorted)
        b1 (weighted #(/ % (dec n)))
        b2 (weighted #(/ (* % (dec %)) (* (dec n) (- n 2))))
        l2 (- (* 2 b1) b0)]
    {:l1 b0 :l2 l2 :skew (/ (+ (* 6 b2) (* -6 b1) b0) l2)}))

(defn gumbel [{:keys [l1 l2]}]
  (let [scale (/ l2 (Math/log 2.0))
        location (- l1 (* euler scale))]
    (fn [p] (- location (* scale (Math/log (- (Math/log p))))))))

(defn logistic [{:keys [l1 l2 skew]}]
  (let [shape (- skew)
        angle (* shape Math/PI)
        ratio (/ angle (Math/sin angle))
        scale (/ l2 ratio)
        location (- l1 (/ (* scale (- 1 ratio)) shape))]
    (fn [p] (+ location (* (/ scale shape) (- 1 (Math/pow (/ (- 1 p) p) shape)))))))

(let [peaks (->> (slurp "peaks.txt") str/split-lines (map #(Double/parseDouble %)) sort vec)
      n (count peaks)
      {:keys [l1 l2 skew] :as moments} (l-moments peaks)
      positions (for [rank (range 1 (inc n))] (/ (- rank 0.44) (+ n 0.12)))]
  (println "mean" l1)
  (println "median" (median peaks))
  (println "stdev" (stdev peaks))
  (println "l_cv" (/ l2 l1))
  (println "l_skew" skew)
  (doseq [[label fit] [["gumbel" gumbel] ["logistic" logistic]]
          :let [flow (fit moments)]]
    (println (str label "_rmse") (Math/sqrt (mean (map #(square (- (flow %1) %2)) positions peaks))))
    (doseq [period return-periods]
      (println (str label "_q" period) (flow (- 1.0 (/ 1.0 period)))))))
