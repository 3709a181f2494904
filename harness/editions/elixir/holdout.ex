defmodule Edition.Holdout do
  @moduledoc "From a table to a training and a test set with no empty cells."

  alias Edition.{Generator, Ieee, Response, Samples}

  @type row_numbers :: [non_neg_integer]

  @doc "The training set, the test set, and the steps that led to them."
  @spec prepare(Samples.t(), integer, float) :: {Samples.t(), Samples.t(), [Response.line()]}
  def prepare(data, seed, test_share) do
    shuffled = shuffle(seed, length(data.rows))
    {train_rows, test_rows} = divide(shuffled, test_share)

    if train_rows == [] or test_rows == [] do
      raise ArgumentError, "the hold-out leaves no training rows or no test rows"
    end

    {train, test, means} = impute(Samples.take(data, train_rows), Samples.take(data, test_rows))

    {train, test,
     [
       {:step, "data/cells", rows: length(data.rows), checksum: checksum(data)},
       {:step, "data/shuffle", rows: shuffled},
       {:step, "data/holdout", train: train_rows, test: test_rows},
       {:step, "data/means", values: means}
     ]}
  end

  @spec shuffle(integer, non_neg_integer) :: row_numbers
  def shuffle(seed, size), do: seed |> Generator.new() |> Generator.permutation(size) |> elem(0)

  @spec divide(row_numbers, float) :: {train :: row_numbers, test :: row_numbers}
  def divide(rows, test_share) when test_share >= 0 and test_share <= 1 do
    Enum.split(rows, length(rows) - ceil(length(rows) * test_share))
  end

  def divide(_rows, _test_share), do: raise(ArgumentError, "test_share must be from 0 to 1")

  @doc "Fills both sets from the training means, so that nothing leaks from the test set."
  @spec impute(Samples.t(), Samples.t()) :: {Samples.t(), Samples.t(), means :: [Ieee.t()]}
  def impute(train, test) do
    means = train |> Samples.by_column() |> Enum.map(&mean/1)
    fill = fn cells -> Enum.zip_with(cells, means, &(&1 || &2)) end
    {Samples.map_cells(train, fill), Samples.map_cells(test, fill), means}
  end

  @doc "The mean of the known cells. They are summed in the order given, which the last bit shows."
  @spec mean([Ieee.t() | nil]) :: Ieee.t()
  def mean(cells) do
    case Enum.reject(cells, &is_nil/1) do
      [] -> raise ArgumentError, "a column is empty in every training row"
      known -> Ieee.divide(Ieee.sum(known), length(known))
    end
  end

  defp checksum(data) do
    for cells <- Samples.by_row(data),
        cell <- cells,
        cell != nil,
        <<word::32 <- Ieee.to_bits(cell)>>,
        reduce: 0 do
      hash -> rem(hash * 31 + word, 0x1_0000_0000)
    end
  end
end
