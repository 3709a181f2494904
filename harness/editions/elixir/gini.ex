defmodule Edition.Gini do
  @moduledoc "Gini impurity."

  alias Edition.{Rules, Samples}

  @type counts :: %{Samples.label() => pos_integer}

  @spec of_labels([Samples.label(), ...], Rules.t()) :: float
  def of_labels(labels, rules), do: of_counts(Enum.frequencies(labels), length(labels), rules)

  @spec of_counts(counts, pos_integer, Rules.t()) :: float
  def of_counts(counts, size, rules) do
    # The order of this sum sets the last bit, and the last bit settles tied cuts.
    squares = for {_label, count} <- rules.order_labels(counts), do: square(count / size)
    1.0 - Enum.sum(squares)
  end

  @spec square(float) :: float
  def square(share), do: share * share

  @doc "A cut's score, from the size and impurity of each side. It divides once, at the end."
  @spec weighted({pos_integer, float}, {pos_integer, float}) :: float
  def weighted({left_size, left}, {right_size, right}) do
    (left_size * left + right_size * right) / (left_size + right_size)
  end

  @doc "The order in which the sum visits these labels, once all are in its map."
  @spec label_order([Samples.label()], Rules.t()) :: keyword
  def label_order(labels, rules) do
    entries = labels |> Enum.frequencies() |> rules.order_labels()
    [inserted: Enum.uniq(labels), iterated: Enum.map(entries, &elem(&1, 0))]
  end
end
