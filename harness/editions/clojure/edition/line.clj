(ns edition.line
  "One line of a request: a keyword, any names, and fields."
  (:require [clojure.string :as str]
            [edition.errors :as errors]
            [edition.wire :as wire]))

(defn parse [text]
  (let [[kind & words] (str/split text #" " -1)
        {names 1, pairs 2} (group-by count (map #(str/split % #"=" 2) words))]
    {:kind kind
     :names (mapv first names)
     :fields (into {} (for [[field value] pairs] [(keyword field) (wire/decode value)]))}))

(defn- items [{:keys [kind fields]} field valid? expected]
  (errors/check (contains? fields field) "a `" kind "` line lacks " (name field))
  (errors/check (every? valid? (fields field)) (name field) " takes only " expected)
  (fields field))

(defn- single [values field]
  (errors/check (= 1 (count values)) (name field) " takes one value")
  (first values))

(defn numbers ^doubles [line field]
  (double-array (items line field float? "floats")))

(defn number [line field]
  (single (numbers line field) field))

(defn matrix
  "A matrix that was flattened row by row."
  [line field width]
  (let [cells (numbers line field)]
    (errors/check (and (pos? width) (zero? (rem (count cells) width)))
                  (name field) " must hold whole rows")
    (mapv double-array (partition width cells))))

(defn integer [line field]
  (single (items line field integer? "integers") field))

(defn all-at-least [minimum line field]
  (items line field #(and (integer? %) (>= % minimum)) (str "integers from " minimum)))

(defn at-least
  "A size, an index or a limit."
  [minimum line field]
  (single (all-at-least minimum line field) field))

(defn texts [line field]
  (items line field string? "text"))

(defn text [line field]
  (single (texts line field) field))
