defmodule Edition.Candidate do
  @moduledoc "A kind of model with its settings, which a search can try."

  alias Edition.{Basis, EpochSteps, Fields, Logistic, Model, Rules, Samples, Tree}

  @type t :: {:softmax, Basis.t(), Logistic.settings()} | {:tree, max_depth :: non_neg_integer}

  @doc "Every candidate that the parameters list, for data with this many columns."
  @spec grid(Fields.t(), pos_integer) :: [t, ...]
  def grid(given, columns) do
    case given |> Fields.list("models", :text) |> Enum.flat_map(&of_model(&1, given, columns)) do
      [] -> raise ArgumentError, "the search has no candidates"
      grid -> grid
    end
  end

  @doc "The model's name in a trace."
  @spec kind(t) :: :softmax | :tree
  def kind(candidate), do: elem(candidate, 0)

  @doc "The rows as the model sees them, in training and in prediction alike."
  @spec features(t, Samples.t()) :: Samples.t()
  def features({:softmax, basis, _settings}, samples), do: Basis.expand(basis, samples)
  def features({:tree, _max_depth}, samples), do: samples

  @spec fit(t, Samples.t(), EpochSteps.detail(), Rules.t()) :: Model.t()
  def fit({:softmax, _basis, settings}, features, detail, rules) do
    Logistic.fit(features, settings, detail, rules)
  end

  def fit({:tree, max_depth}, features, _detail, rules), do: Tree.fit(features, max_depth, rules)

  defp of_model("softmax", given, columns) do
    epochs = Fields.one(given, "epochs", :positive)

    for text <- Fields.list(given, "bases", :text), rate <- Fields.list(given, "rates", :float) do
      {:softmax, Basis.parse(text, columns), %{rate: rate, epochs: epochs}}
    end
  end

  defp of_model("tree", given, _columns) do
    for max_depth <- Fields.list(given, "depths", :natural), do: {:tree, max_depth}
  end

  defp of_model(model, _given, _columns) do
    raise ArgumentError, "unknown model #{inspect(model)}"
  end
end
