(ns molar-mass
  "Parses chemical formulas and works out masses and a reaction's yield."
  (:require [clojure.string :as str]))

(def atomic-weight
  {"H" 1.00794, "C" 12.0107, "N" 14.0067, "O" 15.9994, "Al" 26.981538
   "P" 30.973762, "S" 32.065, "K" 39.0983, "Ca" 40.078, "Fe" 55.845})

(def compounds
  [["alum" "KAl(SO4)2.12H2O"]
   ["caffeine" "C8H10N4O2"]
   ["apatite" "Ca5(PO4)3OH"]
   ["prussian" "Fe4(Fe(CN)6)3"]
   ["mohr" "(NH4)2Fe(SO4)2.6H2O"]])

(def reactants
  [{:formula "Ca(OH)2" :coeff 3 :grams 41.0}
   {:formula "H3PO4" :coeff 2 :grams 33.5}])

(defn- multiplier [digits]
  (or (parse-long digits) 1))

(defn- add-scaled [atoms group factor]
  (merge-with + atoms (update-vals group #(* % factor))))

(defn- read-token [[top & below :as stack] [_ token digits]]
  (let [n (multiplier digits)]
    (case token
      "(" (cons {} stack)
      ")" (cons (add-scaled (first below) top n) (rest below))
      (cons (update top token (fnil + 0) n) below))))

(defn parse-unit [text]
  (->> (re-seq #"([A-Z][a-z]?|[()])(\d*)" text)
       (reduce read-token [{}])
       first))

(defn parse-formula [formula]
  (reduce (fn [atoms part]
            (let [[_ digits unit] (re-matches #"(\d*)(.*)" part)]
              (add-scaled atoms (parse-unit unit) (multiplier digits))))
          {}
          (str/split formula #"\.")))

(defn element-masses [atoms]
  (for [[element n] atoms]
    (* (atomic-weight element) n)))

(defn molar-mass [formula]
  (reduce + (element-masses (parse-formula formula))))

(defn top-two-percent [formula]
  (let [total (molar-mass formula)]
    (->> (element-masses (parse-formula formula))
         (map #(/ (* 100 %) total))
         (sort >)
         (take 2)
         (reduce +))))

(defn grams-per-extent [{:keys [formula coeff]}]
  (* coeff (molar-mass formula)))

(doseq [[label formula] compounds]
  (println label "atoms" (reduce + (vals (parse-formula formula))))
  (println label "mass" (format "%.8f" (molar-mass formula)))
  (println label "top two percent" (format "%.9f" (top-two-percent formula))))

(let [extent (apply min (map #(/ (:grams %) (grams-per-extent %)) reactants))
      unused (map #(- (:grams %) (* extent (grams-per-extent %))) reactants)
      product (* 0.87 extent (molar-mass "Ca3(PO4)2"))]
  (println "extent" (format "%.11f" extent))
  (println "left over" (format "%.10f" (reduce + unused)))
  (println "product" (format "%.10f" product)))
