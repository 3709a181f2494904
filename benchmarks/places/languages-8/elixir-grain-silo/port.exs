defmodule Silo do
  @moduledoc "Wall loads and emptying time of round silos filled with bulk solids."

  import :math, only: [exp: 1, pi: 0, pow: 2, sin: 1, sqrt: 1, tan: 1]

  @gravity 9.81
  @diameter 7.5
  @height 19.0
  @outlet 0.32
  @courses 8
  @allowed_stress 95_000.0
  @gauges_mm [1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0]

  @doc "Vertical and horizontal pressure in kPa."
  def pressures(solid, depth) do
    ratio = 1.1 * (1 - sin(radians(solid.internal)))
    scale = @diameter / (4 * ratio * tan(radians(solid.wall)))
    vertical = solid.density * @gravity / 1000 * scale * (1 - exp(-depth / scale))
    {vertical, ratio * vertical}
  end

  def course_gauges(solid) do
    for course <- 1..@courses do
      {_, horizontal} = pressures(solid, @height * course / @courses)
      needed = 1000 * 1.35 * horizontal * @diameter / 2 / @allowed_stress
      Enum.find(@gauges_mm, List.last(@gauges_mm), &(&1 >= needed))
    end
  end

  def steel_tonnes(solid) do
    course_area = circumference() * @height / @courses
    total_mm = solid |> course_gauges() |> Enum.sum()
    total_mm / 1000 * course_area * 7.85
  end

  def stored_mass(%{density: density, internal: internal}) do
    heap = @diameter / 2 * tan(radians(internal))
    density * floor_area() * (@height + heap / 3)
  end

  def discharge_rate(%{density: density, grain: grain}) do
    0.58 * density * sqrt(@gravity) * pow(@outlet - 1.5 * grain, 2.5)
  end

  def summary(solid) do
    mass = stored_mass(solid)
    {on_floor, on_wall} = pressures(solid, @height)
    carried = mass * @gravity / 1000 - on_floor * floor_area()

    [
      "floor pressure": on_floor,
      "wall pressure": on_wall,
      "wall drag": carried / circumference(),
      "stored tonnes": mass / 1000,
      "steel tonnes": steel_tonnes(solid),
      "emptying hours": mass / discharge_rate(solid) / 3600
    ]
  end

  defp floor_area, do: pi() * @diameter * @diameter / 4
  defp circumference, do: pi() * @diameter
  defp radians(degrees), do: degrees * pi() / 180
end

[
  %{name: "wheat", density: 790.0, internal: 28.0, wall: 21.0, grain: 0.004},
  %{name: "maize", density: 740.0, internal: 31.0, wall: 19.5, grain: 0.009},
  %{name: "pellets", density: 650.0, internal: 36.0, wall: 24.0, grain: 0.012}
]
|> Enum.each(fn solid ->
  for {label, value} <- Silo.summary(solid) do
    IO.puts("#{solid.name} #{label}: #{:erlang.float_to_binary(value, decimals: 9)}")
  end
end)
