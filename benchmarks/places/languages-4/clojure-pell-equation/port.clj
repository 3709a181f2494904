(ns port
  (:require [clojure.string :as str]))

(defn isqrt [n]
  (long (Math/sqrt n)))

(defn square? [n]
  (let [r (isqrt n)]
    (= n (* r r))))

(defn period [n]
  (let [root (isqrt n)]
    (loop [m 0, d 1, a root, terms []]
      (if (= a (* 2 root))
        terms
        (let [m (- (* d a) m)
              d (quot (- n (* m m)) d)
              a (quot (+ root m) d)]
          (recur (long m) (long d) a (conj terms a)))))))

(defn convergent [terms]
  (first (reduce (fn [[current previous] a]
                   [(mapv #(+ (* a %1) %2) current previous) current])
                 [[1N 0N] [0N 1N]]
                 terms)))

(defn fundamental [n]
  (let [terms (period n)
        full (if (odd? (count terms)) (into terms terms) terms)]
    (convergent (cons (isqrt n) (butlast full)))))

(defn digit-sum [n]
  (reduce + (map #(Character/digit % 10) (str n))))

(doseq [n [13 29 46 61 94 109]
        :let [[x y] (fundamental n)
              label (str "n=" n)]]
  (println label "period:" (str/join "," (period n)))
  (println label "x:" (str x))
  (println label "y:" (str y))
  (println label "next x digit sum:" (digit-sum (+ (* x x) (* n y y)))))

(println "odd periods:"
         (->> (range 2 201)
              (remove square?)
              (map (comp count period))
              (filter odd?)
              count))
