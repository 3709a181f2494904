(defn bracket-depth [text]
  (let [closer {\( \), \[ \], \{ \}}]
    (loop [[c & more] (seq text), stack (), deepest 0]
      (cond
        (nil? c) (if (empty? stack) deepest -1)
        (closer c) (recur more (conj stack (closer c)) (max deepest (inc (count stack))))
        (#{\) \] \}} c) (if (= c (peek stack)) (recur more (pop stack) deepest) -1)
        :else (recur more stack deepest)))))
