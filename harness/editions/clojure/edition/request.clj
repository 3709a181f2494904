(ns edition.request
  "A request is the lines between one `begin` and its `end`."
  (:require [edition.errors :as errors]
            [edition.line :as line]
            [edition.samples :as samples]
            [edition.wire :as wire]))

(def ^:private kinds #{"param" "columns" "row" "step" "fact"})

(defn- requests [lines]
  (lazy-seq
   (when-let [[{:keys [kind names]} & more] (seq lines)]
     (errors/check (and (= kind "begin") (= 1 (count names)))
                   "a request must start with `begin WORKLOAD`")
     (let [[body [end & later]] (split-with (comp kinds :kind) more)]
       (errors/check end "the input stops before `end`")
       (errors/check (= "end" (:kind end)) "unexpected line `" (:kind end) "`")
       (cons {:workload (first names), :lines body} (requests later))))))

(defn read-all [[greeting & texts]]
  (errors/check (= greeting wire/greeting) "the input must start with `" wire/greeting "`")
  (requests (map line/parse texts)))

(defn lines-of [request & wanted]
  (filter (comp (set wanted) :kind) (:lines request)))

(defn- only-line [request kind]
  (let [found (lines-of request kind)]
    (errors/check (= 1 (count found)) "a request needs one `" kind "` line")
    (first found)))

(defn parameters [request]
  (only-line request "param"))

(defn strict? [request]
  (let [strict (line/integer (parameters request) :strict)]
    (errors/check (<= 0 strict 1) "strict must be 0 or 1")
    (= strict 1)))

(defn table
  "The data set, with NaN in its empty cells."
  [request]
  (let [rows (lines-of request "row")]
    (samples/of (line/texts (only-line request "columns") :names)
                (mapv #(line/numbers % :cells) rows)
                (mapv #(line/text % :label) rows))))
