;; Echo heights that an ionosonde would record under three Chapman layers.
(ns ionogram)

;; Critical frequency under an overhead sun in MHz, peak height and scale height in km.
(def layers
  [{:critical 3.6 :peak 110.0 :scale 9.0}
   {:critical 4.9 :peak 190.0 :scale 28.0}
   {:critical 8.8 :peak 305.0 :scale 52.0}])

(def zenith (Math/toRadians 38.0))
(def earth-radius 6371.0)
(def step 2)
(def heights (vec (range 70 601 step)))

(defn chapman [height {:keys [critical peak scale]}]
  (let [z (/ (- height peak) scale)
        absorbed (/ (Math/exp (- z)) (Math/cos zenith))]
    (* critical critical (Math/exp (* 0.5 (- 1 z absorbed))))))

(defn plasma-squared [height]
  (transduce (map (partial chapman height)) + layers))

(defn refractive-index [ratio]
  (Math/sqrt (- 1.0 ratio)))

(defn echo [profile frequency]
  (let [ratios (map #(/ % (* frequency frequency)) profile)]
    (loop [[[below above] & more] (partition 2 1 ratios)
           actual (double (first heights))
           virtual actual]
      (cond
        (nil? above) nil
        (>= above 1) (let [part (/ (* step (- 1 below)) (- above below))]
                       [(+ actual part)
                        (+ virtual (/ (* 2 part) (refractive-index below)))])
        :else (let [index-sum (+ (refractive-index below) (refractive-index above))]
                (recur more
                       (double (+ actual step))
                       (double (+ virtual (/ (* 2 step) index-sum)))))))))

(defn oblique-frequency [frequency virtual distance]
  (let [half (/ distance (* 2 earth-radius))
        rise (+ virtual (* earth-radius (- 1 (Math/cos half))))
        incidence (Math/atan (/ (* earth-radius (Math/sin half)) rise))]
    (/ frequency (Math/cos incidence))))

(defn electron-content [profile]
  (let [ends (/ (+ (first profile) (peek profile)) 2)
        area (* step (- (reduce + profile) ends))]
    (/ (* area 1.24e10 1000) 1e16)))

(let [profile (mapv plasma-squared heights)
      top (apply max-key profile (range (count profile)))]
  (println "peak_height" (heights top))
  (println (format "critical_frequency %.10f" (Math/sqrt (profile top))))
  (println (format "electron_content %.10f" (electron-content profile)))
  (doseq [frequency [2 4 6 8]
          :let [[actual virtual] (echo profile frequency)
                oblique (oblique-frequency frequency virtual 1500.0)]]
    (println (format "true_%dmhz %.9f" frequency actual))
    (println (format "virtual_%dmhz %.9f" frequency virtual))
    (println (format "oblique_%dmhz %.10f" frequency oblique))))
