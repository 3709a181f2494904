(ns marbling
  "Paper marbling: follow the outlines of ink drops as the bath is worked (cm).")

(def drops
  [{:ink "indigo" :centre [10.0 12.0] :radius 4.0}
   {:ink "ochre" :centre [13.5 10.5] :radius 2.75}
   {:ink "madder" :centre [8.25 15.0] :radius 3.2}
   {:ink "sap" :centre [11.0 13.0] :radius 1.6}])

(def n-points 48)
(def tau (* 2 Math/PI))

(defn circle [{[cx cy] :centre r :radius}]
  (for [i (range n-points)
        :let [a (/ (* tau i) n-points)]]
    [(+ cx (* r (Math/cos a))) (+ cy (* r (Math/sin a)))]))

(defn push [{:keys [centre radius]} point]
  (let [[dx dy :as offset] (mapv - point centre)
        scale (Math/sqrt (inc (/ (* radius radius) (+ (* dx dx) (* dy dy)))))]
    (mapv #(+ %1 (* %2 scale)) centre offset)))

(defn comb [{:keys [first-tine pitch pull sharpness]} [x y]]
  (let [phase    (mod (- x first-tine) pitch)
        distance (min phase (- pitch phase))]
    [x (+ y (/ (* pull sharpness) (+ distance sharpness)))]))

(defn wave [{:keys [amplitude wavelength]} [x y]]
  (let [theta (+ (/ (* tau y) wavelength) 0.35)]
    [(+ x (* amplitude (Math/sin theta))) y]))

(defn swirl [{[cx cy] :centre :keys [ring travel]} [x y]]
  (let [dx    (- x cx)
        dy    (- y cy)
        h     (Math/hypot dx dy)
        fade  (Math/exp (/ (abs (- h ring)) -1.25))
        angle (/ (* travel fade) h)
        c     (Math/cos angle)
        s     (Math/sin angle)]
    [(- (+ cx (* c dx)) (* s dy))
     (+ cy (* s dx) (* c dy))]))

(defn work [point]
  (->> point
       (comb {:first-tine 11.3 :pitch 3.5 :pull 2.4 :sharpness 0.8})
       (wave {:amplitude 0.9 :wavelength 7.5})
       (swirl {:centre [12.0 14.0] :ring 3.0 :travel 2.2})))

(defn sum-over-edges [f outline]
  (reduce + (map f outline (rest (cycle outline)))))

(defn edge-length [outline]
  (sum-over-edges (fn [[x0 y0] [x1 y1]] (Math/hypot (- x1 x0) (- y1 y0))) outline))

(defn area [outline]
  (/ (sum-over-edges (fn [[x0 y0] [x1 y1]] (- (* x0 y1) (* x1 y0))) outline) 2))

(defn add-drop [bath blob]
  (-> (mapv #(update % :outline (partial mapv (partial push blob))) bath)
      (conj {:ink (:ink blob) :outline (circle blob)})))

(doseq [{:keys [ink outline]} (reduce add-drop [] drops)
        :let [worked (mapv work outline)
              before (edge-length outline)]
        [label value] [["dropped edge" before]
                       ["stretch" (/ (edge-length worked) before)]
                       ["area" (area worked)]
                       ["top" (apply max (map second worked))]]]
  (println (format "%s %s: %.10f" ink label value)))
