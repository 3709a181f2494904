(ns port
  (:require [clojure.math :as math]))

(def brood-days 21)
(def harvest-day? #{70 115})

(def spring-colony
  {:hive 9000.0
   :foragers 3500.0
   :honey 6200.0
   :crop 0.0
   :brood (vec (repeat brood-days 420.0))})

(defn square [x] (* x x))

(defn bloom [day]
  (letfn [(flush-at [centre width]
            (math/exp (- (square (/ (- day centre) width)))))]
    (+ 0.15 (flush-at 45 22.0) (* 0.7 (flush-at 105 18.0)))))

(defn adults [{:keys [hive foragers]}]
  (+ hive foragers))

(defn eggs-laid [{:keys [hive honey]} day]
  (let [season (math/sin (/ (* math/PI (+ day 30)) 220))
        fed (/ (square honey) (+ (square honey) (square 1500.0)))]
    (/ (* 1800 season fed hive) (+ hive 5000))))

(defn recruitment [{:keys [hive foragers] :as colony}]
  (let [rate (- 0.22 (/ (* 0.65 foragers) (adults colony)))]
    (* (max 0.0 rate) hive)))

(defn harvest [colony]
  (let [taken (* 0.6 (max 0.0 (- (:honey colony) 8000)))]
    (-> colony
        (update :honey - taken)
        (update :crop + taken))))

(defn advance [mortality {:keys [brood foragers honey] :as colony} day]
  (let [emerging (* (first brood) 0.92)
        next-brood (conj (subvec brood 1) (eggs-laid colony day))
        recruits (recruitment colony)
        eaten (+ (* 0.007 (adults colony)) (* 0.009 (reduce + next-brood)))
        gathered (* 0.21 (bloom day) foragers)]
    (-> colony
        (assoc :brood next-brood)
        (assoc :honey (max 0.0 (- (+ honey gathered) eaten)))
        (update :hive + (- emerging recruits))
        (update :foragers + (- recruits (* mortality foragers)))
        (cond-> (harvest-day? day) harvest))))

(defn simulate [mortality days]
  (->> (range 1 (inc days))
       (reductions (partial advance mortality) spring-colony)
       rest))

(doseq [[label mortality] [["healthy" 0.11] ["stressed" 0.16] ["sprayed" 0.24]]]
  (let [history (simulate mortality 150)
        sizes (map adults history)
        late (/ (reduce + (take-last 14 sizes)) 14)
        {:keys [honey crop]} (last history)]
    (println (format "%s peak %.7f" label (apply max sizes)))
    (println (format "%s late %.7f" label late))
    (println (format "%s stores %.8f" label honey))
    (println (format "%s crop %.8f" label crop))))
