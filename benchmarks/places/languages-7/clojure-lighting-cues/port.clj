(ns lighting-cues
  "Play a theatre lighting cue sheet on a desk where levels hold until a cue changes them."
  (:require [clojure.string :as str]))

(def watts {1 1000, 2 1000, 3 650, 4 650, 5 1200, 6 500, 7 500, 8 2000})

(def cues
  [{:cue "preset" :fade 3 :commands "1-4@30 8@15"}
   {:cue "dawn" :fade 12 :commands "3-6@55 8+20"}
   {:cue "market" :fade 5 :commands "1-2@100 5-7+60 4@70"}
   {:cue "storm" :fade 2 :commands "1-6/3 8@90"}
   {:cue "vigil" :fade 8 :commands "1-3@0 7/2 8@10"}
   {:cue "bows" :fade 4 :commands "1-8+45 5@100"}])

(def blackout (update-vals watts (constantly 0)))

(defn parse-command [command]
  (let [[_ from to op amount] (re-matches #"(\d+)(?:-(\d+))?([@+/])(\d+)" command)]
    {:channels (range (parse-long from) (inc (parse-long (or to from))))
     :op op
     :amount (parse-long amount)}))

(defn adjust [level op amount]
  (case op
    "@" amount
    "+" (min 100 (+ level amount))
    "/" (quot level amount)))

(defn run-command [levels {:keys [channels op amount]}]
  (reduce #(update %1 %2 adjust op amount) levels channels))

(defn run-cue [levels {:keys [commands]}]
  (->> (str/split commands #"\s+")
       (map parse-command)
       (reduce run-command levels)))

(defn dmx [level]
  (-> level (* 255) (+ 50) (quot 100)))

(defn power-draw [levels]
  (-> (reduce-kv (fn [total ch level] (+ total (* (watts ch) level level))) 0 levels)
      (quot 10000)))

(defn movement [before after]
  (merge-with #(abs (- (dmx %2) (dmx %1))) before after))

(defn ceil-div [n d]
  (- (Math/floorDiv (long (- n)) (long d))))

(let [looks (reductions run-cue blackout cues)
      moves (map movement looks (rest looks))
      travel (apply merge-with + moves)
      busiest (sort-by (juxt (comp - val) key) travel)]
  (doseq [[{:keys [cue fade]} look move] (map vector cues (rest looks) moves)]
    (println (str cue "_load") (power-draw look))
    (println (str cue "_bright") (count (filter #(>= % 55) (vals look))))
    (println (str cue "_steps_per_second") (ceil-div (apply max (vals move)) fade)))
  (doseq [[place [channel steps]] (map vector ["first" "second" "third"] busiest)]
    (println (str place "_channel") channel)
    (println (str place "_travel") steps)))
