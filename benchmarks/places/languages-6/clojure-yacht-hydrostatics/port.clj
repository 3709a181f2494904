(ns yacht-hydrostatics
  "Upright hydrostatics of a sailing yacht from its table of stations.")

(def lwl 9.6)
(def sea-density 1025.0)
(def kg 0.58)
(def sail-area 61.5)

(def stations
  (mapv #(zipmap [:half-beam :depth :fullness] %)
        [[0.04 0.03 0.52] [0.49 0.27 0.58] [0.91 0.44 0.64]
         [1.24 0.55 0.69] [1.43 0.61 0.72] [1.48 0.58 0.74]
         [1.37 0.46 0.73] [1.06 0.27 0.70] [0.52 0.06 0.67]]))

(def spacing (/ lwl (dec (count stations))))

(defn simpson [values]
  (let [panels (partition 3 2 values)
        total (reduce + (for [[a b c] panels] (+ a (* 4 b) c)))]
    (/ (* total spacing) 3)))

(defn moment
  ([values power] (moment values power 0.0))
  ([values power origin]
   (->> values
        (map-indexed (fn [i v] (* v (Math/pow (- (* i spacing) origin) power))))
        simpson)))

(defn section-area [{:keys [half-beam depth fullness]}]
  (* 2 half-beam depth fullness))

(defn hydrostatics []
  (let [areas (map section-area stations)
        beams (map #(* 2 (:half-beam %)) stations)
        volume (simpson areas)
        plane (simpson beams)
        draft (apply max (map :depth stations))
        lcb (/ (moment areas 1) volume)
        lcf (/ (moment beams 1) plane)
        kb (- (* 5/6 draft) (/ volume (* 3 plane)))
        bm (/ (simpson (map #(* % % %) beams)) 12 volume)]
    {:volume volume :waterplane plane :lcb lcb :lcf lcf :kb kb :bm bm
     :gm (- (+ kb bm) kg)
     :bml (/ (moment beams 2 lcf) volume)
     :prismatic (/ volume (* (apply max areas) lwl))}))

(defn ratios [{:keys [volume waterplane kb bml]}]
  (let [mass (* volume sea-density)
        feet (/ lwl 0.3048)]
    {:sail_ratio (/ sail-area (Math/pow volume 2/3))
     :length_ratio (/ mass 1016.047 (Math/pow (* 0.01 feet) 3))
     :trim_moment (/ (* mass (- (+ kb bml) kg)) (* 100 lwl))
     :kg_per_cm (/ (* waterplane sea-density) 100)}))

(let [h (hydrostatics)]
  (doseq [[k value] (sort-by key (merge h (ratios h)))]
    (println (format "%s %.10f" (name k) value))))
