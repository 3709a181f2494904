(ns port
  (:require [clojure.string :as str]))

(def master [3 6 1 4 5])
(def depths 8)
(def max-step 5)
(def doors ["lobby" "archive" "plant" "studio" "kitchen" "roof"])

(defn chamber-options [cut]
  (for [k (range 1 4)]
    (mod (- cut (* 2 k)) depths)))

(defn cartesian [colls]
  (reduce (fn [prefixes options]
            (for [prefix prefixes, option options]
              (conj prefix option)))
          [[]]
          colls))

(defn steps [bitting]
  (map - (rest bitting) bitting))

(defn cuttable? [bitting]
  (and (not-any? #(> (abs %) max-step) (steps bitting))
       (>= (count (set bitting)) 3)
       (< (first bitting) 7)))

(defn wear-score [bitting]
  (let [climb (->> (steps bitting)
                   (map-indexed (fn [i step] (* (max step 0) (inc i))))
                   (reduce +))]
    (+ (* 3 climb) (quot (reduce + bitting) 2))))

(defn change-keys []
  (->> (map chamber-options master)
       cartesian
       (filter cuttable?)
       (sort-by (juxt wear-score identity))))

(defn distance [a b]
  (count (filter true? (map not= a b))))

(defn well-separated [bittings]
  (reduce (fn [chosen bitting]
            (cond-> chosen
              (every? #(>= (distance bitting %) 3) chosen) (conj bitting)))
          []
          bittings))

(defn pinning [bitting]
  {:bottom (apply + (map #(+ 160 (* 15 (min %1 %2))) bitting master))
   :wafers (apply + (map #(* 15 (abs (- %1 %2))) bitting master))})

(let [usable (change-keys)
      issued (well-separated usable)]
  (println "usable" (count usable))
  (println "capacity" (count issued))
  (println "total_wear" (transduce (map wear-score) + usable))
  (doseq [[door bitting] (map vector doors issued)
          :let [{:keys [bottom wafers]} (pinning bitting)
                code (str/join (map inc bitting))]]
    (println door "code" code "wear" (wear-score bitting) "bottom" bottom "wafers" wafers)))
