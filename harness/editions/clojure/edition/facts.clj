(ns edition.facts
  "What only this runtime knows, read from the maps that the models use."
  (:require [edition.importances :as importances]))

(defn label-order [rules labels]
  [:inserted (distinct labels)
   :iterated (keys ((:order-counts rules) (frequencies labels)))])

(defn column-order [rules names]
  ;; `name` would not do: it drops whatever comes before a slash.
  (let [name-of (zipmap (map keyword names) names)
        totals (importances/in-summing-order rules names (importances/zeros names))]
    [:inserted names :iterated (map name-of (keys totals))]))
