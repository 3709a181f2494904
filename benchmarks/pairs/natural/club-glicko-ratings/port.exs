defmodule Glicko do
  @moduledoc "Weekly Glicko ratings for the teams of a chess league."

  @q :math.log(10) / 400
  @drift 35.0

  def start, do: {1500.0, 350.0}

  def age(table) do
    Map.new(table, fn {team, {r, d}} -> {team, {r, min(hypot(d, @drift), 350.0)}} end)
  end

  def brier(table, games) do
    misses =
      for {home, away, score} <- games do
        {home_rating, home_dev} = table[home]
        {away_rating, away_dev} = table[away]
        (score - expected(home_rating, away_rating, hypot(home_dev, away_dev))) ** 2
      end

    Enum.sum(misses) / length(misses)
  end

  def rate(table, games) do
    Map.new(table, fn {team, current} ->
      results = Enum.flat_map(games, &result(team, &1))
      {team, update(current, results, table)}
    end)
  end

  defp result(team, {team, away, score}), do: [{away, score}]
  defp result(team, {home, team, score}), do: [{home, 1 - score}]
  defp result(_team, _game), do: []

  defp update({rating, deviation}, results, table) do
    {information, surprise} =
      Enum.reduce(results, {0.0, 0.0}, fn {opponent, points}, {information, surprise} ->
        {other, other_deviation} = table[opponent]
        g = damping(other_deviation)
        e = expected(rating, other, other_deviation)
        {information + @q ** 2 * g ** 2 * e * (1 - e), surprise + g * (points - e)}
      end)

    precision = 1 / deviation ** 2 + information
    {rating + @q / precision * surprise, :math.sqrt(1 / precision)}
  end

  defp damping(deviation), do: 1 / :math.sqrt(1 + 3 * (@q * deviation / :math.pi()) ** 2)

  defp expected(rating, other, deviation) do
    1 / (1 + 10 ** (-damping(deviation) * (rating - other) / 400))
  end

  defp hypot(a, b), do: :math.sqrt(a * a + b * b)
end

weeks =
  Path.join(__DIR__, "results.csv")
  |> File.stream!()
  |> Stream.drop(1)
  |> Stream.map(&(&1 |> String.trim() |> String.split(",")))
  |> Enum.group_by(
    fn [week | _] -> String.to_integer(week) end,
    fn [_, home, away, score] -> {home, away, String.to_float(score)} end
  )
  |> Enum.sort()

initial =
  for {_, games} <- weeks, {home, away, _} <- games, team <- [home, away], into: %{} do
    {team, Glicko.start()}
  end

weeks
|> Enum.reduce(initial, fn {week, games}, table ->
  aged = Glicko.age(table)
  IO.puts("brier_week#{week} #{Glicko.brier(aged, games)}")
  Glicko.rate(aged, games)
end)
|> Enum.sort()
|> Enum.each(fn {team, {rating, deviation}} ->
  IO.puts("#{team}_rating #{rating}")
  IO.puts("#{team}_deviation #{deviation}")
end)
