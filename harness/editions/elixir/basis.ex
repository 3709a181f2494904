defmodule Edition.Basis do
  @moduledoc "Turns a row's cells into features: chosen columns, their powers and their products."

  alias Edition.{Ieee, Samples}

  @typedoc "Each feature's columns; a power repeats its column."
  @type t :: [[non_neg_integer]]

  @doc "Reads `all`, or terms such as `x0^2,x0*x1`, for data with this many columns."
  @spec parse(String.t(), pos_integer) :: t
  def parse("all", columns), do: for(column <- 0..(columns - 1), do: [column])

  def parse(text, columns) do
    for term <- String.split(text, ",") do
      term |> String.split("*") |> Enum.flat_map(&factors(&1, columns))
    end
  end

  @spec expand(t, Samples.t()) :: Samples.t()
  def expand(basis, samples) do
    %Samples{
      columns: Enum.with_index(basis, fn _term, index -> "f#{index}" end),
      rows: for({cells, label} <- samples.rows, do: {features(basis, cells), label})
    }
  end

  defp features(basis, cells), do: basis |> Enum.map(&product(&1, cells)) |> List.to_tuple()

  # Left to right, rounding at each factor: a power function would round once.
  defp product(term, cells), do: Enum.reduce(term, 1.0, &Ieee.multiply(&2, elem(cells, &1)))

  defp factors(text, columns) do
    case Regex.run(~r/\Ax([0-9]+)(?:\^([1-9]))?\z/, text, capture: :all_but_first) do
      [index] -> [column(index, columns)]
      [index, power] -> List.duplicate(column(index, columns), String.to_integer(power))
      nil -> raise ArgumentError, "bases: cannot read the factor #{inspect(text)}"
    end
  end

  defp column(digits, columns) do
    index = String.to_integer(digits)

    if index < columns,
      do: index,
      else: raise(ArgumentError, "bases: there is no column x#{index}")
  end
end
