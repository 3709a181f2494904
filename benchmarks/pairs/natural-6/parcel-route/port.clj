(ns port
  "Plan van rounds by nearest neighbour under a weight limit, then cost the fuel."
  (:require [clojure.math :as math]
            [clojure.string :as str]))

(def earth-km 6371.0088)
(def road-factor 1.28)
(def capacity-kg 650.0)
(def empty-l-per-km 0.085)
(def full-l-per-km 0.121)

(defn haversine [degrees]
  (let [s (math/sin (/ (math/to-radians degrees) 2))]
    (* s s)))

(defn road-km [{lat-a :lat lon-a :lon} {lat-b :lat lon-b :lon}]
  (let [h (+ (haversine (- lat-b lat-a))
             (* (math/cos (math/to-radians lat-a))
                (math/cos (math/to-radians lat-b))
                (haversine (- lon-b lon-a))))]
    (* road-factor 2 earth-km (math/asin (math/sqrt h)))))

(defn plan-rounds [depot stops]
  (when (seq stops)
    (loop [route [depot] kg 0.0 waiting stops]
      (if-let [fitting (seq (filter #(<= (+ kg (:kg %)) capacity-kg) waiting))]
        (let [stop (apply min-key (partial road-km (peek route)) fitting)]
          (recur (conj route stop) (+ kg (double (:kg stop))) (remove #{stop} waiting)))
        (cons {:route (conj route depot) :kg kg} (plan-rounds depot waiting))))))

(defn burn-rate [kg]
  (+ empty-l-per-km (* (- full-l-per-km empty-l-per-km) (/ kg capacity-kg))))

(defn summarise [{:keys [route kg]}]
  (let [legs (map road-km route (rest route))
        aboard (reductions - kg (map :kg (rest route)))]
    {:stops (- (count route) 2)
     :kg kg
     :km (reduce + legs)
     :litres (reduce + (map * (map burn-rate aboard) legs))}))

(defn read-stops [file]
  (for [line (rest (str/split-lines (slurp file)))]
    (zipmap [:lat :lon :kg] (map parse-double (str/split line #",")))))

(let [[depot & stops] (read-stops "stops.csv")
      vans (map summarise (plan-rounds depot stops))]
  (doseq [[i van] (map-indexed vector vans)
          field [:stops :kg :km :litres]]
    (println (str "van" (inc i) "_" (name field)) (field van)))
  (println "total_km" (transduce (map :km) + vans))
  (println "co2_kg" (* 2.68 (transduce (map :litres) + vans))))
