(ns edition.folds
  "The three ways of cutting a training set into folds for cross-validation."
  (:require [edition.errors :as errors]
            [edition.holdout :as holdout]
            [edition.line :as line]
            [edition.random :as random]))

(defn- blocks
  "The first blocks share the remainder, one position each."
  [positions folds]
  (let [size (count positions)
        start (fn [fold] (+ (* fold (quot size folds)) (min fold (rem size folds))))]
    (mapv #(subvec positions (start %) (start (inc %))) (range folds))))

(defn- grouped
  "Groups go in first-seen order, which the map of `group-by` loses once it grows."
  [positions labels]
  (mapcat (group-by labels positions) (distinct (map labels positions))))

(defn- dealt [positions folds]
  (mapv #(take-nth folds (drop % positions)) (range folds)))

(defn- validated [labels parameters]
  (let [folds (line/at-least 2 parameters :folds)
        splitter (line/text parameters :splitter)
        generator (random/generator (line/integer parameters :seed))
        shuffled #(random/shuffled generator (count labels))
        reshuffled #(:test (holdout/divide (shuffled) (line/number parameters :test_share)))]
    (case splitter
      "kfold" (blocks (shuffled) folds)
      "stratified" (dealt (grouped (shuffled) labels) folds)
      "shuffle" (vec (repeatedly folds reshuffled))
      (errors/refuse "unknown splitter " splitter))))

(defn of
  "Each fold's :test positions, and as :train all others in ascending order."
  [labels parameters]
  (mapv (fn [test]
          (errors/check (< 0 (count test) (count labels)) "too few rows for so many folds")
          {:train (remove (set test) (range (count labels))), :test test})
        (validated labels parameters)))
