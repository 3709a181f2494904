defmodule HoltWinters do
  @moduledoc "Multiplicative Holt-Winters smoothing with a damped trend."

  @period 12
  @damping 0.97

  # `seasons` is rotated at each step, so its head belongs to the next month.
  defstruct [:params, :level, :trend, :seasons, errors: []]

  def fit(series, params) do
    {first_year, rest} = Enum.split(series, @period)
    level = mean(first_year)

    initial = %__MODULE__{
      params: params,
      level: level,
      trend: (mean(Enum.take(rest, @period)) - level) / @period,
      seasons: Enum.map(first_year, &(&1 / level))
    }

    rest |> Enum.reduce(initial, &step/2) |> Map.update!(:errors, &Enum.reverse/1)
  end

  def rmse(model), do: model.errors |> Enum.map(&(&1 * &1)) |> mean() |> :math.sqrt()

  def mape(model, series) do
    100 * mean(Enum.zip_with(model.errors, Enum.drop(series, @period), &(abs(&1) / &2)))
  end

  def forecast(model) do
    1..@period
    |> Enum.map(&:math.pow(@damping, &1))
    |> Enum.scan(&+/2)
    |> Enum.zip_with(model.seasons, fn reach, season ->
      (model.level + reach * model.trend) * season
    end)
  end

  defp step(value, %{params: {alpha, beta, gamma}, seasons: [season | later]} = model) do
    damped = @damping * model.trend
    base = model.level + damped
    level = blend(alpha, value / season, base)

    %{
      model
      | level: level,
        trend: blend(beta, level - model.level, damped),
        seasons: later ++ [blend(gamma, value / level, season)],
        errors: [value - base * season | model.errors]
    }
  end

  defp blend(weight, new, old), do: weight * new + (1 - weight) * old

  defp mean(values), do: Enum.sum(values) / length(values)
end

sales =
  __DIR__
  |> Path.join("sales.txt")
  |> File.read!()
  |> String.split()
  |> Enum.map(&String.to_integer/1)

candidates =
  for alpha <- [0.1, 0.25, 0.5], beta <- [0.05, 0.2], gamma <- [0.1, 0.3, 0.5] do
    HoltWinters.fit(sales, {alpha, beta, gamma})
  end

model = Enum.min_by(candidates, &HoltWinters.rmse/1)
{alpha, beta, gamma} = model.params

summary = [
  alpha: alpha,
  beta: beta,
  gamma: gamma,
  level: model.level,
  trend: model.trend,
  rmse: HoltWinters.rmse(model),
  mape: HoltWinters.mape(model, sales)
]

for {label, value} <- summary, do: IO.puts("#{label} #{value}")

forecasts = HoltWinters.forecast(model)
for {value, h} <- Enum.with_index(forecasts, 1), do: IO.puts("forecast_#{h} #{value}")
IO.puts("year_total #{Enum.sum(forecasts)}")
