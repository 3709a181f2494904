(ns hip-roof
  "Rafter lengths, cuts and materials for a hipped roof with two pitches (mm)."
  (:require [clojure.math :as m]))

(def building {:length 11400 :width 7300 :main-pitch 35.0 :end-pitch 42.5})
(def overhang 450)
(def ridge-thickness 38)
(def spacing 400)
(def stock [2400 3000 3600 4200 4800 5400])

(def tan-deg (comp m/tan m/to-radians))

(defn slope-length [run pitch]
  (/ run (m/cos (m/to-radians pitch))))

(defn hip-geometry [main-run end-run rise]
  (let [plan   (m/hypot main-run end-run)
        pitch  (m/atan2 rise plan)
        corner (m/atan2 main-run end-run)]
    (-> {:pitch   pitch
         :backing (m/atan (/ (m/sin pitch) (m/tan corner)))
         :cheek   (m/atan (* (m/cos pitch) (m/tan corner)))}
        (update-vals m/to-degrees)
        (assoc :length (m/hypot plan rise)))))

(defn jack-lengths [along run pitch]
  (for [k (range 1 (inc (long (quot along spacing))))
        :let [jack-run (/ (* run k spacing) along)]]
    (slope-length (+ jack-run overhang) pitch)))

(defn offcut [length]
  (let [needed (+ length 75)
        board  (first (drop-while #(< % needed) stock))]
    (- board length)))

(defn tile-courses [length & {:keys [max-gauge eaves] :or {max-gauge 345 eaves 290}}]
  (let [span (- length eaves)
        n    (long (m/ceil (/ span max-gauge)))]
    {:courses (inc n) :gauge (/ span n)}))

(defn metres-for-four-hips [lengths]
  (/ (* 4 (reduce + lengths)) 1000))

(defn report [{:keys [length width main-pitch end-pitch]}]
  (let [main-run   (/ (- width ridge-thickness) 2.0)
        rise       (* main-run (tan-deg main-pitch))
        end-run    (/ rise (tan-deg end-pitch))
        common     (slope-length (+ main-run overhang) main-pitch)
        hip        (hip-geometry main-run end-run rise)
        side-jacks (jack-lengths end-run main-run main-pitch)
        end-jacks  (jack-lengths main-run end-run end-pitch)
        jacks      (concat side-jacks end-jacks)
        tiling     (tile-courses common)]
    (doseq [[label value] [["rise" rise]
                           ["ridge" (- length (* 2 end-run))]
                           ["common rafter" common]
                           ["hip rafter" (:length hip)]
                           ["hip pitch" (:pitch hip)]
                           ["backing angle" (:backing hip)]
                           ["cheek cut" (:cheek hip)]
                           ["longest side jack" (last side-jacks)]
                           ["longest end jack" (last end-jacks)]
                           ["jack metres" (metres-for-four-hips jacks)]
                           ["offcut metres" (metres-for-four-hips (map offcut jacks))]
                           ["batten gauge" (:gauge tiling)]]]
      (println (format "%s: %.10f" label value)))
    (println "jacks:" (* 4 (count jacks)))
    (println "tile courses:" (:courses tiling))))

(report building)
