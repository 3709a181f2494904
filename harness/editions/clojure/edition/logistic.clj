(ns edition.logistic
  "Softmax regression by gradient descent. A model's weights go by feature, then class."
  (:require [edition.samples :as samples]
            [edition.softmax :as softmax]))

(set! *warn-on-reflection* true)

(def ^:private ^:const keeps-log-finite 1e-12)

(defn untrained [rules train]
  (let [classes (softmax/classes-of rules (samples/labels train))
        zeros (double-array (count classes))]
    {:classes classes, :weights (mapv (constantly zeros) (:columns train)), :bias zeros}))

(defn- scores [{:keys [weights bias]} cells]
  (softmax/scores cells weights bias))

(defn predict [model cells]
  ((:classes model) (softmax/argmax (scores model cells))))

(defn training
  "What stays the same in every epoch."
  [rules train rate {:keys [classes]}]
  {:rules rules
   :rate rate
   :rows (samples/cells train)
   :targets (mapv (zipmap classes (range)) (samples/labels train))})

(defn- updated [model {:keys [rows rate]} errors]
  (let [descend #(softmax/descended %1 %2 rate (count rows))]
    (-> model
        (update :weights #(mapv descend % (softmax/weight-gradients rows errors)))
        (update :bias descend (softmax/bias-gradients errors)))))

(defn epoch
  "The model after one more epoch, and the values on the way to it, row by row."
  [{:keys [rules rows targets] :as training} model]
  (let [shifted (mapv #(softmax/shifted (scores model %)) rows)
        exponentials (mapv (partial softmax/each (:exp rules)) shifted)
        probabilities (mapv softmax/proportions exponentials)]
    {:shifted shifted
     :exponentials exponentials
     :probabilities probabilities
     :model (updated model training (mapv softmax/errors probabilities targets))}))

(defn loss
  "An epoch's loss, with what it asked of log and the answers."
  [{:keys [rules targets]} {:keys [probabilities]}]
  (let [likelihood (fn [^doubles row ^long target] (+ (aget row target) keeps-log-finite))
        likelihoods (double-array (mapv likelihood probabilities targets))
        logs (softmax/each (:log rules) likelihoods)]
    {:likelihoods likelihoods, :logs logs, :loss (softmax/loss logs)}))
