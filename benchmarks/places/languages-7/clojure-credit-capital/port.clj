(ns credit-capital
  "Risk-weighted assets of a corporate loan book, after the Basel ratings-based formula."
  (:require [clojure.math :refer [PI exp log pow sqrt]]))

(def default-rate {:A 0.0002 :BBB 0.0027 :BB 0.0115 :B 0.048})

(def loans
  (map #(zipmap [:borrower :sector :grade :drawn :limit :collateral :years :sales] %)
       [["alder" "industry" :BBB 420.0 600.0 150.0 3.5 180.0]
        ["birch" "retail" :BB 135.0 150.0 40.0 0.5 22.0]
        ["cedar" "energy" :A 800.0 1250.0 0.0 7.0 940.0]
        ["damson" "retail" :B 64.0 60.0 95.0 2.0 3.5]
        ["elm" "industry" :BB 275.0 340.0 210.0 4.25 41.0]]))

(defn clamp [x lo hi] (-> x (max lo) (min hi)))

(defn normal-pdf [x]
  (/ (exp (* -0.5 x x)) (sqrt (* 2 PI))))

(defn normal-cdf [x]
  (let [terms (reductions (fn [term k] (/ (* term x x) k)) x (range 3 200 2))]
    (+ 0.5 (* (normal-pdf x) (reduce + terms)))))

(defn normal-quantile [p]
  (let [newton-step #(- % (/ (- (normal-cdf %) p) (normal-pdf %)))]
    (nth (iterate newton-step 0.0) 20)))

(defn exposure [{:keys [drawn limit]}]
  (+ drawn (* 0.75 (max (- limit drawn) 0.0))))

(defn loss-given-default [ead collateral]
  (let [secured (min (/ (* collateral 0.6) ead) 1.0)]
    (+ (* 0.2 secured) (* 0.45 (- 1 secured)))))

(defn correlation [pd sales]
  (let [weight (/ (- 1 (exp (* -50 pd))) (- 1 (exp -50)))
        size-relief (* 0.04 (- 1 (/ (- (clamp sales 5.0 50.0) 5) 45)))]
    (- (+ (* 0.12 weight) (* 0.24 (- 1 weight))) size-relief)))

(defn capital-rate [pd lgd rho years]
  (let [shifted (+ (normal-quantile pd) (* (sqrt rho) (normal-quantile 0.999)))
        stressed (normal-cdf (/ shifted (sqrt (- 1 rho))))
        b (pow (- 0.11852 (* 0.05478 (log pd))) 2)
        maturity (clamp years 1.0 5.0)]
    (/ (* lgd (- stressed pd) (inc (* (- maturity 2.5) b)))
       (- 1 (* 1.5 b)))))

(defn assess [{:keys [grade collateral years sales] :as loan}]
  (let [pd (max (default-rate grade) 0.0005)
        ead (exposure loan)
        lgd (loss-given-default ead collateral)]
    (assoc loan
           :lgd lgd
           :loss (* pd lgd ead)
           :rwa (* 12.5 ead (capital-rate pd lgd (correlation pd sales) years)))))

(let [book (map assess loans)
      by-sector (apply merge-with + (sorted-map) (for [{:keys [sector rwa]} book] {sector rwa}))
      total (reduce + (vals by-sector))
      expected-loss (reduce + (map :loss book))
      shortfall (max (- expected-loss 2.1) 0.0)]
  (doseq [{:keys [borrower lgd rwa]} book]
    (printf "%s_lgd %.10f%n" borrower lgd)
    (printf "%s_rwa %.8f%n" borrower rwa))
  (doseq [[sector rwa] by-sector]
    (printf "sector_%s %.8f%n" sector rwa))
  (printf "expected_loss %.10f%n" expected-loss)
  (printf "concentration %.10f%n" (reduce + (map #(pow (/ % total) 2) (vals by-sector))))
  (printf "capital_ratio %.10f%n" (/ (- 152.0 shortfall) total))
  (flush))
