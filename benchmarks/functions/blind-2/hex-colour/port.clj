(defn parse-colour [text]
  (when-let [[_ digits] (re-matches #"^#?([0-9a-fA-F]{6})$" text)]
    (mapv (fn [i]
            (Integer/parseInt (subs digits i (+ i 2)) 16))
          [0 2 4])))
