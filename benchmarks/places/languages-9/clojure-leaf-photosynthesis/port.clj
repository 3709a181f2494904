(ns port)

(def vcmax-25 62.0)
(def jmax-25 108.0)
(def rd-25 0.93)
(def oxygen 210.0)
(def ambient-co2 415.0)

(def day
  [{:hour 6 :light 18.0 :celsius 13.5 :humidity 0.91}
   {:hour 9 :light 840.0 :celsius 19.2 :humidity 0.74}
   {:hour 12 :light 1720.0 :celsius 27.8 :humidity 0.52}
   {:hour 14 :light 1490.0 :celsius 33.4 :humidity 0.41}
   {:hour 18 :light 210.0 :celsius 24.1 :humidity 0.63}])

(defn at-temperature [celsius value energy]
  (let [kelvin (+ celsius 273.15)]
    (* value (Math/exp (/ (* energy (- kelvin 298.15))
                          (* 298.15 8.314 kelvin))))))

(defn electron-flow [light jmax]
  (let [theta 0.7
        absorbed (* 0.36 light)
        b (+ absorbed jmax)]
    (-> b
        (- (Math/sqrt (- (* b b) (* 4 theta absorbed jmax))))
        (/ (* 2 theta)))))

(defn assimilation [{:keys [light celsius]} ci]
  (let [scaled (partial at-temperature celsius)
        gamma (scaled 42.75 37830.0)
        km (* (scaled 404.9 79430.0) (inc (/ oxygen (scaled 278.4 36380.0))))
        j (electron-flow light (scaled jmax-25 43540.0))
        rubisco (/ (* (scaled vcmax-25 65330.0) (- ci gamma)) (+ ci km))
        regeneration (/ (* j (- ci gamma)) (+ (* 4 ci) (* 8 gamma)))]
    (- (min rubisco regeneration) (scaled rd-25 46390.0))))

(defn relax [{:keys [humidity] :as weather} {:keys [ci]}]
  (let [net (assimilation weather ci)
        gs (+ 0.02 (/ (* 9.0 (max net 0.0) humidity) ambient-co2))]
    {:net net
     :gs gs
     :ci (* 0.5 (- (+ ci ambient-co2) (/ (* 1.6 net) gs)))}))

(defn solve-leaf [{:keys [celsius humidity] :as weather}]
  (let [leaf (nth (iterate #(relax weather %) {:ci (* 0.7 ambient-co2)}) 40)
        vapour (* 0.6108 (Math/exp (/ (* 17.27 celsius) (+ celsius 237.3))))
        water (/ (* 1000 (:gs leaf) vapour (- 1 humidity)) 101.3)]
    (merge weather leaf {:water water})))

(defn daily-total [k leaves]
  (->> (partition 2 1 leaves)
       (map (fn [[before after]]
              (* (- (:hour after) (:hour before))
                 3600
                 (/ (+ (k after) (k before)) 2))))
       (reduce +)))

(let [leaves (mapv solve-leaf day)
      carbon (* (daily-total :net leaves) 12.011e-6)
      loss (* (daily-total :water leaves) 18.015e-6)]
  (doseq [{:keys [hour net ci water]} leaves]
    (println (format "hour %d net %.10f ci %.8f water %.11f" hour net ci water)))
  (println (format "carbon_g %.10f" carbon))
  (println (format "water_kg %.10f" loss))
  (println (format "efficiency %.10f" (/ carbon loss))))
