;; Calls one function for `harness probe`, as harness/functions/wire.py describes.
;; Usage: clojure caller.clj (FILE | NAMESPACE) FUNCTION
(ns harness-caller
  (:require [clojure.string :as string])
  (:import [java.util HexFormat]))

(defn- read-value [^java.util.Iterator tokens]
  (let [token (.next tokens)
        ^String more (subs token 1)
        items (fn [each] (vec (repeatedly (* each (Long/parseLong more)) #(read-value tokens))))
        entries (fn [as-key] (into {} (for [[k v] (partition 2 (items 2))] [(as-key k) v])))]
    (case (first token)
      (\l \L) (items 1)
      \m (entries identity)
      \M (entries keyword)
      \d (Double/longBitsToDouble (Long/parseUnsignedLong more 16))
      \s (String. (.parseHex (HexFormat/of) more) "UTF-8")
      \i (Long/parseLong more)
      \t true
      \f false
      \n nil)))

(defn- written [value]
  (let [opened (fn [kind items] (string/join " " (cons (str kind (count value)) (map written items))))]
    (cond
      (nil? value) "n"
      (boolean? value) (if value "t" "f")
      (integer? value) (str "i" value)
      (number? value) (format "d%016x" (Double/doubleToRawLongBits (double value)))
      (string? value) (str "s" (.formatHex (HexFormat/of) (.getBytes ^String value "UTF-8")))
      (ident? value) (written (name value))
      (instance? java.util.Map value) (opened "m" (mapcat (juxt key val) value))
      (seqable? value) (opened (if (set? value) "L" "l") value)
      :else (written (str value)))))

(defn- rejection [error]
  (let [{:keys [cause via]} (Throwable->map error)]
    (str "e" (subs (written (str (:type (last via)) ": " cause)) 1))))

(defn- say [answer]
  (print (str "\n@harness " answer "\n"))
  (flush))

(defn- loaded [where function]
  (let [known (set (all-ns))]
    (binding [*ns* (the-ns 'user) *command-line-args* nil]
      (if (.isFile (java.io.File. ^String where)) (load-file where) (require (symbol where))))
    (or (->> (concat [(find-ns (symbol where))] (remove known (all-ns)) [(the-ns 'user)])
             (filter some?)
             (some #(let [found (ns-resolve % (symbol function))]
                      (when (and (var? found) (= % (:ns (meta found)))) found))))
        (throw (Exception. (str "it defines no function called " function))))))

(when-let [called (try (apply loaded *command-line-args*)
                       (catch Throwable error (say (rejection error))))]
  (say "l0")
  (doseq [line (line-seq (java.io.BufferedReader. *in*))]
    (say (try (written (apply called (read-value (.iterator ^Iterable (string/split line #" ")))))
              (catch Throwable error (rejection error))))))
(shutdown-agents)
