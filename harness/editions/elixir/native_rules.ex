defmodule Edition.NativeRules do
  @moduledoc "Elixir's own ways: a map's order, float scores, and `:math`."

  @behaviour Edition.Rules

  alias Edition.{Gini, Ieee}

  # A map yields its keys sorted while it has at most 32, and in hash order beyond that.
  @impl true
  def order_labels(counts), do: Map.to_list(counts)

  @impl true
  def order_columns(totals, _in_file_order), do: Map.to_list(totals)

  @impl true
  def measure(counts, size), do: Gini.of_counts(counts, size, __MODULE__)

  @impl true
  def rate(left, right), do: Gini.weighted(left, right)

  @impl true
  def better?(score, than), do: score < than

  @impl true
  def exp(x), do: Ieee.exp(x, &:math.exp/1)

  @impl true
  def log(x), do: Ieee.log(x, &:math.log/1)
end
