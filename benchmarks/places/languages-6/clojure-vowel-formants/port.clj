(ns vowel-formants
  "Vowel-space measures from the first two formants of two speakers.")

(def speakers
  [["ana" {:i [342 2761] :e [536 2330] :a [936 1551] :o [555 1035] :u [409 905]}]
   ["ben" {:i [282 2222] :e [476 1889] :a [748 1293] :o [497 910] :u [338 847]}]])

(def f1 first)
(def f2 second)

(defn bark [hz]
  (let [z (- (/ (* 26.81 hz) (+ 1960 hz)) 0.53)]
    (cond-> z
      (< z 3.5) (+ (* 0.15 (- 3.5 z))))))

(defn mel [hz]
  (* 2595 (Math/log10 (inc (/ hz 700.0)))))

(defn lobanov [values]
  (let [n (count values)
        mean (/ (reduce + 0.0 values) n)
        deviations (map #(- % mean) values)
        variance (/ (reduce + (map * deviations deviations)) (dec n))]
    (map #(/ % (Math/sqrt variance)) deviations)))

(defn centralisation [{:keys [i a u]}]
  (double (/ (+ (f2 u) (f2 a) (f1 i) (f1 u))
             (+ (f2 i) (f1 a)))))

(defn pairs [coll]
  (for [[x & more] (take-while seq (iterate rest coll))
        y more]
    [x y]))

(defn crowding [vowels]
  (let [points (map #(mapv bark %) (vals vowels))
        gaps (for [[[x1 y1] [x2 y2]] (pairs points)]
               (Math/hypot (- x1 x2) (- y1 y2)))]
    {:nearest (reduce min gaps)
     :energy (reduce + (map #(/ (* % %)) gaps))}))

(defn report [speaker table]
  (let [vowels (into (sorted-map) table)
        height (lobanov (map f1 (vals vowels)))
        front (lobanov (map f2 (vals vowels)))
        {:keys [nearest energy]} (crowding vowels)
        seconds (map (comp mel f2) (vals vowels))
        mel-range (- (apply max seconds) (apply min seconds))]
    (doseq [[vowel h f] (map vector (keys vowels) height front)]
      (println (format "%s_%s_eccentricity %.11f" speaker (name vowel) (Math/hypot h f))))
    (println (format "%s_nearest_bark %.11f" speaker nearest))
    (println (format "%s_crowding %.11f" speaker energy))
    (println (format "%s_centralisation %.11f" speaker (centralisation vowels)))
    (println (format "%s_mel_range %.8f" speaker mel-range))))

(doseq [[speaker table] speakers]
  (report speaker table))
