defmodule Ballistics do
  @moduledoc "Flies a ball through thinning air with a head wind."

  @gravity 9.80665
  @mass 0.145
  @radius 0.0366
  @drag 0.35
  @wind -3.5
  @dt 0.04

  def fly(speed, degrees) do
    angle = degrees * :math.pi() / 180

    airborne =
      [0.0, 1.2, speed * :math.cos(angle), speed * :math.sin(angle)]
      |> Stream.iterate(&advance/1)
      |> Enum.take_while(&(height(&1) >= 0))

    last = List.last(airborne)
    below = advance(last)
    share = height(last) / (height(last) - height(below))
    [x, _, vx, vy] = Enum.zip_with(last, below, fn a, b -> a + share * (b - a) end)

    [
      range: x,
      time: (length(airborne) - 1 + share) * @dt,
      apex: airborne |> Enum.map(&height/1) |> Enum.max(),
      descent: :math.atan2(-vy, vx) * 180 / :math.pi(),
      energy: 0.5 * @mass * (vx * vx + vy * vy)
    ]
  end

  defp height([_x, y | _]), do: y

  defp advance(state) do
    half = shift(state, slope(state), @dt / 2)
    shift(state, slope(half), @dt)
  end

  defp shift(state, rates, dt), do: Enum.zip_with(state, rates, &(&1 + &2 * dt))

  defp slope([_x, y, vx, vy]) do
    density = 1.225 * :math.exp(-y / 8500)
    k = 0.5 * density * @drag * :math.pi() * @radius ** 2 / @mass
    airflow = vx - @wind
    speed = :math.sqrt(airflow * airflow + vy * vy)
    [vx, vy, -k * speed * airflow, -@gravity - k * speed * vy]
  end
end

for degrees <- [20, 35, 50, 65], {label, value} <- Ballistics.fly(42.0, degrees) do
  IO.puts("angle #{degrees} #{label} #{:erlang.float_to_binary(value, decimals: 6)}")
end
