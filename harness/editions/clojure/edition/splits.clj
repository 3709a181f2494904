(ns edition.splits
  "Finds the best way to cut a node's rows in two."
  (:require [edition.gini :as gini]
            [edition.samples :as samples])
  (:import (clojure.lang PersistentArrayMap)))

(set! *warn-on-reflection* true)

;; A gap between two neighbouring values of a column, and the label counts on either side of it.
(defrecord Candidate [column below above left left-size right right-size])

(defn- count-last
  "What `frequencies` would give with one more label at the end of the list."
  [counts label]
  (assoc counts label (inc (get counts label 0))))

(defn- count-first
  "Likewise at the front. An array map remembers insertion order, so it is built afresh with
  that label first. A hash map goes by its keys' hashes, and rebuilding it would only cost time."
  [counts label]
  (count-last (if (instance? PersistentArrayMap counts)
                (persistent! (reduce-kv assoc! (assoc! (transient {}) label 0) counts))
                counts)
              label))

(defn- running
  "The counts of the first 0, 1, 2, ... labels."
  [count-one labels]
  (reduce (fn [so-far label] (conj so-far (count-one (peek so-far) label))) [{}] labels))

(defn- candidates
  "Every gap of one column, in ascending order."
  [rows column]
  ;; The sort is stable, which fixes the order in which labels are first seen.
  (let [sorted (sort #(Double/compare (samples/cell %1 column) (samples/cell %2 column)) rows)
        labels (mapv :label sorted)
        values (mapv #(samples/cell % column) sorted)
        lefts (running count-last labels)
        ;; Taking labels off the front would keep a stale order, and with it other last bits.
        rights (running count-first (rseq labels))]
    (for [left-size (range 1 (count labels))
          :let [below (values (dec left-size))
                above (values left-size)
                right-size (- (count labels) left-size)]
          :when (< below above)]
      (->Candidate column below above (lefts left-size) left-size (rights right-size) right-size))))

(defn- cheapest
  "Only a strictly smaller cost replaces the best, so the first of equals wins."
  [cost-of cheaper? candidates]
  (first (reduce (fn [[_ lowest :as best] candidate]
                   (let [cost (cost-of candidate)]
                     (if (or (nil? best) (cheaper? cost lowest)) [candidate cost] best)))
                 nil
                 candidates)))

(defn best
  "The winning candidate, or nil if no column has two different values."
  [rules rows columns]
  (let [all (eduction (mapcat (partial candidates rows)) columns)]
    (if (:exact-splits? rules)
      (cheapest gini/exact-cost gini/fraction< all)
      (cheapest (partial gini/score rules) < all))))

(defn threshold
  "A midpoint that overflows, or rounds up to the upper value, would not part the rows."
  [{:keys [below above]}]
  (let [midpoint (/ (+ below above) 2.0)]
    (if (and (Double/isFinite midpoint) (< midpoint above)) midpoint below)))
