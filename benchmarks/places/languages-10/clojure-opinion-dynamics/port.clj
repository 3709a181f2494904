(ns opinion-dynamics
  "Opinions in a village meeting, where people listen only to views near their own."
  (:require [clojure.math :refer [exp pow sqrt]]))

(def initial [-0.92 -0.71 -0.55 -0.38 -0.12 0.03 0.21 0.34 0.58 0.77 0.95])
(def stubbornness [0.6 0.1 0.25 0.05 0.15 0.3 0.1 0.2 0.05 0.35 0.7])
(def broadcast 0.45)
(def rounds 12)

(defn gap [a b]
  (abs (- a b)))

(defn mean [xs]
  (/ (reduce + xs) (count xs)))

(defn listen [own opinions reach airtime]
  (let [peers (for [x opinions
                    :let [d (gap x own)]
                    :when (< d reach)]
                [(- 1 (pow (/ d reach) 2)) x])
        voices (cond-> (vec peers)
                 (< (gap broadcast own) (* 2 reach)) (conj [airtime broadcast]))]
    (/ (reduce + (map (partial apply *) voices))
       (reduce + (map first voices)))))

(defn talk [reach opinions round]
  (let [airtime (* 0.8 (exp (/ round -5.0)))]
    (mapv (fn [s anchor own]
            (+ (* s anchor)
               (* (- 1 s) (listen own opinions reach airtime))))
          stubbornness initial opinions)))

(defn meeting [reach]
  (reduce (partial talk reach) initial (range rounds)))

(defn camps [opinions]
  (let [[lowest & others] (sort opinions)]
    (reduce (fn [groups x]
              (if (> (- x (peek (peek groups))) 0.15)
                (conj groups [x])
                (conj (pop groups) (conj (peek groups) x))))
            [[lowest]]
            others)))

(defn polarisation [groups]
  (let [blocs (map (juxt #(/ (count %) (count initial)) mean) groups)]
    (reduce + (for [[p a] blocs
                    [q b] blocs]
                (* (pow p 2.3) q (gap a b))))))

(doseq [[scenario reach] [["narrow" 0.25] ["middling" 0.45] ["wide" 0.8]]]
  (let [final (meeting reach)
        groups (camps final)
        centre (mean final)
        show #(println (format "%s_%s %.13f" scenario %1 %2))]
    (println (str scenario "_camps") (count groups))
    (show "mean" centre)
    (show "spread" (sqrt (mean (map #(pow (- % centre) 2) final))))
    (show "polarisation" (polarisation groups))
    (show "largest_move" (apply max (map gap final initial)))))
