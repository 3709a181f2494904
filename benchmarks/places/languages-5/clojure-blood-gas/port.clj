(ns blood-gas
  "Acid-base and oxygen figures from arterial blood gas samples.")

(defrecord Sample [bed ph pco2 po2 fio2 hb temp na cl albumin])

(def samples
  [(->Sample "north" 7.28 29.0 96.0 0.21 13.4 37.8 138 101 3.1)
   (->Sample "south" 7.33 61.0 58.0 0.28 16.1 36.6 141 98 4.2)
   (->Sample "east" 7.51 31.0 71.0 0.50 9.8 39.2 134 100 2.4)
   (->Sample "west" 7.41 42.0 88.0 0.35 11.7 35.1 144 107 4.6)])

(def normal-ph 7.4)
(def dry-air-pressure (- 760 47))

(defn bicarbonate [{:keys [ph pco2]}]
  (* 0.0307 pco2 (Math/pow 10 (- ph 6.1))))

(defn base-excess [sample]
  (-> (bicarbonate sample)
      (- 24.4)
      (+ (* 14.83 (- (:ph sample) normal-ph)))
      (* 0.9287)))

(defn anion-gap [{:keys [na cl albumin] :as sample}]
  (let [deficit (max 0 (- 4.0 albumin))]
    (+ (- na cl (bicarbonate sample))
       (* 2.5 deficit))))

(defn curve-shift [{:keys [temp ph pco2]}]
  (+ (* 0.024 (- 37 temp))
     (* 0.4 (- ph normal-ph))
     (* 0.06 (Math/log10 (/ 40 pco2)))))

(defn saturation [sample tension]
  (let [virtual (* tension (Math/pow 10 (curve-shift sample)))
        cubic (+ (Math/pow virtual 3) (* 150 virtual))]
    (/ (inc (/ 23400 cubic)))))

(defn oxygen-content
  ([sample] (oxygen-content sample (:po2 sample)))
  ([sample tension]
   (+ (* 1.34 (:hb sample) (saturation sample tension))
      (* 0.0031 tension))))

(defn shunt-percent [{:keys [fio2 pco2] :as sample}]
  (let [alveolar (- (* fio2 dry-air-pressure) (/ pco2 0.8))
        capillary (oxygen-content sample alveolar)
        arterial (oxygen-content sample)
        venous (- arterial 4.5)]
    (* 100 (/ (- capillary arterial) (- capillary venous)))))

(def measures
  [["bicarbonate" bicarbonate]
   ["base excess" base-excess]
   ["anion gap" anion-gap]
   ["oxygen content" oxygen-content]
   ["shunt" shunt-percent]])

(defn show [label value]
  (println label (format "%.10f" value)))

(doseq [sample samples
        [label measure] measures]
  (show (str (:bed sample) " " label) (measure sample)))

(let [ratios (sort (map #(/ (:po2 %) (:fio2 %)) samples))
      [_ lower upper] ratios]
  (show "median pf ratio" (/ (+ lower upper) 2))
  (println "impaired" (count (filter #(< % 300) ratios))))
