(ns spelling
  (:require [clojure.set :as set]))

(def lexicon
  {"receive" 48 "recipe" 21 "believe" 55 "separate" 33 "desperate" 12
   "address" 41 "across" 60 "actress" 9 "banana" 7 "bandana" 2
   "committee" 18 "commute" 11 "their" 95 "there" 120 "tier" 6})

(def typos
  ["recieve" "seperate" "adress" "acress" "bananna" "comittee" "thier" "beleve"])

(def vowel? (set "aeiou"))
(def gap-cost 2)

(defn swap-cost [a b]
  (cond
    (= a b) 0
    (and (vowel? a) (vowel? b)) 1
    :else 3))

(defn next-row [target previous a]
  (reduce (fn [row [diagonal above b]]
            (conj row (min (+ diagonal (swap-cost a b))
                           (+ above gap-cost)
                           (+ (peek row) gap-cost))))
          [(+ (first previous) gap-cost)]
          (map vector previous (rest previous) target)))

(defn distance [source target]
  (let [top-row (mapv #(* gap-cost %) (range (inc (count target))))]
    (peek (reduce (partial next-row target) top-row source))))

(defn bigrams [word]
  (->> (str "^" word "$")
       (partition 2 1)
       set))

(defn overlap [a b]
  (let [left (bigrams a)
        right (bigrams b)
        shared (count (set/intersection left right))
        combined (count (set/union left right))]
    (double (/ shared combined))))

(defn candidates [typo]
  (->> lexicon
       (map (fn [[word uses]] {:word word :uses uses :cost (distance typo word)}))
       (sort-by (juxt :cost (comp - :uses) :word))))

(defn suggest [typo]
  (let [[best runner-up :as ranked] (candidates typo)]
    {:typo typo
     :word (:word best)
     :cost (:cost best)
     :similarity (overlap typo (:word best))
     :alternative (:word runner-up)
     :margin (- (:cost runner-up) (:cost best))
     :near (count (filter #(<= (:cost %) 8) ranked))}))

(let [suggestions (map suggest typos)
      total (transduce (map :cost) + suggestions)]
  (doseq [{:keys [typo word cost similarity alternative margin near]} suggestions]
    (println (format "%s best: %s cost %d overlap %.3f" typo word cost similarity))
    (println (format "%s next: %s margin %d near %d" typo alternative margin near)))
  (println "total cost:" total))
