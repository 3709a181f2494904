(ns edition.importances
  "How much impurity each column's splits remove. Totals are a map keyed by keyword."
  (:require [edition.tree :as tree]))

(defn totals-of [names values]
  (zipmap (map keyword names) values))

(defn zeros [names]
  (totals-of names (repeat 0.0)))

(defn in-summing-order [rules names totals]
  ((:order-totals rules) (map keyword names) totals))

(defn normalised
  "Each named column's share of the totals. The order of the sum reaches their last bits."
  [rules names totals]
  (let [sum (reduce + 0.0 (vals (in-summing-order rules names totals)))
        values (map (comp totals keyword) names)]
    (if (zero? sum) values (map #(/ % sum) values))))

(defn- add-up
  "Adds [column name, amount] pairs one by one; another order would round differently."
  [names amounts]
  (reduce (fn [totals [column amount]] (update totals (keyword column) + amount))
          (zeros names)
          amounts))

(defn of-tree
  "One value for each of the tree's own columns."
  [rules names {:keys [columns root]}]
  (let [own-names (map names columns)
        gains (for [{:keys [column rows impurity score]} (tree/inner-nodes root)]
                [(names column) (* rows (- impurity score))])]
    (normalised rules own-names (add-up own-names gains))))

(defn of-forest [rules names forest]
  ;; Dividing each term rounds differently from dividing their sum.
  (let [terms (for [member forest
                    [column value] (map vector (:columns member) (of-tree rules names member))]
                [(names column) (/ value (count forest))])]
    (normalised rules names (add-up names terms))))
