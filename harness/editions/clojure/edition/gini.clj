(ns edition.gini
  "Gini impurity, and the two ways of rating a split by it. Smaller is better in both.
  `counts` is a map from label to count, as `frequencies` makes it.")

(defn square ^double [^double x]
  (* x x))

(defn impurity
  "The order of this sum sets the last bit, and that bit settles tied splits."
  ^double [rules counts ^long size]
  ;; A share is a double from the start: a ratio would pass through 16 decimal digits.
  (let [add-square (fn [sum _label n] (+ (double sum) (square (/ (double n) (double size)))))]
    (- 1.0 (double (reduce-kv add-square 0.0 ((:order-counts rules) counts))))))

(defn score [rules {:keys [left ^long left-size right ^long right-size]}]
  (/ (+ (* left-size (impurity rules left left-size))
        (* right-size (impurity rules right right-size)))
     (double (+ left-size right-size))))

(defn- sum-of-squares ^long [counts]
  (reduce-kv (fn [sum _label n] (+ (long sum) (* (long n) (long n)))) 0 counts))

(defn exact-cost
  "Ranks a node's splits as their scores would without rounding: it is n * (score - 1).
  The result is [numerator denominator]; reducing it to a ratio would take most of a run."
  [{:keys [left ^long left-size right ^long right-size]}]
  [(- (+ (* (sum-of-squares left) right-size) (* (sum-of-squares right) left-size)))
   (* left-size right-size)])

(defn fraction<
  "The cross products outgrow a long from about 10,000 rows, which *' allows for."
  [[a b] [c d]]
  (< (*' a d) (*' c b)))
