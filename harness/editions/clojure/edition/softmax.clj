(ns edition.softmax
  "The arithmetic of softmax regression, one operation at a time. Numbers by class or by feature
  are arrays of doubles, and a matrix is a vector of those. No argument is changed.")

(set! *warn-on-reflection* true)

(defn classes-of [rules labels]
  (vec ((:sort-classes rules) (distinct labels))))

(defn each ^doubles [f ^doubles values]
  (amap values i _ (double (f (aget values i)))))

(defn- sum
  "Left to right from 0.0, as `reduce +` goes, but without boxing."
  ^double [^doubles values]
  (areduce values i total 0.0 (+ total (aget values i))))

(defn- largest ^double [^doubles values]
  (areduce values i most Double/NEGATIVE_INFINITY (Math/max most (aget values i))))

(defn- add-scaled! [^doubles totals ^double factor ^doubles terms]
  (dotimes [k (alength totals)]
    (aset totals k (+ (aget totals k) (* factor (aget terms k))))))

(defn scores
  "Each score starts at its bias and takes the features in order; rounding depends on it."
  [^doubles cells weights ^doubles bias]
  (let [totals (aclone bias)]
    (dotimes [feature (alength cells)]
      (add-scaled! totals (aget cells feature) (nth weights feature)))
    totals))

(defn shifted
  "With the largest score at 0, exp cannot overflow."
  [^doubles scores]
  (let [most (largest scores)]
    (amap scores k _ (- (aget scores k) most))))

(defn proportions [^doubles exponentials]
  (let [total (sum exponentials)]
    (amap exponentials k _ (/ (aget exponentials k) total))))

(defn loss [^doubles logs]
  (- (/ (sum logs) (double (alength logs)))))

(defn errors [^doubles probabilities ^long target]
  (doto (aclone probabilities)
    (aset target (- (aget probabilities target) 1.0))))

(defn weight-gradients
  "By feature and class. Each is a plain sum in row order."
  [rows errors]
  (let [gradients (mapv (fn [_] (double-array (count (first errors)))) (first rows))]
    (dotimes [row (count rows)]
      (let [^doubles cells (nth rows row)
            row-errors (nth errors row)]
        (dotimes [feature (alength cells)]
          (add-scaled! (nth gradients feature) (aget cells feature) row-errors))))
    gradients))

(defn bias-gradients
  "A bias is the weight of a feature that is always 1."
  [errors]
  (let [gradients (double-array (count (first errors)))]
    (run! #(add-scaled! gradients 1.0 %) errors)
    gradients))

(defn descended
  "Multiplies before it divides; the other way round gives other last bits."
  [^doubles weights ^doubles gradients ^double rate ^long rows]
  (amap weights k _ (- (aget weights k) (/ (* rate (aget gradients k)) (double rows)))))

(defn argmax
  "The first of the largest scores. After an overflow, NaN counts as the largest."
  [scores]
  (let [most (largest scores)]
    (count (take-while #(not (or (== % most) (NaN? %))) scores))))
