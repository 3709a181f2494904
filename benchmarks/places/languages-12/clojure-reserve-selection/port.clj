;; Choose nature reserves that between them hold every species, rare ones twice if possible.
(ns reserve-selection
  (:require [clojure.set :as set]))

(def sites
  [{:id :ashfen :cost 42 :species #{:bittern :otter :sundew :vole}}
   {:id :blackmoor :cost 31 :species #{:adder :curlew :sundew}}
   {:id :coldharbour :cost 55 :species #{:avocet :curlew :natterjack :otter :tern}}
   {:id :deepdale :cost 18 :species #{:dormouse :fritillary}}
   {:id :eastmarsh :cost 26 :species #{:avocet :bittern :vole}}
   {:id :foxheath :cost 37 :species #{:adder :fritillary :natterjack :nightjar}}
   {:id :greenholt :cost 23 :species #{:adder :dormouse :nightjar}}
   {:id :highcliff :cost 14 :species #{:chough :tern}}
   {:id :ironmere :cost 29 :species #{:curlew :otter :vole}}])

(def range-size (frequencies (mapcat :species sites)))

(defn rarity [species]
  (->> (sort species)
       (map #(/ 1.0 (range-size %)))
       (reduce +)))

(defn best-site [candidates wanted budget]
  (let [gain #(set/intersection (:species %) wanted)
        value #(/ (rarity (gain %)) (:cost %))]
    (->> candidates
         (filter #(<= (:cost %) budget))
         (filter (comp seq gain))
         (sort-by (juxt (comp - value) :id))
         first)))

(defn select-sites [budget]
  (loop [need (update-vals range-size #(if (= % 2) 2 1))
         chosen []
         left budget]
    (let [wanted (set (for [[s n] need :when (pos? n)] s))
          candidates (remove (set chosen) sites)]
      (if-let [best (best-site candidates wanted left)]
        (recur (reduce #(update %1 %2 dec) need (:species best))
               (conj chosen best)
               (- left (:cost best)))
        {:chosen chosen
         :left left
         :shortfall (reduce + (filter pos? (vals need)))}))))

(defn jaccard-distance [[a b]]
  (let [shared (count (set/intersection a b))
        either (count (set/union a b))]
    (- 1.0 (/ shared (double either)))))

(defn turnover [chosen]
  (let [pairs (partition 2 1 (map :species chosen))]
    (/ (reduce + (map jaccard-distance pairs))
       (count pairs))))

(doseq [budget [81 150 260]
        :let [{:keys [chosen left shortfall]} (select-sites budget)
              held (apply set/union (map :species chosen))]]
  (println (str "sites_" budget) (count chosen))
  (println (str "unspent_" budget) left)
  (println (str "shortfall_" budget) shortfall)
  (println (format "rarity_%d %.10f" budget (rarity held)))
  (println (format "turnover_%d %.11f" budget (turnover chosen))))
