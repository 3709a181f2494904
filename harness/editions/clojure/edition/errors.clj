(ns edition.errors
  "Refusing input that breaks the protocol, or that asks for what cannot be computed.")

(defn check [condition & reason]
  (when-not condition
    (throw (ex-info (apply str reason) {::bad-request true}))))

(defn bad-request? [failure]
  (::bad-request (ex-data failure)))
