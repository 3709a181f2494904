(ns gradebook)

(defrecord Student [name section homework midterm final late-days])

(def students
  [(->Student "Amara" "north" [88 92 79 95 92] 84 91 0)
   (->Student "Boris" "south" [70 0 65 70 81] 58 73 4)
   (->Student "Chen" "north" [100 98 95 100 97] 96 89 1)
   (->Student "Dalia" "west" [55 61 48 66 59] 64 52 9)
   (->Student "Emil" "south" [82 77 85 60 90] 79 81 3)
   (->Student "Farah" "west" [91 85 85 88 72] 71 86 2)
   (->Student "Goran" "north" [64 73 69 75 40] 75 66 5)
   (->Student "Hana" "south" [93 89 96 84 90] 90 94 0)
   (->Student "Ines" "west" [78 83 74 80 76] 68 62 1)])

(defn mean [xs]
  (/ (double (reduce + xs)) (count xs)))

(defn sample-deviation [xs]
  (let [centre (mean xs)
        squares (map #(Math/pow (- % centre) 2) xs)]
    (Math/sqrt (/ (reduce + squares) (dec (count xs))))))

(defn course-score [{:keys [homework midterm final late-days]}]
  (let [kept (rest (sort homework))
        adjusted (if (> final midterm)
                   (/ (+ midterm final) 2.0)
                   midterm)
        penalty (min 5.0 (* 1.5 (max 0 (- late-days 2))))]
    (- (+ (* 0.3 (mean kept))
          (* 0.3 adjusted)
          (* 0.4 final))
       penalty)))

(defn letter [score]
  (condp <= score
    90 "A"
    80 "B"
    70 "C"
    60 "D"
    "F"))

(let [graded (map #(assoc % :score (course-score %)) students)
      scores (map :score graded)
      average (mean scores)
      spread (sample-deviation scores)
      median (nth (sort scores) (quot (count scores) 2))]
  (doseq [{:keys [name score]} graded
          :let [z (/ (- score average) spread)]]
    (println (format "%s: %.3f %s z %.3f" name score (letter score) z)))
  (doseq [[section members] (sort-by key (group-by :section graded))]
    (let [best (apply max-key :score members)
          section-mean (mean (map :score members))]
      (println (format "section %s: mean %.4f best %s" section section-mean (:name best)))))
  (println (format "class mean: %.4f" average))
  (println (format "class deviation: %.4f" spread))
  (println (format "class median: %.3f" median)))
