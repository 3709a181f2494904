(ns port
  "Distribute morning commutes over six zones with a doubly constrained gravity model.")

(def zones
  [{:id "centre"  :x 0.0  :y 0.0  :workers 5200.0 :jobs 12400.0 :parking 14.0}
   {:id "harbour" :x 2.8  :y -1.9 :workers 3100.0 :jobs 4100.0  :parking 5.0}
   {:id "north"   :x -0.7 :y 6.2  :workers 8900.0 :jobs 1900.0  :parking 0.0}
   {:id "campus"  :x -4.1 :y 1.3  :workers 4300.0 :jobs 3800.0  :parking 7.0}
   {:id "mills"   :x 5.6  :y 3.4  :workers 6100.0 :jobs 2700.0  :parking 0.0}
   {:id "airport" :x 9.8  :y -4.5 :workers 1200.0 :jobs 3300.0  :parking 9.0}])

(def beta 0.085)

(defn sum-by [f coll] (transduce (map f) + coll))

(defn dot [a b] (reduce + (map * a b)))

(defn link [from to]
  (let [km (if (= from to)
             1.1
             (* 1.3 (Math/hypot (- (:x from) (:x to)) (- (:y from) (:y to)))))
        drive (+ 4 (/ (* 60 km) 32))
        transit (+ 11 (/ (* 60 km) 24))]
    {:from (:id from)
     :to (:id to)
     :km km
     :drive drive
     :deterrence (* (Math/pow drive -0.4) (Math/exp (- (* beta drive))))
     :share (/ (inc (Math/exp (+ (* 0.06 (- transit drive (:parking to))) 0.4))))}))

(defn balance
  "Row and column factors that scale the matrix to the given totals."
  [matrix row-totals column-totals]
  (let [transposed (apply mapv vector matrix)
        fit (fn [m totals factors] (mapv #(/ %1 (dot %2 factors)) totals m))
        step (fn [[_ columns]]
               (let [rows (fit matrix row-totals columns)]
                 [rows (fit transposed column-totals rows)]))]
    (nth (iterate step [nil (repeat (count transposed) 1.0)]) 40)))

(def flows
  (let [links (for [from zones] (mapv #(link from %) zones))
        ratio (/ (sum-by :workers zones) (sum-by :jobs zones))
        [rows columns] (balance (mapv #(mapv :deterrence %) links)
                                (map :workers zones)
                                (map #(* ratio (:jobs %)) zones))]
    (for [[a row] (map vector rows links)
          [b l] (map vector columns row)
          :let [trips (* a (:deterrence l) b)]]
      (assoc l :trips trips :riders (* trips (:share l))))))

(defn per-trip [k coll]
  (/ (sum-by #(* (:trips %) (k %)) coll) (sum-by :trips coll)))

(let [leaving (group-by :from flows)
      arriving (group-by :to flows)
      total (sum-by :trips flows)]
  (doseq [{:keys [id]} zones]
    (println (str id "_drive_minutes") (per-trip :drive (leaving id)))
    (println (str id "_transit_arrivals") (sum-by :riders (arriving id))))
  (println "mean_trip_km" (per-trip :km flows))
  (println "intrazonal_share" (/ (sum-by :trips (filter #(= (:from %) (:to %)) flows)) total))
  (println "transit_share" (/ (sum-by :riders flows) total))
  (println "vehicle_km" (/ (sum-by #(* (- (:trips %) (:riders %)) (:km %)) flows) 1.15)))
