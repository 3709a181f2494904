defmodule Seats do
  def allocate_seats(votes, seats) do
    total = Enum.sum(votes)
    if total <= 0 or seats < 1, do: raise(ArgumentError, "need votes and seats")
    won = Enum.map(votes, &div(&1 * seats, total))

    votes
    |> Enum.map(&rem(&1 * seats, total))
    |> Enum.with_index()
    |> Enum.sort(:desc)
    |> Enum.take(seats - Enum.sum(won))
    |> Enum.reduce(won, fn {_rest, party}, acc -> List.update_at(acc, party, &(&1 + 1)) end)
  end
end
