defmodule Edition.Samples do
  @moduledoc "Labelled rows under named columns."

  alias Edition.Ieee

  @enforce_keys [:columns, :rows]
  defstruct @enforce_keys

  @type label :: String.t()
  @typedoc "A tuple with one value per column; `nil` is an empty cell."
  @type cells :: tuple
  @type row :: {cells, label}
  @type t :: %__MODULE__{columns: [String.t()], rows: [row]}

  @spec new([String.t()], [row]) :: t
  def new(columns, rows) do
    cond do
      columns == [] or rows == [] ->
        raise ArgumentError, "the data needs at least one column and one row"

      Enum.uniq(columns) != columns ->
        raise ArgumentError, "two columns have the same name"

      Enum.any?(rows, fn {cells, _label} -> tuple_size(cells) != length(columns) end) ->
        raise ArgumentError, "every row needs #{length(columns)} cells, one per column"

      true ->
        %__MODULE__{columns: columns, rows: rows}
    end
  end

  @doc "The rows at `positions`, in that order."
  @spec take(t, [non_neg_integer]) :: t
  def take(samples, positions) do
    rows = List.to_tuple(samples.rows)
    %{samples | rows: Enum.map(positions, &elem(rows, &1))}
  end

  @doc "All rows but those at `positions`, in their own order."
  @spec without(t, [non_neg_integer]) :: t
  def without(samples, positions) do
    take(samples, Enum.to_list(0..(length(samples.rows) - 1)) -- positions)
  end

  @spec labels(t) :: [label]
  def labels(samples), do: Enum.map(samples.rows, &elem(&1, 1))

  @spec by_row(t) :: [[Ieee.t() | nil]]
  def by_row(samples), do: for({cells, _label} <- samples.rows, do: Tuple.to_list(cells))

  @spec by_column(t) :: [[Ieee.t() | nil]]
  def by_column(samples), do: samples |> by_row() |> Enum.zip_with(& &1)

  @doc "Replaces each row's cells, which `change` gets and returns as a list."
  @spec map_cells(t, (list -> list)) :: t
  def map_cells(samples, change) do
    rows =
      for {cells, label} <- samples.rows do
        {cells |> Tuple.to_list() |> change.() |> List.to_tuple(), label}
      end

    %{samples | rows: rows}
  end
end
