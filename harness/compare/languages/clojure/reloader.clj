;; Runs a built program once for each job, with the job's text loaded over the built namespace.
;; `prove/screening/batches.py` has the form of the jobs. The arguments are the program's command.
(ns harness.reloader
  (:require [clojure.java.io :as io] [clojure.main] [clojure.string :as string])
  (:import [clojure.lang Compiler LineNumberingPushbackReader Reflector RT]
           [java.io ByteArrayInputStream ByteArrayOutputStream PrintStream]))

(def compiling-ms 10000)
(def real-output System/out)
(def input (.readAllBytes System/in))

(def program-loader (RT/makeClassLoader))

(def libraries
  "The program's own, each after those that it requires."
  (atom []))

(defn built-class [path]
  (try (RT/classForName (str (string/replace (subs path 1) "/" ".") "__init"))
       (catch ClassNotFoundException _ nil)))

(let [load-paths load]
  (alter-var-root #'load
    (constantly
     (fn [& paths]
       (doseq [path paths]
         (load-paths path)
         (when (re-find #"^/(?!clojure/)" path)
           (swap! libraries conj
                  {:path path
                   :loader (RT/baseLoader)
                   :load (if-let [built (built-class path)]
                           #(Reflector/invokeStaticMethod ^Class built "load" (object-array 0))
                           #(load-paths path))})))))))

(defn is-library? [file {:keys [path]}]
  (and file (string/ends-with? (string/replace file #"\.cljc?$" "") path)))

(defn reload
  "Later libraries may have kept a function of an earlier one, so they are loaded anew too."
  [text file stale]
  (doseq [library (drop-while (fn [n] (not-any? #(is-library? % n) (conj stale file))) @libraries)]
    (with-bindings {Compiler/LOADER (:loader library) #'*ns* *ns*
                    #'*unchecked-math* false #'*warn-on-reflection* false}
      (if (is-library? file library)
        (with-open [reader (io/reader text)] (Compiler/load reader file (.getName (io/file file))))
        ((:load library))))))

(defn threads-in [^ThreadGroup group]
  (let [^"[Ljava.lang.Thread;" all (make-array Thread 256)]
    (remove #(.isDaemon ^Thread %) (take (.enumerate group all) all))))

(defn is-exiting? [^Thread thread]
  (some #(= "java.lang.Shutdown" (.getClassName ^StackTraceElement %)) (.getStackTrace thread)))

(defn outcome
  "How this work and the threads that it starts have ended, and what they printed."
  [work limit]
  (let [output (ByteArrayOutputStream.)
        has-failed (atom false)
        group (proxy [ThreadGroup] ["job"] (uncaughtException [_ _] (reset! has-failed true)))
        end (+ (System/currentTimeMillis) limit)]
    (System/setIn (ByteArrayInputStream. input))
    (System/setOut (PrintStream. output))
    (alter-var-root #'*in* (constantly (LineNumberingPushbackReader. (io/reader System/in))))
    (alter-var-root #'*out* (constantly (io/writer System/out)))
    (doto (Thread. ^ThreadGroup group ^Runnable work) (.setContextClassLoader program-loader) .start)
    (loop []
      (let [threads (threads-in group)]
        (cond
          (empty? threads) [(if @has-failed :failed :ended) (str output)]
          (some is-exiting? threads) [:exited (str output)]
          (> (System/currentTimeMillis) end) (do (run! #(.stop ^Thread %) threads) [:failed])
          :else (do (.join ^Thread (first threads) 5) (recur)))))))

(defn with-class-path
  "The words that are left for `clojure.main`."
  [[flag path & more :as words]]
  (if (#{"-cp" "-classpath"} flag)
    (do (run! #(.addURL program-loader (io/as-url (io/file %))) (string/split path #":"))
        more)
    words))

(def words (with-class-path (rest *command-line-args*)))

(defn is-script? [file word]
  (and file (string/ends-with? file (str (.normalize (.toPath (java.io.File. "/" ^String word)))))))

(defn is-known? [[_ file]]
  (or (is-script? file (first words)) (some #(is-library? file %) @libraries)))

(defn run [[text file] limit]
  (outcome #(apply clojure.main/main (for [word words] (if (is-script? file word) text word))) limit))

(defn say [printed]
  (doto ^PrintStream real-output (.print (str (or printed (char 21)) (char 30))) .flush))

(defn run-all [jobs]
  (let [[usual printed] (run nil Integer/MAX_VALUE)
        start (System/currentTimeMillis)
        [_ again] (run nil Integer/MAX_VALUE)
        limit (+ 250 (* 4 (- (System/currentTimeMillis) start)))]
    ;; An edit of any other file would seem to change nothing.
    (when (every? is-known? jobs)
      (run! say [printed again])
      (reduce (fn [stale [text file :as job]]
                (let [[loading] (outcome #(reload text file stale) compiling-ms)
                      [ending printed] (when (= loading :ended) (run job limit))]
                  (say (when (= ending usual) printed))
                  (conj (if (= loading :ended) #{} stale) file)))
              #{}
              jobs))))

;; `System/exit` waits for this hook, so a program that calls it leaves the batch running.
(.addShutdownHook (Runtime/getRuntime) (Thread. ^Runnable #(deref (promise))))

(try
  (let [lines (string/split-lines (slurp (str (System/getenv "HARNESS_BATCH") "/jobs")))]
    (run-all (for [line (drop 2 lines)] (rest (string/split line #"\t")))))
  (finally (.halt (Runtime/getRuntime) 0)))
