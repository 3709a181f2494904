(ns edition.rules
  "Everything that strict mode changes. The models are written once, against these rules.
  Sums and squares need no rule: `reduce +` and `*` are already plain."
  (:require [edition.portable-math :as portable])
  (:import (java.util Arrays)))

(set! *warn-on-reflection* true)

(defn- code-points ^ints [^String text]
  (.toArray (.codePoints text)))

(defn- by-code-point [a b]
  (Arrays/compare (code-points a) (code-points b)))

(def ordinary
  "What a Clojure programmer would write without thinking about other languages."
  {:exp #(Math/exp %)
   :log #(Math/log %)
   ;; Strings compare by UTF-16 unit, which is not code point order beyond U+FFFF.
   :sort-classes sort
   ;; Sums follow each map's own order: insertion while it is small, hash order once it grows.
   :order-counts identity
   :order-totals (fn [_columns totals] totals)
   :exact-splits? false})

(def strict
  "The rules under which every edition gives the same bits."
  {:exp portable/exp
   :log portable/log
   :sort-classes (partial sort by-code-point)
   :order-counts (partial into (sorted-map-by by-code-point))
   :order-totals (fn [columns totals] (map (partial find totals) columns))
   :exact-splits? true})

(defn of-mode [strict?]
  (if strict? strict ordinary))
