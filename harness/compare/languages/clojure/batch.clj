;; Stands in for a script, and runs several texts of it. Each prints nothing if it fails or hangs.
(doseq [[number digits] (map-indexed vector [TEXTS])]
  (let [text (String. (.parseHex (java.util.HexFormat/of) ^String digits) "UTF-8")
        printed (promise)
        run #(deliver printed (try (binding [*ns* (find-ns 'user)] (with-out-str (load-string text)))
                                   (catch Throwable _ "")))
        thread (doto (Thread. ^Runnable run) (.start))]
    (print (deref printed (if (< number 2) 10000 700) ""))
    (print (char 30))
    (flush)
    (when-not (realized? printed)
      (try (.stop thread) (catch Throwable _)))))
(System/exit 0)
