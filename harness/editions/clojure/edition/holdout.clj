(ns edition.holdout
  "From a table to a training and a test set with no empty cells."
  (:require [clojure.math :as math]
            [edition.errors :as errors]
            [edition.line :as line]
            [edition.random :as random]
            [edition.samples :as samples]
            [edition.trace :as trace]))

(defn- checksum [table]
  (->> (mapcat seq (samples/cells table))
       (remove NaN?)
       (map #(Double/doubleToLongBits %))
       (mapcat (fn [bits] [(unsigned-bit-shift-right bits 32) (bit-and bits 0xFFFFFFFF)]))
       (reduce (fn [sum word] (bit-and (+ (* sum 31) word) 0xFFFFFFFF)) 0)))

(defn divide
  "Holds out the last of the row numbers."
  [rows test-share]
  (let [cut (- (count rows) (long (math/ceil (* (count rows) test-share))))]
    (errors/check (< 0 cut (count rows)) "test_share leaves one of the sets empty")
    {:train (subvec rows 0 cut), :test (subvec rows cut)}))

(defn mean [cells]
  (let [known (remove NaN? cells)]
    (errors/check (seq known) "a column is empty in every training row")
    (/ (reduce + 0.0 known) (count known))))

(defn- means
  "Sums go in the training set's shuffled order; file order would round differently."
  [train]
  (mapv (fn [column] (mean (map #(samples/cell % column) (:rows train))))
        (samples/column-numbers train)))

(defn filled [means cells]
  (double-array (map (fn [cell mean] (if (NaN? cell) mean cell)) cells means)))

(defn prepare!
  "Divides and fills the table, and records the steps below `data`."
  [table parameters]
  (let [generator (random/generator (line/integer parameters :seed))
        rows (random/shuffled generator (samples/size table))
        {:keys [train test]} (divide rows (line/number parameters :test_share))
        means (means (samples/pick table train))
        complete (samples/map-cells table (partial filled means))]
    (trace/step "data/cells" [:rows (count rows) :checksum (checksum table)])
    (trace/step "data/shuffle" [:rows rows])
    (trace/step "data/holdout" [:train train :test test])
    (trace/step "data/means" [:values means])
    {:train (samples/pick complete train), :test (samples/pick complete test)}))
