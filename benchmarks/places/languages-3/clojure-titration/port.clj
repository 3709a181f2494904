(ns titration
  (:require [clojure.math :as math]))

(def kw 1e-14)
(def base-molarity 0.125)
(def step-ml 0.75)

(def acids
  [{:label "acetic" :pkas [4.76] :molarity 0.10 :volume 25.0}
   {:label "carbonic" :pkas [6.35 10.33] :molarity 0.05 :volume 30.0}
   {:label "phosphoric" :pkas [2.15 7.20 12.35] :molarity 0.04 :volume 40.0}])

(defn antilog [p]
  (math/pow 10 (- p)))

(defn mean-charge [pkas h]
  (let [weights (reductions (fn [w pka] (/ (* w (antilog pka)) h)) 1.0 pkas)]
    (/ (reduce + (map-indexed * weights))
       (reduce + weights))))

(defn bisect [f]
  (loop [low 0.0
         high 14.0
         remaining 45]
    (let [mid (/ (+ low high) 2)]
      (cond
        (zero? remaining) mid
        (pos? (f mid)) (recur mid high (dec remaining))
        :else (recur low mid (dec remaining))))))

(defn solve-ph [{:keys [pkas molarity volume]} added]
  (let [total (+ volume added)
        acid (/ (* molarity volume) total)
        sodium (/ (* base-molarity added) total)]
    (bisect (fn [ph]
              (let [h (antilog ph)
                    anions (* acid (mean-charge pkas h))]
                (- (+ h sodium) (/ kw h) anions))))))

(defn report [{:keys [label molarity volume] :as acid}]
  (let [equivalence (/ (* molarity volume) base-molarity)
        curve (mapv #(solve-ph acid (* % step-ml)) (range 41))
        rises (mapv - (rest curve) curve)
        steepest (apply max-key rises (range (count rises)))
        position (* (+ steepest 0.5) step-ml)
        slope (/ (rises steepest) step-ml)
        mean-ph (/ (reduce + curve) (count curve))]
    (doseq [percent [0 50 100 150]
            :let [ph (solve-ph acid (/ (* equivalence percent) 100))]]
      (println (format "%s pH at %d%%: %.3f" label percent ph)))
    (println (format "%s steepest at mL: %.3f" label position))
    (println (format "%s steepest slope: %.3f" label slope))
    (println (format "%s mean pH: %.3f" label mean-ph))))

(run! report acids)
