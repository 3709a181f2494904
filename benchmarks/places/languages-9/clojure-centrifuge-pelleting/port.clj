(ns port)

(defrecord Particle [label diameter density mass])
(defrecord Spin [rpm minutes inner outer celsius])

(def sample
  [(->Particle "debris" 900.0 1.21 0.34)
   (->Particle "microvesicle" 260.0 1.16 0.27)
   (->Particle "exosome" 85.0 1.13 0.22)
   (->Particle "ribosome" 24.0 1.58 0.17)])

(def protocol
  [(->Spin 2500 10 6.2 14.8 20.0)
   (->Spin 9000 25 5.1 10.7 8.0)
   (->Spin 32000 50 3.9 9.1 4.0)])

(def buffer-density 1.006)

(defn sum [xs] (reduce + 0.0 xs))

(defn viscosity [celsius]
  (* 2.414e-4 (Math/pow 10 (/ 247.8 (+ celsius 133.15)))))

(defn sedimentation [diameter density celsius]
  (let [cm (* diameter 1e-7)]
    (/ (* cm cm (- density buffer-density))
       (* 18 (viscosity celsius)))))

(defn omega-squared-time [{:keys [rpm minutes]}]
  (let [omega (/ (* rpm Math/PI) 30)
        ramp (/ rpm 150)]
    (* omega omega (+ (* minutes 60) (* 2/3 ramp)))))

(defn pelleted [{:keys [inner outer celsius] :as spin} {:keys [diameter density]}]
  (let [bins (range -3 4)
        weights (map #(Math/exp (- (/ (* % %) 4.5))) bins)
        cleared (for [k bins
                      :let [s (sedimentation (* diameter (Math/pow 1.15 k)) density celsius)
                            start (* outer (Math/exp (- (* s (omega-squared-time spin)))))]]
                  (min 1.0 (/ (- outer start) (- outer inner))))]
    (/ (sum (map * weights cleared)) (sum weights))))

(defn k-factor [{:keys [rpm inner outer]}]
  (/ (* 2.533e11 (Math/log (/ outer inner))) (* rpm rpm)))

(defn report [label value]
  (println (format "%s %.10e" label value)))

(loop [particles sample
       [spin & more] protocol
       n 1]
  (if spin
    (let [pellet (mapv #(* (:mass %) (pelleted spin %)) particles)
          total (sum pellet)]
      (report (str "spin " n " k_factor") (k-factor spin))
      (report (str "spin " n " pellet") total)
      (report (str "spin " n " purity") (/ (apply max pellet) total))
      (recur (mapv #(update %1 :mass - (* 0.97 %2)) particles pellet) more (inc n)))
    (doseq [{:keys [label mass]} particles]
      (report (str "left " label) mass))))
