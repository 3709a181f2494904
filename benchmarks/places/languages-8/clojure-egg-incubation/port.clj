(ns egg-incubation
  "Water loss of incubating eggs and the humidity that meets a target loss."
  (:require [clojure.math :refer [PI asin exp pow sqrt]]))

(def target-loss 0.13)
(def altitude-factor (/ 101.325 96.4))

(def eggs
  [{:bird "hen" :length 5.8 :breadth 4.3 :days 21
    :weighings [[0 59.4] [4 58.1] [9 56.3] [14 54.7]]}
   {:bird "duck" :length 6.5 :breadth 4.6 :days 28
    :weighings [[0 76.2] [7 73.4] [13 71.3] [20 68.4]]}
   {:bird "goose" :length 8.7 :breadth 5.8 :days 31
    :weighings [[0 161.0] [6 157.5] [15 151.6] [22 147.9]]}])

(def stages
  [{:until 7 :temp 37.8 :rh 0.55}
   {:until 18 :temp 37.5 :rh 0.48}
   {:until 40 :temp 37.1 :rh 0.66}])

(defn saturation [temp]
  (* 0.61094 (exp (/ (* 17.625 temp) (+ temp 243.04)))))

(defn conditions [day]
  (first (filter #(<= day (:until %)) stages)))

(defn schedule [from to]
  (map conditions (range (inc from) (inc to))))

(defn drying-force [from to]
  (reduce + (for [{:keys [temp rh]} (schedule from to)]
              (* (saturation temp) (- 1 rh) altitude-factor))))

(defn conductance [weighings]
  (let [rates (for [[[d0 w0] [d1 w1]] (partition 2 1 weighings)]
                (/ (- w0 w1) (drying-force d0 d1)))]
    (nth (sort rates) (quot (count rates) 2))))

(defn shell-area [{:keys [length breadth]}]
  (let [e (sqrt (- 1 (pow (/ breadth length) 2)))
        stretch (* (/ length breadth e) (asin e))]
    (* 1/2 PI breadth breadth (inc stretch))))

(defn advised-humidity [{:keys [weighings days]} g]
  (let [[[_ fresh]] weighings
        [today current] (peek weighings)
        to-lose (- current (* fresh (- 1 target-loss)))
        capacity (transduce (map (comp saturation :temp)) + (schedule today days))]
    (-> (- 1 (/ to-lose (* altitude-factor g capacity)))
        (max 0.2)
        (min 0.8)
        (* 100))))

(defn figures [{:keys [length breadth days weighings] :as egg}]
  (let [fresh (second (first weighings))
        g (conductance weighings)
        milligrams (* 1000 g)]
    [["density" (/ fresh (* 0.51 length breadth breadth))]
     ["conductance" milligrams]
     ["per area" (/ milligrams (shell-area egg))]
     ["against allometry" (/ milligrams (* 3.24 (pow fresh 0.78)))]
     ["projected loss" (/ (* 100 g (drying-force 0 days)) fresh)]
     ["advised humidity" (advised-humidity egg g)]]))

(doseq [egg eggs
        [label value] (figures egg)]
  (println (format "%s %s: %.10f" (:bird egg) label value)))
