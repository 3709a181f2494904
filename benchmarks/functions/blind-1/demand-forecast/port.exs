defmodule Demand do
  def forecast_demand(history, season, horizon)
      when season >= 1 and length(history) >= season and horizon >= 1 do
    history
    |> Enum.take(-season)
    |> Enum.take(horizon)
    |> Enum.map(&max(0.0, &1))
  end
end
