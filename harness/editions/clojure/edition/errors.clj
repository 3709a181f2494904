(ns edition.errors
  "Refusing input that breaks the protocol, or that asks for what cannot be computed.")

(defn refuse [& reason]
  (throw (ex-info (apply str reason) {::bad-request true})))

(defn check [condition & reason]
  (when-not condition
    (apply refuse reason)))

(defn bad-request? [failure]
  (::bad-request (ex-data failure)))
