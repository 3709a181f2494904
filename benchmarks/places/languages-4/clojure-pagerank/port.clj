(ns port
  (:require [clojure.string :as str]))

(def links
  (sorted-map "about" ["home" "team"]
              "blog" ["home" "post" "shop"]
              "cart" ["shop" "terms"]
              "home" ["about" "blog" "shop"]
              "post" ["blog" "shop" "team" "home"]
              "shop" ["cart" "home"]
              "team" ["about"]
              "terms" []))

(def damping 0.85)

(defn uniform [mass]
  (zipmap (keys links) (repeat (/ mass (count links)))))

(defn step [rank]
  (let [dangling (reduce + (for [[page out] links :when (empty? out)] (rank page)))
        base (uniform (+ (- 1 damping) (* damping dangling)))
        shares (for [[page out] links, target out]
                 {target (/ (* damping (rank page)) (count out))})]
    (apply merge-with + base shares)))

(defn distance [a b]
  (reduce + (map #(abs (- (a %) (b %))) (keys links))))

(defn pagerank [tolerance]
  (loop [rank (uniform 1.0), rounds 1]
    (let [updated (step rank)]
      (if (or (< (distance updated rank) tolerance) (= rounds 200))
        [updated rounds]
        (recur updated (inc rounds))))))

(let [[rank rounds] (pagerank 1e-6)
      inbound (frequencies (mapcat val links))]
  (doseq [page (keys links)]
    (println page "rank:" (rank page))
    (println page "inbound:" (get inbound page 0)))
  (println "rounds:" rounds)
  (println "top:" (->> (keys rank) (sort-by rank >) (take 3) (str/join ",")))
  (println "concentration:" (reduce + (map #(* % %) (vals rank)))))
