;; Runs a script once for each job. `prove/screening/batches.py` has their form.
(ns harness.batch (:require [clojure.string :as string]))

;; Compiling takes far longer than running, so a form is compiled only if its text is new.
(def compiled (atom {}))

(defn run [file]
  (binding [*ns* (create-ns 'user) *command-line-args* (next *command-line-args*)
            *unchecked-math* false *warn-on-reflection* false]
    (let [reader (clojure.lang.LineNumberingPushbackReader. (java.io.StringReader. (slurp file)))]
      (with-out-str
        (loop []
          (let [[form text] (read+string {:eof ::end :read-cond :allow} reader)
                text [*ns* text]]
            (when-not (= form ::end)
              (if (and (seq? form) (re-matches #"ns|do|set!|def(record|type|protocol)" (str (first form))))
                (when-not (and (@compiled text) (re-find #"^def" (str (first form))))
                  (eval form)
                  (swap! compiled assoc text true))
                ((or (@compiled text)
                     (doto (eval (list 'fn [] form)) (->> (swap! compiled assoc text))))))
              (recur))))))))

(defn swap-texts [[text file]]
  (when file
    (let [old (slurp file)]
      (spit file (slurp text))
      (spit text old))))

(defn load-anew
  "`require` would find the namespace of this file loaded already."
  [file script]
  (when (and file (not= file (.getCanonicalPath (java.io.File. ^String script))))
    (run file)))

(let [script (first *command-line-args*)
      jobs (string/split-lines (slurp (str (System/getenv "HARNESS_BATCH") "/jobs")))
      limit (atom Integer/MAX_VALUE)]
  (doseq [[number job] (map-indexed vector jobs)]
    (let [printed (promise)
          start (System/currentTimeMillis)
          [text file :as files] (rest (string/split job #"\t"))
          work #(do (load-anew file script) (run (or (when-not file text) script)))
          thread (Thread. ^Runnable (bound-fn [] (deliver printed (try (work) (catch Throwable _ (char 21))))))]
      (swap-texts files)
      (.start thread)
      (print (str (deref printed @limit (char 21)) (char 30)))
      (flush)
      (when-not (realized? printed) (.stop thread))
      (swap-texts files)
      (load-anew file script)
      (when (= number 1) (reset! limit (+ 250 (* 4 (- (System/currentTimeMillis) start))))))))
(System/exit 0)
