(ns bird-moult
  "Progress of wing moult in waders, from field cards that score ten primaries from 0 (old) to 5 (new).")

(def feather-mg [11.2 12.9 15.1 17.8 20.6 23.3 26.4 29.0 31.7 34.5])
(def fraction-grown [0.0 0.125 0.375 0.625 0.875 1.0])

(def cards
  {:marsh [[203 "2100000000"] [219 "5542100000"] [238 "5555431000"]
           [238 "5555310000"] [266 "5555555420"] [301 "5555555555"]]
   :spit [[198 "0000000000"] [214 "4321000000"] [233 "5553200000"]
          [251 "5555542000"] [272 "5555555310"] [289 "5555555553"]]})

(defn sum [xs] (reduce + 0.0 xs))

(defn mean [xs] (/ (sum xs) (count xs)))

(defn median [xs]
  (let [ordered (vec (sort xs))
        half (quot (count ordered) 2)]
    (if (odd? (count ordered))
      (ordered half)
      (mean (subvec ordered (dec half) (inc half))))))

(defn parse-card [[day digits]]
  {:day day :scores (mapv #(Character/digit (char %) 10) digits)})

(defn growing? [score] (< 0 score 5))

(defn share-of-wing [f scores]
  (/ (sum (map * feather-mg (map f scores))) (sum feather-mg)))

(def mass-grown (partial share-of-wing fraction-grown))

(def wing-gap
  (partial share-of-wing #(if (growing? %) (- 1 (fraction-grown %)) 0.0)))

(defn timing [points]
  (let [rates (for [[[g1 d1] & later] (take-while seq (iterate rest points))
                    [g2 d2] later]
                (/ (- d2 d1) (- g2 g1)))
        duration (median rates)
        starts (for [[grown day] points] (- day (* duration grown)))
        start (mean starts)
        squares (map #(Math/pow (- % start) 2) starts)]
    {:duration duration
     :start start
     :spread (Math/sqrt (/ (sum squares) (dec (count starts))))}))

(doseq [site [:marsh :spit]]
  (let [active (->> (cards site)
                    (map parse-card)
                    (filter #(some growing? (:scores %))))
        {:keys [duration start spread]} (timing (map (juxt (comp mass-grown :scores) :day) active))
        gaps (map (comp wing-gap :scores) active)
        show (fn [label pattern x] (println (str (name site) "_" label) (format pattern x)))]
    (show "mean_score" "%.10f" (mean (map (comp sum :scores) active)))
    (show "duration" "%.10f" duration)
    (show "start_day" "%.10f" start)
    (show "start_spread" "%.10f" spread)
    (show "median_gap" "%.12f" (median gaps))
    (show "widest_gap" "%.12f" (apply max gaps))))
