(ns port
  "Rank a league with a Bradley-Terry model that includes home advantage."
  (:require [clojure.math :as math]
            [clojure.string :as str]))

(def prior-games 2.0)
(def rounds 60)

(defn sum [xs] (reduce + xs))
(defn mean [xs] (/ (sum xs) (count xs)))

(defn parse-match [line]
  (let [[home away home-goals away-goals] (str/split line #",")
        margin (- (parse-long home-goals) (parse-long away-goals))]
    {:home home
     :away away
     :score (cond (pos? margin) 1.0 (neg? margin) 0.0 :else 0.5)}))

(def matches (->> (slurp "matches.csv") str/split-lines rest (mapv parse-match)))

(def points
  (apply merge-with + (for [{:keys [home away score]} matches]
                        {home score, away (- 1 score)})))

(def home-points (sum (map :score matches)))

(defn pair-total [strength advantage {:keys [home away]}]
  (+ (* advantage (strength home)) (strength away)))

(defn exposures [strength advantage]
  (reduce (fn [acc {:keys [home away] :as match}]
            (let [total (pair-total strength advantage match)]
              (-> acc
                  (update home + (/ advantage total))
                  (update away + (/ total)))))
          (update-vals strength #(/ prior-games (inc %)))
          matches))

(defn improve [{:keys [strength advantage]}]
  (let [updated (merge-with /
                            (update-vals points #(+ % (/ prior-games 2)))
                            (exposures strength advantage))
        home-exposure (sum (for [match matches]
                             (/ (updated (:home match))
                                (pair-total updated advantage match))))]
    {:strength updated
     :advantage (/ home-points home-exposure)}))

(defn home-win-probability [{:keys [strength advantage]} match]
  (/ (* advantage (strength (:home match)))
     (pair-total strength advantage match)))

(defn log-likelihood [score p]
  (+ (* score (math/log p)) (* (- 1 score) (math/log (- 1 p)))))

(let [start {:strength (update-vals points (constantly 1.0)) :advantage 1.0}
      {:keys [strength advantage] :as model} (nth (iterate improve start) rounds)
      scores (map :score matches)
      probs (map (partial home-win-probability model) matches)
      centre (math/exp (mean (map math/log (vals strength))))]
  (doseq [[team s] (sort-by key strength)]
    (println (str "strength_" team) s)
    (println (str "rating_" team) (+ 1500 (* 400 (math/log10 (/ s centre))))))
  (println "home_advantage" advantage)
  (println "log_likelihood" (sum (map log-likelihood scores probs)))
  (println "brier" (mean (map #(math/pow (- %1 %2) 2) scores probs))))
