(ns harness.watch
  "What rewritten code calls. `common/sources.py` has the plan that it follows."
  (:require [clojure.java.io :as io]
            [clojure.string :as string]))

(defn- file ^java.io.File [name] (io/file (System/getenv "HARNESS_WATCH") name))
(defn- lines [name] (when (.exists (file name)) (string/split-lines (slurp (file name)))))

(let [[points most start start-count longest each] (map read-string (string/split (first (lines "limits")) #" "))]
  (def ^:private limits {:most most :start [start start-count] :longest longest :each each})
  (def ^:private left (long-array [(if (neg? start) most 0)]))
  (def ^:private counts (long-array points))
  (def ^:private passes (long-array points))
  (def ^:private spent (long-array points))
  (def ^:private sums (double-array points))
  (def ^:private grafts (object-array points))
  (def ^:private always-logged (boolean-array points)))
(def ^:private log (java.io.FileOutputStream. (file "log-0") true))
(def ^:private blocks (java.io.FileOutputStream. (file "blocks-0") true))

(defn- write [^java.io.OutputStream stream & parts]
  (.write stream (.getBytes (str (string/join "," parts) ",\n") "UTF-8")))

(defn- add [^longs array place amount] (aset array (int place) (+ (aget array (int place)) (long amount))))

(defn- shown
  "A lazy sequence is not looked into, since that would compute it."
  [point value]
  (let [kind (cond (map? value) "map" (set? value) "set" :else "list")
        one #(if (map? value) (str "[" (shown point (key %)) "," (shown point (val %)) "]") (shown point %))]
    (cond
      (nil? value) "null"
      (or (integer? value) (boolean? value)) (str value)
      (number? value) (str (double value))
      (keyword? value) (shown point (name value))
      (or (string? value) (char? value)) (str \" (string/escape (str value) {\" "\\\"" \\ "\\\\"}) \")
      (not (or (and (coll? value) (counted? value)) (.isArray (class value)))) "[\"object\",0,null]"
      (> (add spent point (count value)) 10000) (str "[\"" kind "\",0,null]")
      :else (str "[\"" kind "\",0,[" (string/join "," (map one value)) "]]"))))

(defn note [point value]
  (when-let [more (when (<= (add passes point 1) (:each limits)) (add left 0 -1))]
    (when (or (>= more 0) (aget ^booleans always-logged (int point))) (write log point (shown point value)))
    (when (and (zero? more) (>= (first (:start limits)) 0)) (.halt (Runtime/getRuntime) 0))))

(defn eager
  "A short lazy sequence is computed here, where the other side computes it too."
  [point value]
  (note point (if (and (seq? value) (< (bounded-count 300 value) 300)) (vec value) value))
  value)

(defmacro part
  "A macro, so that the value keeps the type that the compiler knows it by."
  [point form]
  `(let [value# ~form] (note ~point value#) value#))

(defn- grafted [value ^String line]
  (cond
    (or (nil? line) (= line "-")) value
    (.startsWith line "\"") (cond (keyword? value) (keyword (subs line 1)) (string? value) (subs line 1) :else value)
    (boolean? value) (not= line "0")
    (number? value) (cond-> (read-string line) (float? value) double)
    :else value))

(defn step [point own]
  (let [at (int point)
        ^objects grafts grafts
        ^doubles sums sums
        runs (add counts at 1)
        _ (when (= runs 1)
            (aset grafts at (vec (lines (str point ".step"))))
            (aset ^booleans always-logged at (.exists (file (str point ".only")))))
        value (grafted own (get (aget grafts at) (dec runs)))]
    (note point value)
    (aset sums at (+ (aget sums at) (double (cond (number? value) value (true? value) 1 :else 0))))
    (when (or (< runs 32) (zero? (rem runs (max 32 (quot (Long/highestOneBit runs) 256)))))
      (write blocks point runs (aget sums at))
      (aset sums at 0.0))
    (when (> runs (:longest limits)) (.halt (Runtime/getRuntime) 1))
    (when (= [point runs] (:start limits))
      (write log -1 (str "[" (string/join "," counts) "]"))
      (aset ^longs left 0 (long (:most limits))))
    value))
