defmodule Edition.Model do
  @moduledoc "What every fitted model can do, and how it is scored."

  alias Edition.{Response, Samples}

  @type t :: struct

  @callback predict(t, Samples.cells()) :: Samples.label()

  @doc "The steps that record how the model was fitted, under the name given."
  @callback steps(t, name :: String.t()) :: [Response.line()]

  @doc "The model's own steps, then its predictions and its accuracy on both sets."
  @spec report(t, String.t(), Samples.t(), Samples.t()) :: [Response.line()]
  def report(%module{} = model, name, train, test) do
    {on_train, on_test} = {predictions(model, train), predictions(model, test)}
    accuracies = [train: accuracy(on_train, train), test: accuracy(on_test, test)]

    module.steps(model, name) ++
      [
        {:step, "#{name}/predictions", train: on_train, test: on_test},
        {:step, "#{name}/accuracy", accuracies}
      ]
  end

  @spec predictions(t, Samples.t()) :: [Samples.label()]
  def predictions(%module{} = model, samples) do
    for {cells, _label} <- samples.rows, do: module.predict(model, cells)
  end

  @spec accuracy([Samples.label()], Samples.t()) :: float
  def accuracy(predictions, samples) do
    pairs = Enum.zip(predictions, Samples.labels(samples))
    Enum.count(pairs, fn {predicted, actual} -> predicted == actual end) / length(pairs)
  end

  @doc "The most frequent label. Scanning the list, not the map, gives a tie to the first seen."
  @spec majority([Samples.label(), ...]) :: Samples.label()
  def majority(labels) do
    counts = Enum.frequencies(labels)
    Enum.max_by(labels, &counts[&1])
  end
end
