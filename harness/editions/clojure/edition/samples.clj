(ns edition.samples
  "Labelled rows, and the names of their columns. A row's cells are an array of doubles."
  (:require [edition.errors :as errors]))

(defrecord Row [cells label])

(defn of [columns cells labels]
  (errors/check (and (seq columns) (seq cells)) "the data is empty")
  (errors/check (apply distinct? columns) "column names repeat")
  (errors/check (= (count cells) (count labels)) "each row needs one label")
  (errors/check (every? #(= (count %) (count columns)) cells) "each row needs one cell per column")
  {:columns columns, :rows (mapv ->Row cells labels)})

(defn cell ^double [row ^long column]
  (aget ^doubles (:cells row) column))

(defn size [samples]
  (count (:rows samples)))

(defn cells [samples]
  (mapv :cells (:rows samples)))

(defn labels [samples]
  (mapv :label (:rows samples)))

(defn column-numbers [samples]
  (range (count (:columns samples))))

(defn pick [samples positions]
  (update samples :rows mapv positions))

(defn map-cells [samples change]
  (update samples :rows (partial mapv #(update % :cells change))))
