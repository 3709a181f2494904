(ns ski-jumping
  "Points for a two-round ski jumping contest on a large hill."
  (:require [clojure.math :refer [floor sqrt]]))

(def hill
  {:k-point 120.0
   :metre-value 1.8
   :gate-spacing 0.62
   :gate-factor 7.56
   :head-wind 10.8
   :tail-wind 16.2})

(def sensor-weights [0.2 0.45 0.35])

(def jumpers
  (array-map
   "aalto" [{:metres 131.7 :gates 0 :winds [0.62 0.91 0.47] :marks [18.5 19.0 18.5 18.0 19.5]}
            {:metres 126.2 :gates 1 :winds [-0.33 -0.58 0.12] :marks [18.0 18.0 17.5 18.5 18.0]}]
   "berger" [{:metres 118.9 :gates 0 :winds [-0.84 -1.12 -0.67] :marks [17.0 17.5 16.5 17.5 18.0]}
             {:metres 134.4 :gates 2 :winds [0.21 0.38 0.73] :marks [19.0 19.5 19.0 20.0 18.5]}]
   "kato" [{:metres 137.3 :gates -1 :winds [1.41 1.27 0.96] :marks [16.0 17.5 17.0 15.5 17.0]}
           {:metres 122.8 :gates 0 :winds [0.08 -0.26 -0.49] :marks [18.5 17.5 18.0 18.0 19.0]}]
   "novak" [{:metres 124.6 :gates 1 :winds [0.17 0.05 -0.11] :marks [18.0 18.5 19.0 17.5 18.5]}
            {:metres 115.1 :gates 2 :winds [-1.23 -0.95 -1.38] :marks [16.5 17.0 17.0 16.0 17.5]}]))

(def sum (partial reduce +))

(defn distance-points [{:keys [metres]}]
  (let [measured (/ (floor (* metres 2)) 2)]
    (+ 60 (* (:metre-value hill) (- measured (:k-point hill))))))

(defn style-points [{:keys [marks]}]
  (->> marks sort rest butlast sum))

(defn gate-points [{:keys [gates]}]
  (* gates (:gate-spacing hill) (:gate-factor hill)))

(defn wind-points [{:keys [winds]}]
  (let [wind (sum (map * sensor-weights winds))
        direction (if (pos? wind) :head-wind :tail-wind)]
    (- (* (hill direction) wind))))

(def jump-points
  (comp sum (juxt distance-points style-points gate-points wind-points)))

(defn std-dev [xs]
  (let [n (count xs)
        mean (/ (sum xs) n)
        squares (for [x xs :let [d (- x mean)]] (* d d))]
    (sqrt (/ (sum squares) (dec n)))))

(defn -main []
  (let [cards (for [[jumper jumps] jumpers
                    :let [points (mapv jump-points jumps)]]
                {:jumper jumper :points points :total (sum points)})
        totals (map :total cards)
        [winner runner-up] (sort > totals)
        lead (/ (- winner runner-up) (:metre-value hill))
        disagreement (->> (mapcat val jumpers)
                          (map (comp std-dev :marks))
                          (reduce max))]
    (doseq [{:keys [jumper points total]} cards]
      (doseq [[i value] (map-indexed vector points)]
        (println (format "%s round %d %.9f" jumper (inc i) value)))
      (println (format "%s total %.9f" jumper total)))
    (println (format "lead in metres %.10f" lead))
    (println (format "spread of totals %.10f" (std-dev totals)))
    (println (format "widest judging spread %.11f" disagreement))))

(-main)
