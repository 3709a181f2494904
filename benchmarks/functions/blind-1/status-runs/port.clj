(defn status-runs [statuses]
  (let [groups (partition-by identity statuses)
        starts (reductions + 0 (map count groups))]
    (mapv (fn [group start]
            {"status" (first group) "start" start "length" (count group)})
          groups
          starts)))
