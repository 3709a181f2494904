defmodule Crater do
  @moduledoc "Crater size and ejecta cover for a few impacts, from scaling laws."

  @worlds %{
    earth: %{gravity: 9.81, rock: 2500.0, escape: 11_186.0, transition: 3200.0},
    moon: %{gravity: 1.62, rock: 2700.0, escape: 2380.0, transition: 18_000.0},
    mars: %{gravity: 3.71, rock: 2900.0, escape: 5030.0, transition: 7000.0}
  }
  @towns_km [3, 12, 40, 95, 210, 480]
  @joules_per_megaton 4.184e15

  def report({name, body}) do
    world = Map.fetch!(@worlds, body.world)
    speed = :math.sqrt(body.approach ** 2 + world.escape ** 2)
    transient = transient_diameter(body, speed, world)
    {diameter, depth} = final_crater(transient, world.transition)
    joules = :math.pi() / 12 * body.density * body.size ** 3 * speed ** 2
    [nearest | _] = depths = ejecta_depths(transient, diameter)

    [
      describe_energy(joules / @joules_per_megaton),
      "magnitude: " <> fixed(0.67 * :math.log10(joules) - 5.87, 10),
      "diameter km: " <> fixed(diameter / 1000, 10),
      "depth: " <> fixed(depth, 8),
      "nearest cover mm: " <> fixed(1000 * nearest, 7),
      "towns dusted: #{Enum.count(depths, &(&1 > 0.01))}"
    ]
    |> Enum.each(&IO.puts("#{name} #{&1}"))
  end

  defp transient_diameter(body, speed, %{gravity: gravity, rock: rock}) do
    scale = body.size ** 0.78 * speed ** 0.44 / gravity ** 0.22
    steepness = :math.sin(body.angle * :math.pi() / 180)
    1.161 * (body.density / rock * steepness) ** (1 / 3) * scale
  end

  defp final_crater(transient, transition) when 1.25 * transient < transition do
    diameter = 1.25 * transient
    {diameter, 0.213 * diameter}
  end

  defp final_crater(transient, transition) do
    diameter = 1.17 * transient ** 1.13 / transition ** 0.13
    {diameter, 294 * (diameter / 1000) ** 0.301}
  end

  defp ejecta_depths(transient, diameter) do
    @towns_km
    |> Enum.map(&(&1 * 1000))
    |> Enum.filter(&(&1 > diameter / 2))
    |> Enum.map(fn range -> transient ** 4 / (112 * range ** 3) end)
  end

  defp describe_energy(megatons) when megatons < 1000, do: "megatons: " <> fixed(megatons, 10)
  defp describe_energy(megatons), do: "gigatons: " <> fixed(megatons / 1000, 8)

  defp fixed(value, decimals), do: :erlang.float_to_binary(value, decimals: decimals)
end

impacts = [
  iron: %{world: :earth, size: 45, density: 7800, approach: 6500, angle: 50},
  stone: %{world: :earth, size: 1400, density: 3000, approach: 14_000, angle: 35},
  comet: %{world: :moon, size: 2600, density: 900, approach: 38_000, angle: 60},
  rubble: %{world: :mars, size: 180, density: 1800, approach: 8200, angle: 25}
]

Enum.each(impacts, &Crater.report/1)
