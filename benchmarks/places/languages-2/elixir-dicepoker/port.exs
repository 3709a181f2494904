defmodule DicePoker do
  def play_round(seed) do
    {first, seed} = roll(seed, 5)
    held = keepers(first)
    {fresh, seed} = roll(seed, 5 - length(held))
    {score(held ++ fresh), seed}
  end

  defp roll(seed, count) do
    Enum.map_reduce(1..count//1, seed, fn _, state ->
      next = rem(state * 48_271, 2_147_483_647)
      {rem(div(next, 128), 6) + 1, next}
    end)
  end

  defp keepers(dice) do
    case Enum.frequencies(dice) do
      counts when map_size(counts) == 5 ->
        dice |> Enum.sort() |> Enum.drop(1)

      counts ->
        {face, _} = Enum.max_by(counts, fn {face, n} -> {n, face} end)
        Enum.filter(dice, &(&1 == face))
    end
  end

  defp score(dice) do
    shape = dice |> Enum.frequencies() |> Map.values() |> Enum.sort(:desc)
    {low, high} = Enum.min_max(dice)

    case shape do
      [5] -> {:five, 50}
      [4, _] -> {:four, Enum.sum(dice) + 10}
      [3, 2] -> {:house, 25}
      [1 | _] when high - low == 4 -> {:straight, 40}
      [3 | _] -> {:three, Enum.sum(dice)}
      _ -> {:chance, dice |> Enum.sort() |> Enum.take(-2) |> Enum.sum()}
    end
  end
end

{kinds, points} =
  90_210
  |> Stream.unfold(&DicePoker.play_round/1)
  |> Enum.take(60)
  |> Enum.unzip()

total = Enum.sum(points)
mean = total / length(points)
variance = Enum.sum(for p <- points, do: (p - mean) ** 2) / (length(points) - 1)

best_run =
  points
  |> Enum.chunk_every(5, 1, :discard)
  |> Enum.map(&Enum.sum/1)
  |> Enum.max()

for {kind, n} <- kinds |> Enum.frequencies() |> Enum.sort() do
  IO.puts("count #{kind} #{n}")
end

IO.puts("total #{total}")
IO.puts("best run #{best_run}")
:io.format("mean ~.6f~nvariance ~.6f~n", [mean, variance])
