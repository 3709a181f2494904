"""Asking Clojure for the order of a hash map. A patch may carry this."""

from typing import Any


def clojure_command() -> Any:
    program = (
        "(doseq [line (line-seq (java.io.BufferedReader. *in*))"
        ' :let [[kind & words] (.split line " " -1)'
        ' text #(String. (.parseHex (java.util.HexFormat/of) %) "UTF-8")'
        ' as ({"text" identity "keyword" keyword "integer" parse-long} kind)]]'
        " (apply println (vals (zipmap (map (comp as text) words) (range)))))"
    )
    return ["clojure", "-e", program]
