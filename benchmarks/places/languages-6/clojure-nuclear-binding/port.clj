(ns nuclear-binding
  "Liquid-drop binding energies, separation energies and drip lines, in MeV.")

(def coefficients
  {:volume 15.75 :surface 17.8 :coulomb 0.711 :asymmetry 23.7 :pairing 11.18})

(def alpha-binding 28.296)

(def nuclides
  [["iron" 26 56] ["silver" 47 108] ["gold" 79 197] ["uranium" 92 235]])

(defn pairing-sign [z a]
  (cond
    (odd? a) 0
    (even? z) 1
    :else -1))

(defn binding-energy [z a]
  (let [{:keys [volume surface coulomb asymmetry pairing]} coefficients
        radius (Math/cbrt a)
        excess (- a (* 2 z))]
    (+ (- (* volume a)
          (* surface radius radius)
          (/ (* coulomb z (dec z)) radius)
          (/ (* asymmetry excess excess) a))
       (/ (* (pairing-sign z a) pairing) (Math/sqrt a)))))

(defn neutron-separation [z a]
  (- (binding-energy z a) (binding-energy z (dec a))))

(defn alpha-q [z a]
  (-> (binding-energy (- z 2) (- a 4))
      (+ alpha-binding)
      (- (binding-energy z a))))

(defn drip-line [z a]
  (if (pos? (neutron-separation z (inc a)))
    (recur z (inc a))
    a))

(defn fission-release [z a]
  (let [[light-z light-a] (map #(quot (* 2 %) 5) [z a])
        heavy-z (- z light-z)
        heavy-a (- a light-a 2)]
    (- (+ (binding-energy light-z light-a) (binding-energy heavy-z heavy-a))
       (binding-energy z a))))

(defn best-isobar [a]
  (->> (range (quot a 4) (inc (quot a 2)))
       (apply max-key #(+ (binding-energy % a) (* 0.782 %)))))

(doseq [[element z a] nuclides]
  (doseq [[label mev] [["per_nucleon" (/ (binding-energy z a) a)]
                       ["neutron_separation" (neutron-separation z a)]
                       ["alpha_q" (alpha-q z a)]
                       ["fission_q" (fission-release z a)]]]
    (println element label (format "%.10f" mev)))
  (println element "drip_line" (drip-line z a))
  (println element "best_isobar" (best-isobar a)))
