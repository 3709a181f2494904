;; Moment tensors of an earthquake sequence, and the axes of each fault plane (north, east, down).
(ns fault-plane
  (:require [clojure.math :refer [atan2 cos hypot log10 pow sin sqrt to-degrees to-radians]]))

(def events
  [{:id "foreshock" :strike 212.0 :dip 48.0 :rake 71.0 :magnitude 5.3}
   {:id "mainshock" :strike 198.0 :dip 35.0 :rake 104.0 :magnitude 6.1}
   {:id "aftershock" :strike 305.0 :dip 78.0 :rake -22.0 :magnitude 5.6}])

(defn fault-vectors [event]
  (let [[s d r] (map (comp to-radians event) [:strike :dip :rake])
        up-dip (* (cos d) (sin r))]
    {:normal [(- (* (sin d) (sin s)))
              (* (sin d) (cos s))
              (- (cos d))]
     :slip [(+ (* (cos r) (cos s)) (* up-dip (sin s)))
            (- (* (cos r) (sin s)) (* up-dip (cos s)))
            (- (* (sin r) (sin d)))]}))

(defn trend-plunge [axis]
  (let [[north east down] (if (neg? (peek axis)) (mapv - axis) axis)]
    {:trend (mod (to-degrees (atan2 east north)) 360)
     :plunge (to-degrees (atan2 down (hypot north east)))}))

(defn moment [{:keys [magnitude]}]
  (pow 10 (+ (* 1.5 magnitude) 9.1)))

(defn moment-magnitude [size]
  (/ (- (log10 size) 9.1) 1.5))

(defn tensor [event]
  (let [{:keys [normal slip]} (fault-vectors event)
        size (moment event)]
    (for [i (range 3), j (range 3)]
      (* size (+ (* (normal i) (slip j))
                 (* (normal j) (slip i)))))))

(defn scalar-moment [components]
  (-> (reduce + (map * components components))
      (/ 2)
      sqrt))

(doseq [{:keys [id] :as event} events
        :let [{:keys [normal slip]} (fault-vectors event)]
        [label combine] [["p" -] ["t" +]]
        :let [{:keys [trend plunge]} (trend-plunge (mapv combine normal slip))]]
  (println (format "%s_%s_trend %.10f" id label trend))
  (println (format "%s_%s_plunge %.10f" id label plunge)))

(let [total (apply mapv + (map tensor events))
      combined (scalar-moment total)
      released (transduce (map moment) + events)]
  (println (format "combined_magnitude %.10f" (moment-magnitude combined)))
  (println (format "consistency %.11f" (/ combined released)))
  (println (format "vertical_share %.11f" (/ (nth total 8) combined))))
