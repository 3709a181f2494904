(ns edition.recipes
  "The candidates of a model search: each is a :kind of model, with its settings."
  (:require [edition.basis :as basis]
            [edition.errors :as errors]
            [edition.line :as line]
            [edition.logistic :as logistic]
            [edition.logistic-steps :as logistic-steps]
            [edition.tree :as tree]
            [edition.tree-steps :as tree-steps]))

(defn- of-kind [parameters width kind]
  (case kind
    "softmax" (for [text (line/texts parameters :bases)
                    rate (line/numbers parameters :rates)]
                {:kind kind
                 :basis (basis/parse text width)
                 :rate rate
                 :epochs (line/at-least 2 parameters :epochs)})
    "tree" (for [depth-limit (line/all-at-least 0 parameters :depths)]
             {:kind kind, :depth-limit depth-limit})
    (errors/refuse "unknown model " kind)))

(defn grid
  "Every recipe that the parameters allow, for data with `width` columns."
  [parameters width]
  (let [recipes (vec (mapcat (partial of-kind parameters width) (line/texts parameters :models)))]
    (errors/check (seq recipes) "there are no candidates")
    recipes))

(defmulti fit!
  "Trains and records a model, and returns a function from a row's cells to its label.
  `in-detail?` adds what a replay needs to check the training."
  (fn [recipe _rules _step _train _in-detail?] (:kind recipe)))

(defmethod fit! "tree" [{:keys [depth-limit]} rules step train _in-detail?]
  (let [root (tree/grow rules train depth-limit)]
    (tree-steps/tree! step (:columns train) root)
    (partial tree/predict root)))

(defmethod fit! "softmax" [{:keys [basis] :as recipe} rules step train in-detail?]
  (let [epoch! (if in-detail? logistic-steps/first-two! (constantly nil))
        model (logistic-steps/train! rules step (basis/apply-to basis train) recipe epoch!)]
    #(logistic/predict model (basis/features basis %))))
