;; Clojure constructs that a logging rewriter could break. Prints one labelled line for each.
(ns awkward (:require [clojure.string :as string]))

(defmacro unless [test & body] `(when-not ~test ~@body))
(defrecord Body [at])
(def ^:const scale 2.5)
(defn scaled
  "A docstring."
  ([body] (scaled body scale))
  ([{:keys [at] :or {at 1}} by] {:pre [(pos? by)]} (* at by)))
(defn norm ^double [^double x ^long n] (Math/abs (* x n)))
(defn countdown [n] (if (pos? n) (recur (dec n)) n))

(println "functions" (scaled (->Body 2)) (scaled {}) (norm -1.5 2) (countdown 200))
(println "loops" (loop [i 0 total 0.0] (cond (< i 3) (recur (inc i) (+ total (/ i 3))) :else total)))
(def noisy (map #(do (println "lazy" %) %) (range 2)))
(println "before" 1)
(println "after" (reduce + noisy))
(println "threads" (-> 5 (- 2) inc (* 2)) (->> (range 5) (filter odd?) (map #(* % %)) (reduce +)))
(let [[a & more] [1 2 3]
      {:keys [b]} {:b 1/3}
      cells (double-array 2)]
  (dotimes [i 2] (aset cells i (double (+ a i))))
  (println "bindings" a more b (aget cells 1) #_ignored '(+ 1 2)))
(doseq [x [1 2] :let [y (* x x)] :when (> y 1)]
  (println "case" (case y (1 2) :low 4 :four :other) (if-let [z nil] z y)))
(unless false (println "macros" (string/upper-case "a1") (or nil 1 (throw (Exception.)))))
(println "caught" (try (/ 1 0) (catch ArithmeticException _ -1)) (for [x [1 2]] (inc x)))
(let [show #(println "short" (+ %1 %2))] (show 1 2))
