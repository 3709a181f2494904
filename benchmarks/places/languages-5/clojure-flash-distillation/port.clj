(ns flash-distillation
  "Bubble point, dew point and isothermal flash of an ideal mixture."
  (:require [clojure.math :as math]))

(def feed
  [{:id :pentane :z 0.15 :antoine [6.87632 1075.78 233.205] :latent 25.8}
   {:id :hexane :z 0.30 :antoine [6.91058 1189.64 226.280] :latent 28.9}
   {:id :benzene :z 0.20 :antoine [6.90565 1211.033 220.790] :latent 30.7}
   {:id :toluene :z 0.35 :antoine [6.95464 1344.80 219.482] :latent 33.2}])

(def pressure 950.0)
(def flow 120.0)

(defn k-value [{[a b c] :antoine} celsius]
  (/ (math/pow 10 (- a (/ b (+ celsius c)))) pressure))

(defn at-temperature [celsius]
  (mapv #(assoc % :k (k-value % celsius)) feed))

(defn bisect [f low high]
  (loop [lo low, hi high, n 60]
    (let [mid (/ (+ lo hi) 2)]
      (cond
        (zero? n) mid
        (pos? (* (f lo) (f mid))) (recur mid hi (dec n))
        :else (recur lo mid (dec n))))))

(defn liquid-fraction [{:keys [z k]} vapour]
  (/ z (inc (* vapour (dec k)))))

(defn rachford-rice [mixture vapour]
  (transduce (map #(* (dec (:k %)) (liquid-fraction % vapour))) + mixture))

(defn saturation-temperature [vapour]
  (bisect #(rachford-rice (at-temperature %) vapour) 20.0 150.0))

(defn flash [celsius]
  (let [mixture (at-temperature celsius)
        vapour (bisect (partial rachford-rice mixture) 0.0 1.0)]
    {:vapour vapour
     :streams (for [component mixture
                    :let [x (liquid-fraction component vapour)]]
                (assoc component :x x :y (* (:k component) x)))}))

(defn heat-duty [{:keys [vapour streams]} celsius]
  (let [latent (reduce + (map #(* (:y %) (:latent %)) streams))
        sensible (* 0.172 (- celsius 25))]
    (-> (* vapour latent) (+ sensible) (* flow) (/ 3.6))))

(defn minimum-stages [celsius recovery]
  (let [ks (mapv :k (at-temperature celsius))
        volatility (/ (ks 2) (ks 3))
        odds (/ recovery (- 1 recovery))]
    (dec (/ (* 2 (math/log odds)) (math/log volatility)))))

(defn -main []
  (let [bubble (saturation-temperature 0)
        dew (saturation-temperature 1)
        drum (+ bubble (* 0.45 (- dew bubble)))
        result (flash drum)]
    (printf "bubble point %.9f%n" bubble)
    (printf "dew point %.9f%n" dew)
    (printf "vapour fraction %.11f%n" (:vapour result))
    (doseq [{:keys [id x y]} (:streams result)]
      (printf "%s liquid %.11f%n" (name id) x)
      (printf "%s vapour %.11f%n" (name id) y))
    (printf "duty kw %.8f%n" (heat-duty result drum))
    (printf "minimum stages %.10f%n" (minimum-stages drum 0.98))
    (flush)))

(-main)
