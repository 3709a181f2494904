(ns edition.tree-steps
  "Records trees and forests. `names` are the names of all columns."
  (:require [edition.forest :as forest]
            [edition.importances :as importances]
            [edition.trace :as trace]
            [edition.tree :as tree]))

(defn node-fields [names {:keys [rows label impurity column left threshold score] :as node}]
  (if (tree/split? node)
    [:rows rows :impurity impurity :column (names column) :left (:rows left)
     :threshold threshold :score score]
    [:rows rows :label label]))

(defn- nodes! [step children-prefix names node]
  (trace/step step (node-fields names node))
  (when (tree/split? node)
    (doseq [[letter side] [["L" :left] ["R" :right]]
            :let [child (str children-prefix letter)]]
      (nodes! child child names (side node)))))

(defn tree! [step names root]
  (nodes! step (str step "/") names root))

(defn- member! [rules step names {:keys [rows columns root] :as member}]
  (trace/step (str step "/sample") [:rows rows :columns (map names columns)])
  (tree! step names root)
  (trace/step (str step "/importances") [:values (importances/of-tree rules names member)]))

(defn forest! [rules step names forest]
  (doseq [[index member] (map-indexed vector forest)]
    (member! rules (str step "/tree/" index) names member))
  (trace/step (str step "/importances") [:values (importances/of-forest rules names forest)])
  (trace/step (str step "/splits") [:count (forest/split-count forest)]))
