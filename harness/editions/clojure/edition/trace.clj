(ns edition.trace
  "Writes the lines of a response to *out*. Fields come as [field value field value ...]."
  (:require [clojure.string :as str]
            [edition.wire :as wire]))

(set! *warn-on-reflection* true)

(defn line [& words]
  (.write *out* (str (str/join " " words) "\n")))

(defn record [kind record-name fields]
  (apply line kind record-name (for [[field value] (partition 2 fields)]
                                 (str (name field) "=" (wire/encode value)))))

(def step (partial record "step"))

(def fact (partial record "fact"))
