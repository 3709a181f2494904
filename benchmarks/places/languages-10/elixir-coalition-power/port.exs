defmodule Council do
  @moduledoc "Power indices of the members of a council with weighted votes."

  @weights [north: 14, port: 11, vale: 8, mills: 6, heath: 4, isle: 2]
  @members Keyword.keys(@weights)
  @size length(@members)

  def report do
    total = votes(@members)
    quota = div(3 * total, 5) + 1
    winning = @members |> subsets() |> Enum.filter(&(votes(&1) >= quota))
    IO.puts("quota #{quota}")
    show("power_to_act", length(winning) / Integer.pow(2, @size))

    swings = for group <- winning, member <- critical(group, quota), do: {member, length(group)}
    minimal = Enum.filter(winning, &(critical(&1, quota) == &1))

    gaps =
      for {member, weight} <- @weights do
        sizes = Keyword.get_values(swings, member)
        banzhaf = length(sizes) / length(swings)
        show("#{member}_banzhaf", banzhaf)
        show("#{member}_shapley", sizes |> Enum.map(&pivot_chance/1) |> Enum.sum())
        show("#{member}_deegan_packel", deegan_packel(minimal, member))
        abs(banzhaf - weight / total)
      end

    show("distortion", Enum.sum(gaps) / 2)
  end

  defp subsets([]), do: [[]]

  defp subsets([head | tail]) do
    rest = subsets(tail)
    Enum.map(rest, &[head | &1]) ++ rest
  end

  defp votes(group), do: group |> Enum.map(&@weights[&1]) |> Enum.sum()

  defp critical(group, quota) do
    spare = votes(group) - quota
    Enum.filter(group, fn member -> @weights[member] > spare end)
  end

  defp pivot_chance(size) do
    factorial(size - 1) * factorial(@size - size) / factorial(@size)
  end

  defp deegan_packel(minimal, member) do
    shares = for group <- minimal, member in group, do: 1 / length(group)
    Enum.sum(shares) / length(minimal)
  end

  defp factorial(n), do: Enum.product(1..n//1)

  defp show(label, value) do
    IO.puts("#{label} #{:erlang.float_to_binary(value / 1, decimals: 12)}")
  end
end

Council.report()
