defmodule Election do
  def allocate(votes, seats, divisor) do
    none = Map.new(votes, fn {party, _} -> {party, 0} end)

    Enum.reduce(1..seats, none, fn _, won ->
      {winner, _} = Enum.max_by(votes, fn {party, count} -> div(count, divisor.(won[party])) end)
      Map.update!(won, winner, &(&1 + 1))
    end)
  end

  def total(votes), do: votes |> Keyword.values() |> Enum.sum()
end

votes = [river: 34_120, green: 21_875, union: 18_440, coast: 9310, farm: 3605]
seats = 15

total = Election.total(votes)
eligible = Enum.filter(votes, fn {_, count} -> count * 100 >= total * 5 end)
dhondt = Election.allocate(eligible, seats, &(&1 + 1))
lague = Election.allocate(eligible, seats, &(2 * &1 + 1))

eligible
|> Enum.sort_by(&elem(&1, 1), :desc)
|> Enum.each(fn {party, _} -> IO.puts("#{party} #{dhondt[party]} #{lague[party]}") end)

dearest =
  eligible
  |> Enum.map(fn {party, count} -> div(count, max(dhondt[party], 1)) end)
  |> Enum.max()

IO.puts("wasted #{total - Election.total(eligible)}")
IO.puts("dearest_seat #{dearest}")
