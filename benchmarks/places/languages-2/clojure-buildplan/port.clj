(ns port
  (:require [clojure.string :as str]))

(def tasks
  [{:id :survey :guess [2 3 6] :crew 2 :needs #{}}
   {:id :permit :guess [4 8 15] :crew 1 :needs #{}}
   {:id :dig :guess [3 4 8] :crew 4 :needs #{:survey}}
   {:id :base :guess [4 6 9] :crew 5 :needs #{:dig :permit}}
   {:id :frame :guess [7 10 17] :crew 6 :needs #{:base}}
   {:id :drains :guess [2 5 7] :crew 3 :needs #{:dig}}
   {:id :roof :guess [4 5 10] :crew 4 :needs #{:frame}}
   {:id :wiring :guess [3 4 5] :crew 2 :needs #{:frame}}
   {:id :pipes :guess [2 3 7] :crew 3 :needs #{:frame :drains}}
   {:id :finish :guess [5 8 13] :crew 5 :needs #{:roof :wiring :pipes}}])

(defn duration [{[low likely high] :guess}]
  (quot (+ low (* 4 likely) high 5) 6))

(defn variance [{[low _ high] :guess}]
  (Math/pow (/ (- high low) 6.0) 2))

(defn forward-pass [tasks]
  (reduce (fn [plan {:keys [id needs] :as task}]
            (let [start (reduce max 0 (map (comp :end plan) needs))]
              (assoc plan id (assoc task :start start :end (+ start (duration task))))))
          {}
          tasks))

(defn backward-pass [plan span]
  (reduce (fn [plan {:keys [id] :as task}]
            (let [followers (filter #(contains? (:needs %) id) (vals plan))
                  deadline (reduce min span (map :latest followers))]
              (assoc-in plan [id :latest] (- deadline (duration task)))))
          plan
          (rseq tasks)))

(defn slack [{:keys [start latest]}]
  (- latest start))

(defn crew-load [schedule span]
  (reduce (fn [totals [day crew]] (update totals day + crew))
          (vec (repeat span 0))
          (for [{:keys [start end crew]} schedule
                day (range start end)]
            [day crew])))

(let [early (forward-pass tasks)
      span (apply max (map :end (vals early)))
      schedule (map (comp (backward-pass early span) :id) tasks)
      critical (filter (comp zero? slack) schedule)
      sigma (Math/sqrt (transduce (map variance) + critical))
      crews (crew-load schedule span)
      mean-crew (double (/ (reduce + crews) span))
      churn (->> (partition 2 1 crews)
                 (map (fn [[a b]] (abs (- b a))))
                 (reduce +))]
  (doseq [task schedule]
    (println (name (:id task)) "start" (:start task) "slack" (slack task)))
  (println "span" span)
  (println "critical" (str/join ">" (map (comp name :id) critical)))
  (println (format "sigma %.6f" sigma))
  (println "peak crew" (apply max crews))
  (println (format "mean crew %.6f" mean-crew))
  (println "churn" churn))
