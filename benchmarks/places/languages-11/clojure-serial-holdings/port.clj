(ns serial-holdings
  "Read a library's journal holdings, find the gaps and plan the binding."
  (:require [clojure.string :as str]))

;; :thickness is in millimetres per issue; holdings are volume:issue ranges.
(def serials
  [{:title "Antiquary" :per-volume 4 :thickness 9
    :holdings "1:1-3:4,4:2-6:1,5:3-7:4,9:1"}
   {:title "Bookplate" :per-volume 12 :thickness 5
    :holdings "8:1-9:12,10:3-10:11,11:1-12:6,12:8"}
   {:title "Colophon" :per-volume 6 :thickness 7
    :holdings "21:4-23:6,23:5-24:2,25:1-26:6,26:6"}])

(def max-spine 45)

(defn issue-number [per-volume text]
  (let [[volume issue] (map parse-long (str/split text #":"))]
    (+ (* (dec volume) per-volume) (dec issue))))

(defn expand [{:keys [holdings per-volume]}]
  (for [part (str/split holdings #",")
        :let [ends (map (partial issue-number per-volume) (str/split part #"-"))]
        n    (range (first ends) (inc (last ends)))]
    n))

(defn gaps [held]
  (->> (partition 2 1 held)
       (map (fn [[a b]] (- b a 1)))
       (filter pos?)))

(defn complete-volumes [held per-volume]
  (->> held
       (map #(inc (quot % per-volume)))
       frequencies
       (keep (fn [[volume n]] (when (= n per-volume) volume)))))

(defn binding-cost [{:keys [per-volume thickness]} n-volumes]
  (let [spine (* per-volume thickness)
        parts (- (Math/floorDiv (long (- spine)) (long max-spine)))
        each  (+ (* 1850 parts) (* 12 spine))
        total (* each n-volumes)]
    (cond-> total
      (>= n-volumes 4) (- (quot (* total 15) 100)))))

(defn summary [serial]
  (let [copies  (expand serial)
        held    (into (sorted-set) copies)
        n-held  (count held)
        missing (gaps held)
        span    (reduce + n-held missing)
        volumes (complete-volumes held (:per-volume serial))]
    [["held" n-held]
     ["duplicates" (- (count copies) n-held)]
     ["longest gap" (apply max missing)]
     ["coverage" (format "%.10f" (/ (* 100.0 n-held) span))]
     ["complete volumes" (count volumes)]
     ["latest complete" (apply max volumes)]
     ["binding pence" (binding-cost serial (count volumes))]]))

(doseq [serial        serials
        [label value] (summary serial)]
  (println (str (:title serial) " " label ": " value)))
