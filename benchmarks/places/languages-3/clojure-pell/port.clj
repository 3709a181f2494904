(ns pell
  (:require [clojure.string :as str]))

(def radicands [7 13 29 46 61 94])

(defn isqrt [n]
  (long (Math/sqrt n)))

(defn square? [n]
  (let [root (isqrt n)]
    (= n (* root root))))

(defn period-of [n]
  (let [root (isqrt n)]
    (loop [m 0
           d 1
           a root
           terms []]
      (if (= a (* 2 root))
        terms
        (let [m' (- (* d a) m)
              d' (quot (- n (* m' m')) d)
              a' (quot (+ root m') d')]
          (recur (long m') (long d') a' (conj terms a')))))))

(defn convergent [terms]
  (let [advance (fn [[current previous] a]
                  [(+ (* a current) previous) current])
        [p] (reduce advance [1N 0N] terms)
        [q] (reduce advance [0N 1N] terms)]
    [p q]))

(defn fundamental [root period]
  (let [full-cycle (if (odd? (count period))
                     (into period period)
                     period)]
    (convergent (cons root (pop full-cycle)))))

(defn digit-sum [n]
  (->> (str n)
       (map #(Character/digit ^char % 10))
       (reduce +)))

(doseq [n radicands]
  (let [root (isqrt n)
        period (period-of n)
        [x y] (fundamental root period)
        x2 (+ (* x x) (* n y y))
        y2 (* 2 x y)]
    (println (str "sqrt " n ": " root "; " (str/join " " period)))
    (println (str "pell " n ": x " x " y " y))
    (println (str "second " n ": x " x2 " y " y2 " digit sum " (digit-sum x2)))))

(let [lengths (->> (range 2 151)
                   (remove square?)
                   (map (comp count period-of)))
      odd-periods (count (filter odd? lengths))
      longest (apply max lengths)
      total (reduce + lengths)]
  (println "odd periods:" odd-periods)
  (println "longest period:" longest)
  (println "total period length:" total))
