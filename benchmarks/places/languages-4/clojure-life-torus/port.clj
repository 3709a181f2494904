(ns port
  (:require [clojure.set :as set]))

(def width 17)
(def height 13)
(def pattern [".##.....#" "##....#.#" ".#.....##" "........." "...###..."])

(defn parse [rows]
  (set (for [[y row] (map-indexed vector rows)
             [x ch] (map-indexed vector row)
             :when (= ch \#)]
         [x y])))

(defn neighbours [[x y]]
  (for [dx [-1 0 1]
        dy [-1 0 1]
        :when (not= 0 dx dy)]
    [(mod (+ x dx) width) (mod (+ y dy) height)]))

(defn step [cells]
  (set (for [[p n] (frequencies (mapcat neighbours cells))
             :when (or (= n 3) (and (= n 2) (cells p)))]
         p)))

(defn fingerprint [cells]
  (->> cells
       (map (fn [[x y]] (+ (* y width) x)))
       sort
       (reduce (fn [h index] (mod (+ (* h 131) index) 1000003)) 7)))

(let [history (vec (take 31 (iterate step (parse pattern))))]
  (doseq [gen (range 5 31 5)
          :let [cells (history gen)
                born (set/difference cells (history (dec gen)))]]
    (println "gen" gen "alive:" (count cells))
    (println "gen" gen "born:" (count born))
    (println "gen" gen "fingerprint:" (fingerprint cells)))
  (println "peak:" (apply max (map count history)))
  (println "visited:" (count (apply set/union history))))
