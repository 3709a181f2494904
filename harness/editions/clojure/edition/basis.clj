(ns edition.basis
  "A basis turns cells into features. It is a vector of terms, and each term lists the columns to
  multiply, with powers spelled out."
  (:require [clojure.string :as str]
            [edition.errors :as errors]
            [edition.samples :as samples]))

(set! *warn-on-reflection* true)

(defn- factor-columns [width factor]
  (let [[valid? column power] (re-matches #"x([0-9]{1,9})(?:\^([1-9]))?" factor)]
    (errors/check valid? "`" factor "` is not a factor of a basis")
    (errors/check (< (parse-long column) width) "the data has no column x" column)
    (repeat (parse-long (or power "1")) (parse-long column))))

(defn parse
  "Reads `all`, or terms such as `x1*x0^2,x0`, for data with `width` columns."
  [text width]
  (if (= text "all")
    (mapv vector (range width))
    (mapv #(vec (mapcat (partial factor-columns width) (str/split % #"\*" -1)))
          (str/split text #"," -1))))

(defn features
  "Multiplies one factor at a time, left to right: pow would round differently."
  [basis ^doubles cells]
  (double-array (for [term basis]
                  (reduce * 1.0 (map #(aget cells %) term)))))

(defn apply-to [basis samples]
  (-> samples
      (samples/map-cells (partial features basis))
      (assoc :columns basis)))
