(defn busy-minutes [meetings]
  (->> meetings
       (filter (fn [[start end]] (< start end)))
       (sort-by vec)
       (reduce (fn [[total covered] [start end]]
                 (let [fresh (max 0 (- end (max start covered)))]
                   [(+ total fresh) end]))
               [0 0])
       first))
