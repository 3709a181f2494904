(ns port
  (:require [clojure.string :as str]))

(def plain
  (str "The tide rose over the stones at the end of the street, and the sailors tied their "
       "boats to the iron rings set in the sea wall, then sat near the stove to hear the rain."))
(def passphrase "reef")
(def english [8.2 1.5 2.8 4.3 12.7 2.2 2.0 6.1 7.0 0.2 0.8 4.0 2.4
              6.7 7.5 1.9 0.1 6.0 6.3 9.1 2.8 1.0 2.4 0.2 2.0 0.1])

(defn text->codes [text]
  (->> (str/lower-case text)
       (filter #(Character/isLetter (char %)))
       (mapv #(- (int %) 97))))

(defn codes->text [codes]
  (str/join (map #(char (+ % 97)) codes)))

(defn shift [op codes offsets]
  (mapv #(mod (op %1 %2) 26) codes (cycle offsets)))

(defn columns [period codes]
  (for [i (range period)]
    (take-nth period (drop i codes))))

(defn coincidence [codes]
  (let [n (count codes)
        pairs (reduce + (for [k (vals (frequencies codes))] (* k (dec k))))]
    (/ (double pairs) (* n (dec n)))))

(defn misfit [codes]
  (let [counts (frequencies codes)
        n (count codes)]
    (reduce-kv (fn [total letter percent]
                 (let [expected (/ (* n percent) 100)
                       gap (- (counts letter 0) expected)]
                   (+ total (/ (* gap gap) expected))))
               0.0
               english)))

(defn period-score [codes period]
  (/ (reduce + (map coincidence (columns period codes))) period))

(defn best-offset [column]
  (apply min-key #(misfit (shift - column [%])) (range 26)))

(let [secret (shift + (text->codes plain) (text->codes passphrase))
      scores (into (sorted-map) (for [p (range 1 7)] [p (period-score secret p)]))
      period (key (apply max-key val scores))
      offsets (mapv best-offset (columns period secret))
      recovered (shift - secret offsets)]
  (println "cipher" (codes->text (take 32 secret)))
  (doseq [[p score] scores]
    (println (format "period %d index %.8f" p score)))
  (println "key" (codes->text offsets))
  (println "plain" (codes->text (take 32 recovered)))
  (println (format "misfit %.6f" (misfit recovered))))
