(ns edition.random
  "Seeded draws. A generator is mutable, so nothing here is lazy."
  (:import (java.util ArrayList Collection Collections Random)))

(set! *warn-on-reflection* true)

(defn generator [seed]
  (Random. seed))

(defn draws [^Random generator bounds]
  (mapv #(.nextInt generator (int %)) bounds))

(defn shuffled
  "0 .. size-1 in random order. clojure.core/shuffle takes no generator."
  [generator size]
  (let [indices (ArrayList. ^Collection (range size))]
    (Collections/shuffle indices generator)
    (vec indices)))
