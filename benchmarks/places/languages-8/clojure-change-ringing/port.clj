(ns change-ringing
  "Ring plain courses from place notation and score their music."
  (:require [clojure.string :as str]))

(def repertoire
  [{:title "plain bob" :bells 6 :half "x.16.x.16.x.16" :lead-end "12"}
   {:title "cambridge" :bells 6 :half "x.36.x.14.x.12.x.36.x.14.x.56" :lead-end "12"}
   {:title "little bob" :bells 8 :half "x.18.x.14" :lead-end "12"}
   {:title "double norwich" :bells 8 :half "x.14.x.36.x.58.x.18" :lead-end "18"}])

(defn parse-places [token]
  (if (= token "x")
    #{}
    (into #{} (map #(dec (Character/digit % 10))) token)))

(defn expand [half lead-end]
  (let [tokens (str/split half #"\.")]
    (mapv parse-places (concat tokens (rest (rseq tokens)) [lead-end]))))

(defn apply-change [row places]
  (loop [row row, i 0]
    (cond
      (>= i (dec (count row))) row
      (places i) (recur row (inc i))
      :else (recur (assoc row i (row (inc i)) (inc i) (row i)) (+ i 2)))))

(defn plain-course [bells changes]
  (let [rounds (vec (range 1 (inc bells)))]
    (loop [rows [], start rounds]
      (let [rung (into rows (rest (reductions apply-change start changes)))]
        (if (= (peek rung) rounds)
          rung
          (recur rung (peek rung)))))))

(defn run-of-bells? [bells]
  (let [steps (set (map - (rest bells) bells))]
    (or (= steps #{1}) (= steps #{-1}))))

(defn music [row]
  (cond-> 0
    (run-of-bells? (take-last 4 row)) (+ 3)
    (run-of-bells? (take 4 row)) (+ 2)))

(defn inversions [row]
  (count (for [[i a] (map-indexed vector row)
               b (subvec row (inc i))
               :when (> a b)]
           b)))

(defn bells-followed [tenor rows]
  (frequencies (for [row rows
                     [ahead bell] (partition 2 1 row)
                     :when (= bell tenor)]
                 ahead)))

(doseq [{:keys [title bells half lead-end]} repertoire
        :let [changes (expand half lead-end)
              rows (plain-course bells changes)
              backstrokes (take-nth 2 (rest rows))
              disorder (/ (transduce (map inversions) + backstrokes) (count backstrokes))]]
  (println title "rows:" (count rows))
  (println title "lead head:" (str/join (nth rows (dec (count changes)))))
  (println title "music:" (transduce (map music) + rows))
  (println title "tenor behind:" (count (filter #(= (peek %) bells) backstrokes)))
  (println title "most followed:" (apply max (vals (bells-followed bells rows))))
  (println title "disorder:" (format "%.10f" (double disorder))))
