defmodule Glicko do
  @moduledoc "Monthly Glicko ratings for a hockey league, with home advantage."

  @q :math.log(10) / 400
  @home_edge 35.0
  @drift 30.0
  @max_deviation 350.0

  def new(teams), do: Map.new(teams, &{&1, {1500.0, @max_deviation}})

  def rate_month(table, games) do
    table = Map.new(table, fn {team, {r, d}} -> {team, {r, min(hypot(d, @drift), @max_deviation)}} end)
    sides = games |> Enum.flat_map(&sides/1) |> Enum.group_by(& &1.team)
    Map.new(table, fn {team, entry} -> {team, update(entry, Map.get(sides, team, []), table)} end)
  end

  def home_chance({rating, deviation}, {rival_rating, rival_deviation}) do
    expected(rating + @home_edge - rival_rating, hypot(deviation, rival_deviation))
  end

  defp sides(%{home: home, away: away, margin: margin}) do
    [
      %{team: home, rival: away, edge: @home_edge, result: score(margin)},
      %{team: away, rival: home, edge: -@home_edge, result: score(-margin)}
    ]
  end

  defp score(0), do: 0.5
  defp score(margin) when margin > 0, do: 1.0
  defp score(_), do: 0.0

  defp update({rating, deviation}, sides, table) do
    {information, surprise} =
      Enum.reduce(sides, {0.0, 0.0}, fn side, {information, surprise} ->
        {rival_rating, rival_deviation} = table[side.rival]
        g = damping(rival_deviation)
        e = expected(rating + side.edge - rival_rating, rival_deviation)
        {information + g * g * e * (1 - e), surprise + g * (side.result - e)}
      end)

    precision = 1 / deviation ** 2 + @q * @q * information
    {rating + @q / precision * surprise, :math.sqrt(1 / precision)}
  end

  defp damping(deviation), do: 1 / :math.sqrt(1 + 3 * (@q * deviation / :math.pi()) ** 2)
  defp expected(gap, deviation), do: 1 / (1 + :math.pow(10, -damping(deviation) * gap / 400))
  defp hypot(a, b), do: :math.sqrt(a * a + b * b)
end

games =
  Path.join(__DIR__, "results.csv")
  |> File.stream!()
  |> Stream.drop(1)
  |> Enum.map(fn line ->
    [month, home, away, scored, conceded] = line |> String.trim() |> String.split(",")
    margin = String.to_integer(scored) - String.to_integer(conceded)
    %{month: String.to_integer(month), home: home, away: away, margin: margin}
  end)

start = games |> Enum.flat_map(&[&1.home, &1.away]) |> Glicko.new()

table =
  games
  |> Enum.group_by(& &1.month)
  |> Enum.sort()
  |> Enum.reduce(start, fn {_month, played}, table -> Glicko.rate_month(table, played) end)

leader = table |> Map.values() |> Enum.max()

for {team, {rating, deviation} = entry} <- Enum.sort(table) do
  IO.puts("#{team}_rating #{rating}")
  IO.puts("#{team}_deviation #{deviation}")
  IO.puts("#{team}_hosting_leader #{Glicko.home_chance(entry, leader)}")
end
