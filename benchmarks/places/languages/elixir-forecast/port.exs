defmodule Forecast do
  def smooth([first | [second | _] = rest], alpha, beta) do
    {errors, {level, trend}} =
      Enum.map_reduce(rest, {first, second - first}, fn value, {level, trend} ->
        guess = level + trend
        updated = alpha * value + (1 - alpha) * guess
        trend = beta * (updated - level) + (1 - beta) * trend
        {value - guess, {updated, trend}}
      end)

    {level, trend, errors}
  end

  def mean(values), do: Enum.sum(values) / length(values)

  def show(label, value) do
    IO.puts("#{label} #{:erlang.float_to_binary(value, decimals: 9)}")
  end
end

sales = [112.4, 118.9, 131.2, 127.5, 140.8, 151.3, 146.1, 160.7, 172.2, 169.4, 183.6, 195.1]
{level, trend, errors} = Forecast.smooth(sales, 0.45, 0.2)

rmse =
  errors
  |> Enum.map(&(&1 * &1))
  |> Forecast.mean()
  |> :math.sqrt()

recent =
  errors
  |> Enum.take(-4)
  |> Enum.map(&abs/1)
  |> Forecast.mean()

Forecast.show("rmse", rmse)
Forecast.show("recent", recent)

for ahead <- 1..3 do
  Forecast.show("ahead_#{ahead}", level + ahead * trend)
end
