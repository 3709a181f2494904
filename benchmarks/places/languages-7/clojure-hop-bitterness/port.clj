(ns hop-bitterness
  "Bitterness of a pale ale by the Tinseth and Rager formulas."
  (:require [clojure.math :as math]))

(def batch {:litres 23.0 :gravity 1.062})

(def hop-bill
  [{:variety "magnum" :grams 18 :alpha 13.2 :minutes 60 :months 14 :form :pellet}
   {:variety "centennial" :grams 25 :alpha 9.8 :minutes 25 :months 8 :form :leaf}
   {:variety "cascade" :grams 40 :alpha 6.1 :minutes 10 :months 3 :form :pellet}
   {:variety "citra" :grams 35 :alpha 12.4 :minutes 5 :months 11 :form :plug}])

(def form-factor {:pellet 1.1 :plug 1.02})

(defn aged-alpha [{:keys [alpha months]}]
  (let [rate (- (/ (math/log (- 1 0.32)) 6))]
    (* alpha (math/exp (* (- rate) 0.27 months)))))

(defmulti utilisation (fn [model _minutes _gravity] model))

(defmethod utilisation :tinseth [_ minutes gravity]
  (let [bigness (* 1.65 (math/pow 0.000125 (dec gravity)))
        isomerised (- 1 (math/exp (* -0.04 minutes)))]
    (/ (* bigness isomerised) 4.15)))

(defmethod utilisation :rager [_ minutes gravity]
  (let [curve (-> minutes (- 31.32) (/ 18.27) math/tanh)
        adjustment (max 0.0 (/ (- gravity 1.05) 0.2))]
    (/ (+ 18.11 (* 13.86 curve)) 100 (inc adjustment))))

(defn whirlpool-minutes [duration]
  (->> (range 1 (inc duration))
       (map #(+ 319.55 (* 53.7 (math/exp (* -0.021 %)))))
       (map #(* 2.39e11 (math/exp (/ -9773 %))))
       (reduce +)))

(defn ibu [model extra {:keys [grams minutes form] :as hop}]
  (let [mg-per-l (/ (* grams (aged-alpha hop) 10) (:litres batch))]
    (* mg-per-l
       (utilisation model (+ minutes extra) (:gravity batch))
       (form-factor form 1.0))))

(defn report [label value]
  (println label (format "%.10f" value)))

(let [extra (whirlpool-minutes 20)
      bitterness #(transduce (map (partial ibu :tinseth extra)) + %)
      total (bitterness hop-bill)
      late (bitterness (filter #(<= (:minutes %) 10) hop-bill))]
  (report "whirlpool_minutes" extra)
  (doseq [hop hop-bill
          model [:tinseth :rager]]
    (report (str (:variety hop) "_" (name model)) (ibu model extra hop)))
  (report "total_ibu" total)
  (report "late_share" (/ late total))
  (report "bu_gu" (/ total (* (dec (:gravity batch)) 1000))))
