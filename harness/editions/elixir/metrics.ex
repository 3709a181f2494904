defmodule Edition.Metrics do
  @moduledoc "Accuracy, and precision, recall and F1 with both averages."

  alias Edition.{Model, Samples, Softmax}

  @doc "The seven metrics of one prediction per row, in the order of a trace."
  @spec of([Samples.label()], Samples.t()) :: keyword(float)
  def of(predictions, samples) do
    tallies = tallies(predictions, Samples.labels(samples))

    [
      accuracy: Model.accuracy(predictions, samples),
      precision_macro: macro(tallies, &precision/1),
      recall_macro: macro(tallies, &recall/1),
      f1_macro: macro(tallies, &f1/1),
      precision_weighted: weighted(tallies, &precision/1),
      recall_weighted: weighted(tallies, &recall/1),
      f1_weighted: weighted(tallies, &f1/1)
    ]
  end

  @spec fetch!(keyword(float), String.t()) :: float
  def fetch!(metrics, name) do
    Enum.find_value(metrics, fn {key, value} -> Atom.to_string(key) == name and value end) ||
      raise ArgumentError, "unknown metric #{inspect(name)}"
  end

  # The order of the labels reaches the last bit of each sum, and that can pick the winner.
  defp tallies(predictions, labels) do
    actual = Enum.frequencies(labels)
    predicted = Enum.frequencies(predictions)
    pairs = labels |> Enum.zip(predictions) |> Enum.frequencies()

    for label <- Softmax.classes(labels ++ predictions) do
      %{
        actual: Map.get(actual, label, 0),
        predicted: Map.get(predicted, label, 0),
        hits: Map.get(pairs, {label, label}, 0)
      }
    end
  end

  defp precision(tally), do: ratio(tally.hits, tally.predicted)
  defp recall(tally), do: ratio(tally.hits, tally.actual)

  # From the counts, F1 rounds once; 2pr / (p + r) would differ in the last bit.
  defp f1(tally), do: ratio(2 * tally.hits, tally.actual + tally.predicted)

  defp ratio(_part, 0), do: 0.0
  defp ratio(part, whole), do: part / whole

  defp macro(tallies, value), do: sum(tallies, value) / length(tallies)

  defp weighted(tallies, value),
    do: sum(tallies, &(value.(&1) * &1.actual)) / sum(tallies, & &1.actual)

  defp sum(tallies, term), do: tallies |> Enum.map(term) |> Enum.sum()
end
