(ns voice-leading
  "Checks the part writing of a four-voice chorale phrase."
  (:require [clojure.string :as str]))

(def voices
  [[:bass "G2 G3 E3 F#3 G3 D3 E3 C3 D3 Bb2 C3 D3 G2"]
   [:tenor "B3 B3 C4 A3 G3 A3 B3 C4 A3 Bb3 G3 F#3 G3"]
   [:alto "D4 D4 E4 D4 D4 F#4 G4 E4 F#4 F4 Eb4 C4 B3"]
   [:soprano "G4 G4 G4 A4 B4 D5 B4 A4 D5 D5 C5 A4 G4"]])

(def letter->semitone (zipmap "CDEFGAB" [0 2 4 5 7 9 11]))
(def accidental->shift {\# 1, \b -1})
(def perfect? #{0 7})

(defn note->midi [note]
  (let [octave (Character/getNumericValue (last note))
        shift (reduce + (keep accidental->shift note))]
    (+ (* 12 (inc octave))
       (letter->semitone (first note))
       shift)))

(defn parse-line [text]
  (mapv note->midi (str/split text #"\s+")))

(defn moves [line]
  (map - (rest line) line))

(defn pairs [coll]
  (for [[a & more] (take-while seq (iterate rest coll))
        b more]
    [a b]))

(defn motion [low high gap]
  (cond
    (or (zero? low) (zero? high)) :oblique
    (neg? (* low high)) :contrary
    (not= low high) :similar
    (perfect? (mod gap 12)) :forbidden
    :else :parallel))

(defn motions [[lower upper]]
  (map motion (moves lower) (moves upper) (map - upper lower)))

(defn interval-classes [chord]
  (let [classes (into (sorted-set) (map #(mod % 12)) chord)]
    (for [[a b] (pairs (seq classes))
          :let [span (- b a)]]
      (min span (- 12 span)))))

(defn report-voice [voice line]
  (let [sizes (map abs (moves line))]
    (println (name voice) "top" (apply max line))
    (println (name voice) "travel" (reduce + sizes))
    (println (name voice) "leaps" (count (filter #(> % 2) sizes)))))

(let [lines (map (comp parse-line second) voices)
      kinds (frequencies (mapcat motions (pairs lines)))
      chords (apply map vector lines)
      class-counts (frequencies (mapcat interval-classes chords))]
  (dorun (map report-voice (map first voices) lines))
  (doseq [kind [:oblique :contrary :similar :parallel :forbidden]]
    (println (name kind) (get kinds kind 0)))
  (doseq [size (range 1 7)]
    (println "interval class" size "count" (get class-counts size 0))))
