(defn curve [x]
  (+ (* (Math/exp (* -0.4 x)) (Math/sin (* 2.3 x)))
     (* 0.15 x)))

(defn trapezoid [f a b n]
  (let [h (/ (- b a) n)
        inner (->> (range 1 n)
                   (map #(f (+ a (* % h))))
                   (reduce +))]
    (* h (+ inner (/ (+ (f a) (f b)) 2)))))

(defn simpson [f a b n]
  (let [h (/ (- b a) n)
        inner (reduce + (for [i (range 1 n)
                              :let [weight (if (odd? i) 4 2)]]
                          (* weight (f (+ a (* i h))))))]
    (/ (* h (+ (f a) inner (f b))) 3)))

(defn show [label value]
  (println label (format "%.9f" value)))

(let [coarse (trapezoid curve 0.3 3.7 10)
      fine (trapezoid curve 0.3 3.7 20)]
  (show "coarse" coarse)
  (show "fine" fine)
  (show "richardson" (+ fine (/ (- fine coarse) 3)))
  (show "simpson" (simpson curve 0.3 3.7 16)))
