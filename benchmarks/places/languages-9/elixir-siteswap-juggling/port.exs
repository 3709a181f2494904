defmodule Siteswap do
  import Bitwise
  require Integer

  def parse(text) do
    text |> String.graphemes() |> Enum.map(&String.to_integer(&1, 36))
  end

  def collisions(throws) do
    period = length(throws)

    throws
    |> Enum.with_index()
    |> Enum.frequencies_by(fn {height, beat} -> rem(beat + height, period) end)
    |> Enum.map(fn {_slot, count} -> count - 1 end)
    |> Enum.sum()
  end

  def state(throws) do
    period = length(throws)

    for beat <- -Enum.max(throws)..-1,
        landing = beat + Enum.at(throws, Integer.mod(beat, period)),
        landing >= 0,
        reduce: 0 do
      mask -> bor(mask, 1 <<< landing)
    end
  end

  def effort([first | rest] = throws) do
    height = Enum.sum(for t <- throws, t > 2, do: (t - 1) ** 2)
    crossings = Enum.count(throws, &Integer.is_odd/1)
    jumps = throws |> Enum.zip_with(rest ++ [first], &abs(&1 - &2)) |> Enum.sum()
    div(10 * height + 4 * crossings + 3 * jumps, length(throws))
  end

  def ground_loops(balls, ceiling, period) do
    ground = (1 <<< balls) - 1

    %{ground => 1}
    |> Stream.iterate(&advance(&1, ceiling))
    |> Enum.at(period)
    |> Map.get(ground, 0)
  end

  defp advance(ways, ceiling) do
    for {mask, count} <- ways, next <- successors(mask, ceiling), reduce: %{} do
      acc -> Map.update(acc, next, count, &(&1 + count))
    end
  end

  defp successors(mask, _ceiling) when band(mask, 1) == 0, do: [mask >>> 1]

  defp successors(mask, ceiling) do
    shifted = mask >>> 1

    0..(ceiling - 1)
    |> Enum.map(&(1 <<< &1))
    |> Enum.filter(&(band(shifted, &1) == 0))
    |> Enum.map(&bor(shifted, &1))
  end
end

for text <- ~w(531 7441 b97531 6451 543 a4253 75314) do
  throws = Siteswap.parse(text)

  IO.puts(
    "pattern #{text} collisions #{Siteswap.collisions(throws)} " <>
      "state #{Siteswap.state(throws)} effort #{Siteswap.effort(throws)}"
  )
end

for {balls, ceiling, period} <- [{3, 5, 6}, {4, 7, 5}, {5, 9, 7}] do
  IO.puts("loops with #{balls} balls #{Siteswap.ground_loops(balls, ceiling, period)}")
end
