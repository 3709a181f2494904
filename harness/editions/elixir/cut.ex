defmodule Edition.Cut do
  @moduledoc "The search for the best place to cut a node's rows in two."

  alias Edition.{Gini, Ieee, Rules, Samples}

  @enforce_keys [:column, :index, :threshold, :left_size, :score]
  defstruct @enforce_keys

  @type column :: {name :: String.t(), index :: non_neg_integer}
  @type t :: %__MODULE__{
          column: String.t(),
          index: non_neg_integer,
          threshold: Ieee.t(),
          left_size: pos_integer,
          score: float
        }

  @doc "The first of the best cuts, or `nil` if every column is constant."
  @spec best([Samples.row()], [column], Rules.t()) :: t | nil
  def best(rows, columns, rules) do
    case Enum.reduce(columns, nil, &sweep(rows, &1, &2, rules)) do
      nil -> nil
      winner -> describe(winner, rules)
    end
  end

  @spec left?(t, Samples.cells()) :: boolean
  def left?(cut, cells), do: Ieee.rank(elem(cells, cut.index)) <= Ieee.rank(cut.threshold)

  defp sweep(rows, {_name, index} = column, best, rules) do
    sorted = sorted_by(rows, index)
    lefts = sorted |> sides(rules) |> Enum.reverse()
    rights = sorted |> Enum.reverse() |> sides(rules)

    Enum.zip_reduce(lefts, rights, best, fn {left_size, _measure} = left, right, best ->
      rating = rules.rate(left, right)

      if best == nil or rules.better?(rating, best.rating),
        do: %{rating: rating, column: column, sorted: sorted, left_size: left_size},
        else: best
    end)
  end

  # List.keysort/2 is stable, so rows with equal values keep the node's order.
  defp sorted_by(rows, index) do
    rows
    |> Enum.map(fn {cells, label} ->
      {Ieee.rank(elem(cells, index)), elem(cells, index), label}
    end)
    |> List.keysort(0)
  end

  # The side before each gap, last gap first. A running count keeps this linear, and gives the
  # map that Enum.frequencies/1 would: a map's order depends on its keys, not on their arrival.
  defp sides(sorted, rules, counts \\ %{}, size \\ 1, found \\ [])

  defp sides([{rank, _, label} | [{next, _, _} | _] = rest], rules, counts, size, found) do
    counts = Map.update(counts, label, 1, &(&1 + 1))
    found = if rank == next, do: found, else: [{size, rules.measure(counts, size)} | found]
    sides(rest, rules, counts, size + 1, found)
  end

  defp sides([_last], _rules, _counts, _size, found), do: found

  defp describe(%{column: {name, index}, sorted: sorted, left_size: left_size}, rules) do
    {left, right} = Enum.split(sorted, left_size)

    %__MODULE__{
      column: name,
      index: index,
      threshold: threshold(elem(List.last(left), 1), elem(hd(right), 1)),
      left_size: left_size,
      score: Gini.weighted(size_and_impurity(left, rules), size_and_impurity(right, rules))
    }
  end

  defp size_and_impurity(side, rules) do
    {length(side), side |> Enum.map(&elem(&1, 2)) |> Gini.of_labels(rules)}
  end

  # A midpoint that overflows, or rounds up to `above`, would send every row to one side.
  defp threshold(below, above) do
    midpoint = (below + above) / 2
    if midpoint == above, do: below, else: midpoint
  rescue
    ArithmeticError -> below
  end
end
