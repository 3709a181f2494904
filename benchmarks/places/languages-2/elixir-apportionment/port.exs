defmodule Apportion do
  @seats 37
  @threshold 0.04

  def eligible(votes) do
    all = total(votes)
    Map.filter(votes, fn {_party, count} -> count / all >= @threshold end)
  end

  def highest_average(votes, step) do
    empty = Map.new(votes, fn {party, _} -> {party, 0} end)

    Enum.reduce(1..@seats, empty, fn _, won ->
      {best, _} = Enum.max_by(votes, fn {party, count} -> count / (step * won[party] + 1) end)
      award(best, won)
    end)
  end

  def largest_remainder(votes) do
    quota = div(total(votes), @seats + 1) + 1
    won = Map.new(votes, fn {party, count} -> {party, div(count, quota)} end)

    votes
    |> Enum.sort_by(fn {_party, count} -> rem(count, quota) end, :desc)
    |> Enum.take(@seats - total(won))
    |> Enum.map(&elem(&1, 0))
    |> Enum.reduce(won, &award/2)
  end

  def measures(votes, won) do
    all = total(votes)
    gaps = for {party, count} <- votes, do: 100 * (count / all - Map.get(won, party, 0) / @seats)
    squares = gaps |> Enum.map(&(&1 * &1)) |> Enum.sum()
    concentration = Enum.sum(for {_party, seats} <- won, do: (seats / @seats) ** 2)

    [
      index: :math.sqrt(squares / 2),
      worst: gaps |> Enum.map(&abs/1) |> Enum.max(),
      parties: 1 / concentration
    ]
  end

  defp award(party, won), do: Map.update!(won, party, &(&1 + 1))
  defp total(map), do: map |> Map.values() |> Enum.sum()
end

votes = %{amber: 48_210, blue: 31_775, coral: 17_340, green: 9_125, ivory: 6_480, teal: 3_890}
field = Apportion.eligible(votes)

outcomes = [
  whole: Apportion.highest_average(field, 1),
  odd: Apportion.highest_average(field, 2),
  remainder: Apportion.largest_remainder(field)
]

for {name, won} <- outcomes do
  listing = won |> Enum.sort() |> Enum.map_join(" ", fn {party, n} -> "#{party}=#{n}" end)
  IO.puts("#{name} seats #{listing}")

  for {label, value} <- Apportion.measures(votes, won) do
    IO.puts("#{name} #{label} #{:erlang.float_to_binary(value, decimals: 6)}")
  end
end
