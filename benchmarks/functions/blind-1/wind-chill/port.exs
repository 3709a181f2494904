defmodule WindChill do
  def feels_like(_temp_c, wind_kmh) when wind_kmh < 0 do
    raise ArgumentError, "wind speed must not be negative"
  end

  def feels_like(temp_c, wind_kmh) when temp_c < 10 and wind_kmh >= 4.8 do
    v = :math.pow(wind_kmh, 0.16)
    13.12 + 0.6215 * temp_c - 11.37 * v + 0.3965 * temp_c * v
  end

  def feels_like(temp_c, _wind_kmh), do: temp_c
end
