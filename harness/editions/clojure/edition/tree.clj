(ns edition.tree
  "Decision trees. A leaf is a map with a :label; a split has :left and :right instead."
  (:require [edition.gini :as gini]
            [edition.samples :as samples]
            [edition.splits :as splits]))

(set! *warn-on-reflection* true)

(defn majority
  "The most frequent label; among equals, the first in the list, whatever the map's order."
  [labels]
  (let [counts (frequencies labels)
        most (apply max (vals counts))]
    (first (filter #(= most (counts %)) labels))))

(defn- grow-node [rules columns levels-left rows]
  (let [labels (mapv :label rows)
        counts (frequencies labels)]
    (if-let [best (and (pos? levels-left) (> (count counts) 1) (splits/best rules rows columns))]
      (let [column (:column best)
            threshold (splits/threshold best)
            goes-left? #(<= (samples/cell % column) threshold)
            ;; The children keep this node's row order, which their own sums and ties depend on.
            child #(grow-node rules columns (dec levels-left) (filterv % rows))]
        {:rows (count rows)
         :impurity (gini/impurity rules counts (count rows))
         :column column
         :threshold threshold
         :score (gini/score rules best)
         :left (child goes-left?)
         :right (child (complement goes-left?))})
      {:rows (count rows), :label (majority labels)})))

(defn grow
  "Grows a tree on the given column numbers, or on all. A depth limit of 0 means none."
  ([rules train depth-limit]
   (grow rules train depth-limit (samples/column-numbers train)))
  ([rules train depth-limit columns]
   (grow-node rules columns (if (zero? depth-limit) Long/MAX_VALUE depth-limit) (:rows train))))

(defn split? [node]
  (contains? node :left))

(defn predict [node ^doubles cells]
  (cond
    (not (split? node)) (:label node)
    (<= (aget cells (:column node)) (:threshold node)) (recur (:left node) cells)
    :else (recur (:right node) cells)))

(defn inner-nodes
  "In the order node, left subtree, right subtree."
  [root]
  (filter split? (tree-seq split? (juxt :left :right) root)))
