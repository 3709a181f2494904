(require '[clojure.string :as str])

(def programs ["3 4 + 12 * 5 -" "7 19 - 5 %" "9 dup * 4 swap - 3 +" "100 7 / 6 2 - *"])

(defn execute [[b a & below :as stack] token]
  (cond
    (= token "dup") (conj stack b)
    (re-matches #"\d+" token) (conj stack (Long/parseLong token))
    (= token "swap") (conj below b a)
    :else (conj below
                (case token
                  "+" (+ a b)
                  "-" (- a b)
                  "*" (* a b)
                  "/" (Math/floorDiv (long a) (long b))
                  "%" (mod a b)))))

(defn evaluate [program]
  (->> (str/split program #" ")
       (reduce execute ())
       first))

(let [results (mapv evaluate programs)
      checksum (reduce (fn [sum result] (+ (* sum 31) (Math/abs (long result)))) 0 results)]
  (doseq [[index result] (map-indexed vector results)]
    (println (str "result_" (inc index)) result))
  (println "checksum" checksum))
