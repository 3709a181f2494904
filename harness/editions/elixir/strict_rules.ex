defmodule Edition.StrictRules do
  @moduledoc "Strict mode: fixed orders, cuts compared as exact fractions, and portable math."

  @behaviour Edition.Rules

  alias Edition.{Ieee, PortableMath}

  @impl true
  def order_labels(counts), do: counts |> Map.to_list() |> List.keysort(0)

  @impl true
  def order_columns(totals, in_file_order), do: Enum.map(in_file_order, &{&1, totals[&1]})

  @impl true
  def measure(counts, _size), do: counts |> Map.values() |> List.foldl(0, &(&2 + &1 * &1))

  # The score is 1 - fraction / n, so the largest fraction has the smallest score.
  @impl true
  def rate({left_size, left_squares}, {right_size, right_squares}) do
    {left_squares * right_size + right_squares * left_size, left_size * right_size}
  end

  @impl true
  def better?({numerator, denominator}, {other_numerator, other_denominator}) do
    numerator * other_denominator > other_numerator * denominator
  end

  @impl true
  def exp(x), do: Ieee.exp(x, &PortableMath.exp/1)

  @impl true
  def log(x), do: Ieee.log(x, &PortableMath.log/1)
end
