(def links
  {:home [:blog :docs :shop], :blog [:home :docs], :docs [:faq],
   :shop [:home :faq :blog], :faq []})

(def damping 0.85)

(defn step [ranks]
  (let [stranded (->> (keys links)
                      (filter (comp empty? links))
                      (map ranks)
                      (reduce +))
        base (/ (+ (- 1 damping) (* damping stranded)) (count ranks))
        shares (for [[page targets] links
                     target targets]
                 [target (/ (* damping (ranks page)) (count targets))])]
    (reduce (fn [following [target share]] (update following target + share))
            (zipmap (keys links) (repeat base))
            shares)))

(let [start (zipmap (keys links) (repeat (/ 1.0 (count links))))
      ranks (nth (iterate step start) 8)
      after (step ranks)
      drift (->> (merge-with - after ranks)
                 vals
                 (map #(Math/abs (double %)))
                 (reduce +))]
  (doseq [[page rank] (sort-by val > ranks)]
    (println (name page) (format "%.9f" rank)))
  (println "drift" (format "%.9f" drift)))
