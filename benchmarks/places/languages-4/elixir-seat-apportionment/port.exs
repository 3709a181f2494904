defmodule Apportion do
  @seats 37
  @threshold 4

  def eligible(votes) do
    total = total(votes)
    Enum.filter(votes, fn {_, v} -> v * 100 >= total * @threshold end)
  end

  def highest_averages(votes, step) do
    quotients = for {party, v} <- votes, k <- 0..(@seats - 1), do: {party, v / (step * k + 1)}

    quotients
    |> Enum.sort_by(&elem(&1, 1), :desc)
    |> Enum.take(@seats)
    |> Enum.frequencies_by(&elem(&1, 0))
  end

  def largest_remainder(votes) do
    total = total(votes)
    base = Map.new(votes, fn {party, v} -> {party, div(v * @seats, total)} end)

    votes
    |> Enum.sort_by(fn {_, v} -> rem(v * @seats, total) end, :desc)
    |> Enum.take(@seats - total(base))
    |> Enum.reduce(base, fn {party, _}, acc -> Map.update!(acc, party, &(&1 + 1)) end)
  end

  def gallagher(votes, seats) do
    total = total(votes)
    squares = for {party, v} <- votes, do: (100 * (v / total - Map.get(seats, party, 0) / @seats)) ** 2
    :math.sqrt(Enum.sum(squares) / 2)
  end

  defp total(counts), do: counts |> Enum.map(fn {_, n} -> n end) |> Enum.sum()
end

all = [amber: 341_200, blue: 278_900, green: 121_450, pink: 64_300, red: 187_700, teal: 52_950, white: 31_800]
votes = Apportion.eligible(all)

results = [
  dhondt: Apportion.highest_averages(votes, 1),
  webster: Apportion.highest_averages(votes, 2),
  hare: Apportion.largest_remainder(votes)
]

for {method, seats} <- results do
  for {party, _} <- all, do: IO.puts("#{method} #{party}: #{Map.get(seats, party, 0)}")
  IO.puts("#{method} gallagher: #{Apportion.gallagher(all, seats)}")
end
