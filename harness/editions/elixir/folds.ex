defmodule Edition.Folds do
  @moduledoc "The splitters. Each gives every fold the positions that it validates on."

  alias Edition.{Fields, Generator, Holdout, Samples}

  @type positions :: [non_neg_integer]

  @spec of(Samples.t(), Fields.t()) :: [positions]
  def of(train, given) do
    size = length(train.rows)
    {seed, count} = {Fields.one(given, "seed", :integer), Fields.one(given, "folds", :positive)}

    folds =
      case Fields.one(given, "splitter", :text) do
        "kfold" -> seed |> Holdout.shuffle(size) |> blocks(count)
        "stratified" -> seed |> Holdout.shuffle(size) |> by_label(train) |> dealt(count)
        "shuffle" -> reshuffled(seed, size, count, Fields.one(given, "test_share", :float))
        splitter -> raise ArgumentError, "unknown splitter #{inspect(splitter)}"
      end

    if Enum.any?(folds, &(length(&1) in [0, size])) do
      raise ArgumentError, "a fold has no rows to validate on, or none to train on"
    end

    folds
  end

  # Rounding up gives the first blocks one each of what is left over.
  defp blocks([], 0), do: []

  defp blocks(positions, count) do
    {block, rest} = Enum.split(positions, div(length(positions) + count - 1, count))
    [block | blocks(rest, count - 1)]
  end

  # Scanning the list, not the map, puts the groups in the order first seen.
  defp by_label(positions, train) do
    labels = train |> Samples.labels() |> List.to_tuple()
    groups = Enum.group_by(positions, &elem(labels, &1))
    positions |> Enum.map(&elem(labels, &1)) |> Enum.uniq() |> Enum.flat_map(&groups[&1])
  end

  defp dealt(positions, count) do
    for fold <- 0..(count - 1), do: positions |> Enum.drop(fold) |> Enum.take_every(count)
  end

  defp reshuffled(seed, size, count, share) do
    Generator.new(seed)
    |> Stream.unfold(&Generator.permutation(&1, size))
    |> Stream.map(&elem(Holdout.divide(&1, share), 1))
    |> Enum.take(count)
  end
end
