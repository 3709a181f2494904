(ns balanced-field
  "Decision speed and balanced field length of a twin jet.")

(def g 9.80665)
(def wing-area 92.5)
(def engine-thrust 82000.0)

(defrecord Departure [id mass rho slope mu-brake])

(def departures
  [(->Departure "coastal" 47500 1.225 0.0 0.38)
   (->Departure "plateau" 45200 1.006 0.7 0.36)
   (->Departure "wet" 49800 1.19 -0.4 0.24)])

(defn square [x] (* x x))

(defn configuration [departure phase]
  (case phase
    :all-engines {:engines 2 :cl 0.62 :cd 0.071 :mu 0.02}
    :engine-out {:engines 1 :cl 0.62 :cd 0.071 :mu 0.02}
    :braking {:engines 0 :cl 0.1 :cd 0.14 :mu (:mu-brake departure)}))

(defn acceleration [{:keys [mass rho slope] :as departure} phase v]
  (let [{:keys [engines cl cd mu]} (configuration departure phase)
        q-area (* 0.5 rho v v wing-area)
        lapse (Math/pow (/ rho 1.225) 0.8)
        thrust (* engines engine-thrust lapse (- 1 (* 0.0021 v)))
        friction (* mu (- (* mass g) (* q-area cl)))]
    (- (/ (- thrust (* q-area cd) friction) mass)
       (* g (Math/sin (Math/toRadians slope))))))

(defn roll [departure phase from to]
  (let [dv (/ (- to from) 40)]
    (reduce + (for [i (range 40)
                    :let [v (+ from (* (+ i 0.5) dv))]]
                (/ (* v dv) (acceleration departure phase v))))))

(defn liftoff-speed [{:keys [mass rho]}]
  (* 1.12 (Math/sqrt (/ (* 2 mass g) (* rho wing-area 2.05)))))

(defn go-and-stop [departure v1]
  (let [v-lof (liftoff-speed departure)
        start (roll departure :all-engines 0.0 v1)
        radius (/ (square v-lof) (* 0.15 g))
        airborne (Math/sqrt (- (square radius) (square (- radius 10.7))))]
    [(+ start (roll departure :engine-out v1 v-lof) airborne)
     (+ start (* 2.0 v1) (roll departure :braking v1 0.0))]))

(defn decision-speed [departure]
  (loop [low 20.0, high (double (liftoff-speed departure)), remaining 45]
    (let [mid (/ (+ low high) 2.0)]
      (cond
        (zero? remaining) mid
        (apply > (go-and-stop departure mid)) (recur mid high (dec remaining))
        :else (recur low mid (dec remaining))))))

(defn knots [speed] (/ speed 0.514444))

(doseq [departure departures
        :let [v-lof (liftoff-speed departure)
              v1 (decision-speed departure)]
        [label value] [["liftoff_kt" (knots v-lof)]
                       ["v1_kt" (knots v1)]
                       ["all_engine_roll" (roll departure :all-engines 0.0 v-lof)]
                       ["field_length" (apply max (go-and-stop departure v1))]]]
  (println (format "%s_%s %.8f" (:id departure) label value)))
