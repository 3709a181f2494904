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
          (let [[form text] (read+string {:eof ::end} reader)]
            (when-not (= form ::end)
              (if (and (seq? form) (re-matches #"ns|do|set!|def(record|type|protocol)" (str (first form))))
                (when-not (and (@compiled text) (re-find #"^def" (str (first form))))
                  (eval form)
                  (swap! compiled assoc text true))
                ((or (@compiled text)
                     (doto (eval (list 'fn [] form)) (->> (swap! compiled assoc text))))))
              (recur))))))))

(let [script (first *command-line-args*)
      jobs (string/split-lines (slurp (str (System/getenv "HARNESS_BATCH") "/jobs")))
      limit (atom Integer/MAX_VALUE)]
  (doseq [[number job] (map-indexed vector jobs)]
    (let [printed (promise)
          start (System/currentTimeMillis)
          file (or (second (string/split job #"\t")) script)
          thread (Thread. ^Runnable (bound-fn [] (deliver printed (try (run file) (catch Throwable _ (char 21))))))]
      (.start thread)
      (print (str (deref printed @limit (char 21)) (char 30)))
      (flush)
      (when-not (realized? printed) (.stop thread))
      (when (= number 1) (reset! limit (+ 250 (* 4 (- (System/currentTimeMillis) start))))))))
(System/exit 0)
