(ns port
  "Rank help pages for common queries with BM25 and find the most alike pair of pages."
  (:require [clojure.string :as str]))

(def k1 1.4)
(def b 0.75)
(def queries ["password reset email" "late delivery refund" "change order address" "expired card"])

(defn tokens [text] (re-seq #"[a-z]+" (str/lower-case text)))
(defn total [counts] (reduce + (vals counts)))
(defn mean [xs] (/ (double (reduce + xs)) (count xs)))

(def documents (map tokens (str/split-lines (slurp "pages.txt"))))
(def pages (mapv frequencies documents))
(def average-length (mean (map total pages)))

(def idf
  (into {}
        (for [[word n] (frequencies (mapcat distinct documents))]
          [word (Math/log (inc (/ (+ (- (count pages) n) 0.5) (+ n 0.5))))])))

(defn bm25 [query page]
  (let [damping (* k1 (+ (- 1 b) (* b (/ (total page) average-length))))]
    (reduce + 0.0
            (for [word (tokens query)
                  :let [tf (page word)]
                  :when tf]
              (/ (* (idf word) tf (inc k1)) (+ tf damping))))))

(defn dot [u v]
  (reduce-kv (fn [sum word w] (+ sum (* w (get v word 0.0)))) 0.0 u))

(defn unit-vector [page]
  (let [weights (into {} (for [[word n] page] [word (* (inc (Math/log n)) (idf word))]))
        norm (Math/sqrt (dot weights weights))]
    (update-vals weights #(/ % norm))))

(defn entropy-bits [counts]
  (let [n (double (total counts))]
    (->> (vals counts)
         (map #(/ % n))
         (map #(* % (/ (Math/log %) (Math/log 2))))
         (reduce +)
         -)))

(println "average_length" average-length)
(doseq [[q query] (map-indexed vector queries)
        :let [[[page score] [_ runner-up]] (->> pages
                                                (map-indexed #(vector %1 (bm25 query %2)))
                                                (sort-by second >))]]
  (println (str "query" q "_page") page)
  (println (str "query" q "_score") score)
  (println (str "query" q "_runner_up") runner-up))

(let [vectors (mapv unit-vector pages)
      cosines (for [i (range (count vectors))
                    j (range (inc i) (count vectors))]
                (dot (vectors i) (vectors j)))]
  (println "max_similarity" (apply max cosines))
  (println "mean_similarity" (mean cosines)))

(println "word_entropy_bits" (entropy-bits (apply merge-with + pages)))
