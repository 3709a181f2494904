(ns segregation
  "Segregation indices for three groups over the wards of a town."
  (:require [clojure.math :as math]))

(def groups [:owners :tenants :students])

(def wards
  [{:at [0.2 0.1] :owners 310 :tenants 920 :students 640}
   {:at [1.4 0.6] :owners 780 :tenants 610 :students 150}
   {:at [-1.1 0.9] :owners 420 :tenants 1130 :students 90}
   {:at [2.8 -1.2] :owners 1490 :tenants 180 :students 0}
   {:at [-0.5 -1.7] :owners 260 :tenants 340 :students 870}
   {:at [-2.6 -0.4] :owners 1210 :tenants 420 :students 35}
   {:at [0.7 2.9] :owners 950 :tenants 700 :students 60}])

(def residents (apply juxt groups))
(def sum (partial reduce +))

(defn shares [values]
  (let [total (double (sum values))]
    (map #(/ % total) values)))

(defn entropy [counts]
  (->> (shares counts)
       (filter pos?)
       (map #(* % (math/log %)))
       sum
       -))

(defn distance [[x1 y1] [x2 y2]]
  (math/hypot (- x1 x2) (- y1 y2)))

(defn dissimilarity [own others]
  (* 0.5 (sum (map (comp abs -) (shares own) (shares others)))))

(defn isolation [own totals]
  (sum (map #(/ (* %1 %2) %3) (shares own) own totals)))

(defn proximity [own]
  (let [placed (map vector (shares own) (map :at wards))]
    (sum (for [[a p] placed
               [b q] placed]
           (* a b (math/exp (/ (distance p q) -1.5)))))))

(defn cumulative-from-centre [counts]
  (->> (map vector wards (shares counts))
       (sort-by (fn [[ward]] (distance (:at ward) [0.0 0.0])))
       (map second)
       (reductions + 0.0)))

(defn centralisation [own others]
  (let [xs (cumulative-from-centre own)
        ys (cumulative-from-centre others)]
    (- (sum (map * xs (rest ys)))
       (sum (map * (rest xs) ys)))))

(defn report [label value]
  (println (format "%s %.12f" label value)))

(let [totals (map (comp sum residents) wards)
      town (entropy (for [group groups] (sum (map group wards))))
      local (sum (map * (shares totals) (map (comp entropy residents) wards)))]
  (doseq [group groups
          :let [own (map group wards)
                others (map - totals own)
                prefix (name group)]]
    (report (str prefix "_dissimilarity") (dissimilarity own others))
    (report (str prefix "_isolation") (isolation own totals))
    (report (str prefix "_proximity") (proximity own))
    (report (str prefix "_centralisation") (centralisation own others)))
  (report "town_entropy" town)
  (report "theil_h" (- 1 (/ local town))))
