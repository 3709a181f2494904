defmodule Edition.Importances do
  @moduledoc "How much impurity each column's splits remove, as a map from column names."

  alias Edition.{Rules, Tree}

  @type t :: %{String.t() => float}

  @spec of_tree(Tree.t(), [String.t()], Rules.t()) :: t
  def of_tree(tree, columns, rules), do: tree |> Tree.gains() |> total(columns, rules)

  @spec of_forest([t], [String.t()], Rules.t()) :: t
  def of_forest(per_tree, columns, rules) do
    trees = length(per_tree)
    # Dividing each value rounds differently from dividing their sum.
    shares = for values <- per_tree, {column, value} <- values, do: {column, value / trees}
    total(shares, columns, rules)
  end

  @spec normalise(t, [String.t()], Rules.t()) :: t
  def normalise(totals, columns, rules) do
    # The order of this sum reaches the last bit of every importance.
    sum = totals |> rules.order_columns(columns) |> Enum.map(&elem(&1, 1)) |> Enum.sum()

    if sum == 0,
      do: totals,
      else: Map.new(totals, fn {column, total} -> {column, total / sum} end)
  end

  @spec values(t, [String.t()]) :: [float]
  def values(importances, columns), do: Enum.map(columns, &Map.fetch!(importances, &1))

  @doc "The order in which the sum of the totals visits these columns."
  @spec column_order([String.t()], Rules.t()) :: keyword
  def column_order(columns, rules) do
    entries = columns |> zeros() |> rules.order_columns(columns)
    [inserted: columns, iterated: Enum.map(entries, &elem(&1, 0))]
  end

  defp total(amounts, columns, rules) do
    amounts
    |> Enum.reduce(zeros(columns), fn {column, amount}, totals ->
      Map.update!(totals, column, &(&1 + amount))
    end)
    |> normalise(columns, rules)
  end

  defp zeros(columns), do: Map.new(columns, &{&1, 0.0})
end
