(ns edition.forest
  "A random forest is a vector of trees that each saw a sample of the rows and some columns."
  (:require [edition.line :as line]
            [edition.random :as random]
            [edition.samples :as samples]
            [edition.tree :as tree]))

(defn settings [parameters depth-field]
  {:seed (line/integer parameters :seed)
   :trees (line/at-least 1 parameters :trees)
   :max-features (line/at-least 1 parameters :max_features)
   :depth-limit (line/at-least 0 parameters depth-field)})

(defn- grow-member [rules train {:keys [max-features depth-limit]} generator]
  ;; One generator serves all trees, so the order of the draws matters: rows first.
  (let [size (samples/size train)
        rows (random/draws generator (repeat size size))
        columns (sort (take max-features (random/shuffled generator (count (:columns train)))))]
    {:rows rows
     :columns columns
     :root (tree/grow rules (samples/pick train rows) depth-limit columns)}))

(defn grow [rules train {:keys [seed trees] :as settings}]
  (let [generator (random/generator seed)]
    (vec (repeatedly trees #(grow-member rules train settings generator)))))

(def vote tree/majority)

(defn predict [forest cells]
  (vote (mapv #(tree/predict (:root %) cells) forest)))

(defn split-count [forest]
  (count (mapcat (comp tree/inner-nodes :root) forest)))
