(ns edition.metrics
  "How well predicted labels match the true ones.")

(defn accuracy [predicted actual]
  (/ (double (count (filter true? (map = predicted actual)))) (count actual)))
