;; How far off each light is raised, from its flash pattern, its height and the haze.
(ns lighthouse-range
  (:require [clojure.math :as math]
            [clojure.string :as str]))

(def eye-height 9.0)

;; Patterns give seconds lit and (dark).
(def lights
  [{:id "skerry" :elevation 23.0 :peak 42000.0 :pattern "0.3+(1.7)+0.3+(7.7)"}
   {:id "headland" :elevation 71.0 :peak 610000.0 :pattern "0.15+(4.85)"}
   {:id "mole" :elevation 8.0 :peak 900.0 :pattern "2+(1)+0.5+(1)+0.8+(6.7)"}])

(def weathers [["haze" 3.5] ["clear" 22.0]])

(defn unwrap [part]
  (subs part 1 (dec (count part))))

(defn phases [pattern]
  (let [parts (str/split pattern #"\+")
        eclipse? #(str/starts-with? % "(")]
    {:lit (map parse-double (remove eclipse? parts))
     :dark (map (comp parse-double unwrap) (filter eclipse? parts))}))

(defn duty [{:keys [lit dark]}]
  (let [on (apply + lit)
        off (apply + dark)]
    (/ on (+ on off))))

(defn effective-intensity [peak lit]
  (let [flash (apply min lit)]
    (/ (* peak flash) (+ 0.2 flash))))

(defn luminous-range [candela visibility]
  (let [extinction (/ (- (math/log 0.05)) visibility)
        target (math/log (/ candela 0.686))
        improve (fn [miles]
                  (let [excess (- (+ (* 2 (math/log miles)) (* extinction miles)) target)]
                    (- miles (/ excess (+ (/ 2 miles) extinction)))))]
    (-> (iterate improve 1.0)
        (nth 25))))

(defn geographic-range [elevation]
  (* 2.03 (+ (math/sqrt elevation) (math/sqrt eye-height))))

(defn assess [{:keys [elevation peak pattern] :as light}]
  (let [timing (phases pattern)
        candela (effective-intensity peak (:lit timing))
        horizon (geographic-range elevation)]
    (assoc light
           :duty (duty timing)
           :nominal (luminous-range candela 10.0)
           :raised (for [[weather visibility] weathers]
                     [weather (min (luminous-range candela visibility) horizon)]))))

(let [assessed (map assess lights)
      charted (map #(long (math/rint (:nominal %))) assessed)]
  (doseq [{:keys [id nominal raised] :as light} assessed]
    (println (format "%s_duty %.12f" id (:duty light)))
    (println (format "%s_nominal %.10f" id nominal))
    (doseq [[weather miles] raised]
      (println (format "%s_%s %.10f" id weather miles))))
  (println "charted_total" (reduce + charted)))
