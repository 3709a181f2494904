(ns edition.metrics
  "How well predicted labels match the true ones.")

(def names
  "In the order in which a trace gives them."
  [:accuracy :precision_macro :recall_macro :f1_macro
   :precision_weighted :recall_weighted :f1_weighted])

(defn- share [part whole]
  (if (zero? whole) 0.0 (/ (double part) whole)))

(defn- hits [predicted actual]
  (filter some? (map #(when (= %1 %2) %1) predicted actual)))

(defn accuracy [predicted actual]
  (share (count (hits predicted actual)) (count actual)))

(defn- by-label
  "In class order, which is the order of the sums."
  [rules predicted actual]
  (let [counts (map frequencies [actual predicted (hits predicted actual)])]
    (for [label ((:sort-classes rules) (distinct (concat actual predicted)))
          :let [[has said both] (map #(get % label 0) counts)]]
      {:rows has
       :precision (share both said)
       :recall (share both has)
       ;; One division; the harmonic mean of precision and recall would round several times.
       :f1 (share (* 2 both) (+ has said))})))

(defn all
  "A map with all of `names`."
  [rules predicted actual]
  (let [labels (by-label rules predicted actual)
        macro (fn [measure] (/ (reduce + 0.0 (map measure labels)) (count labels)))
        ;; Weights by counts and divides last; weighting by shares would round differently.
        weighted (fn [measure]
                   (/ (reduce + 0.0 (map #(* (measure %) (:rows %)) labels)) (count actual)))
        measures [:precision :recall :f1]]
    (zipmap names
            (concat [(accuracy predicted actual)] (map macro measures) (map weighted measures)))))
