(ns ion-implant
  "Boron implants in an n-type wafer: junction depth and sheet resistance.")

(def boltzmann 8.617e-5)
(def charge 1.602e-19)
(def background 2.0e16)

;; energy (keV), projected range (um), straggle (um)
(def range-table
  [[10 0.0333 0.0171]
   [30 0.0987 0.0371]
   [60 0.1903 0.0556]
   [100 0.2994 0.0710]
   [200 0.5297 0.0921]])

(def recipes
  [{:layer "source" :energy 18 :dose 2.0e15 :anneals [[950 20]]}
   {:layer "base" :energy 45 :dose 6.0e13 :anneals [[1000 35] [900 50]]}
   {:layer "well" :energy 150 :dose 1.5e13 :anneals [[1100 90] [1000 35] [950 20]]}])

(defn square [x] (* x x))

(defn stopping [energy]
  (first
   (for [[[e0 r0 s0] [e1 r1 s1]] (partition 2 1 range-table)
         :when (<= energy e1)
         :let [t (/ (Math/log (/ energy e0)) (Math/log (/ e1 e0)))]]
     {:centre (* r0 (Math/pow (/ r1 r0) t))
      :straggle (+ s0 (* t (- s1 s0)))})))

(defn diffusivity [celsius]
  (* 0.76e8 (Math/exp (/ -3.46 (* boltzmann (+ celsius 273.15))))))

(defn thermal-budget [anneals]
  (reduce (fn [total [celsius minutes]]
            (+ total (* (diffusivity celsius) minutes 60)))
          0.0
          anneals))

(defn concentration [dose centre sigma x]
  (let [lobe #(Math/exp (- (/ (square (- x %)) (* 2 (square sigma)))))
        height (/ (* dose 1e4) (* (Math/sqrt (* 2 Math/PI)) sigma))]
    (* height (+ (lobe centre) (lobe (- centre))))))

(defn junction [profile start]
  (let [step 0.01
        x (->> (iterate #(+ % step) start)
               (drop-while #(> (profile (+ % step)) background))
               first)
        above (Math/log (/ (profile x) background))
        below (Math/log (/ (profile (+ x step)) background))]
    (+ x (/ (* step above) (- above below)))))

(defn hole-mobility [impurities]
  (+ 44.9 (/ 425.6 (inc (Math/pow (/ impurities 2.23e17) 0.719)))))

(defn sheet-resistance [profile depth & {:keys [slices] :or {slices 24}}]
  (let [dx (/ depth slices)
        layers (for [i (range slices)
                     :let [n (profile (* (+ i 0.5) dx))
                           carriers (max (- n background) 0.0)]]
                 (* charge (hole-mobility (+ n background)) carriers dx 1e-4))]
    (/ (reduce + layers))))

(doseq [{:keys [layer energy dose anneals]} recipes]
  (let [{:keys [centre straggle]} (stopping energy)
        sigma (Math/sqrt (+ (square straggle) (* 2 (thermal-budget anneals))))
        profile (partial concentration dose centre sigma)
        depth (junction profile centre)]
    (printf "%s range: %.12f%n" layer centre)
    (printf "%s width: %.12f%n" layer sigma)
    (printf "%s surface decades: %.9f%n" layer (Math/log10 (profile 0.0)))
    (printf "%s junction: %.11f%n" layer depth)
    (printf "%s sheet resistance: %.8f%n" layer (sheet-resistance profile depth))))

(flush)
