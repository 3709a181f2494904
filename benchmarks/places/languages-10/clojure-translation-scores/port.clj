(ns translation-scores
  "BLEU and chrF scores of machine translations against one reference each."
  (:require [clojure.string :as str]))

(def segments
  [["the old bridge was closed for the the winter" "the old bridge was closed during the whole winter"]
   ["she gave him a letter from her mother" "she handed him a letter from her mother yesterday"]
   ["we will meet at station at noon" "we will meet at the station at noon"]
   ["prices rose quickly in the spring of that year" "in the spring of that year prices climbed fast"]])

(defn sum-by [f coll]
  (transduce (map f) + coll))

(defn mean-by [f coll]
  (/ (double (sum-by f coll)) (count coll)))

(defn ngrams [n items]
  (frequencies (partition n 1 items)))

(defn overlap [n candidate reference]
  (let [ours (ngrams n candidate)
        theirs (ngrams n reference)]
    {:hits (sum-by (fn [[gram k]] (min k (get theirs gram 0))) ours)
     :proposed (sum-by val ours)
     :expected (sum-by val theirs)}))

(defn brevity-penalty [length wanted]
  (if (>= length wanted)
    1.0
    (Math/exp (- 1.0 (/ wanted length)))))

(defn bleu [pairs smoothing]
  (let [tokens (for [pair pairs] (mapv #(str/split % #"\s+") pair))
        log-precision (fn [n]
                        (let [rows (for [[c r] tokens] (overlap n c r))
                              extra (if (> n 1) smoothing 0)]
                          (Math/log (double (/ (+ (sum-by :hits rows) extra)
                                               (+ (sum-by :proposed rows) extra))))))
        penalty (brevity-penalty (sum-by (comp count first) tokens)
                                 (sum-by (comp count second) tokens))]
    (* 100 penalty (Math/exp (mean-by log-precision (range 1 5))))))

(defn chrf [pair & {:keys [beta] :or {beta 2.0}}]
  (let [[c r] (map #(str/replace % " " "") pair)
        rows (map #(overlap % c r) (range 1 7))
        precision (mean-by #(/ (:hits %) (:proposed %)) rows)
        recall (mean-by #(/ (:hits %) (:expected %)) rows)
        beta-sq (* beta beta)]
    (/ (* 100 (inc beta-sq) precision recall)
       (+ (* beta-sq precision) recall))))

(defn show [label x]
  (println label (format "%.10f" x)))

(doseq [[i pair] (map vector (iterate inc 1) segments)]
  (show (str "segment_" i "_bleu") (bleu [pair] 1))
  (show (str "segment_" i "_chrf") (chrf pair)))
(show "corpus_bleu" (bleu segments 0))
(show "mean_chrf" (mean-by chrf segments))
