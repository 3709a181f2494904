defmodule Ekman do
  @moduledoc "Wind-driven Ekman currents and coastal upwelling at four moorings."

  defstruct [:coriolis, :stress, :depth, :downwind]

  @omega 7.2921e-5
  @rho_air 1.22
  @rho_sea 1025.0

  def new(%{lat: lat, wind: wind, from: from}) do
    coriolis = 2 * @omega * :math.sin(radians(lat))
    viscosity = 0.01 + 4.3e-4 * wind ** 2

    %Ekman{
      coriolis: coriolis,
      stress: @rho_air * drag(wind) * wind ** 2,
      depth: :math.sqrt(2 * viscosity / abs(coriolis)),
      downwind: radians(from + 180)
    }
  end

  def current(%Ekman{depth: depth} = layer, z) do
    speed = :math.sqrt(2) * transport(layer) / depth * :math.exp(-z / depth)
    heading = deflect(layer, :math.pi() / 4 + z / depth)
    {speed * :math.sin(heading), speed * :math.cos(heading)}
  end

  def layer_mean(layer, bottom, slices) do
    dz = bottom / slices

    {east, north} =
      0..(slices - 1)
      |> Enum.map(&current(layer, (&1 + 0.5) * dz))
      |> Enum.unzip()

    {Enum.sum(east) / slices, Enum.sum(north) / slices}
  end

  def upwelling(layer, offshore) do
    heading = deflect(layer, :math.pi() / 2)
    100 * transport(layer) * :math.cos(heading - radians(offshore))
  end

  def bearing({east, north}) do
    degrees = :math.atan2(east, north) * 180 / :math.pi()
    :math.fmod(degrees + 360, 360)
  end

  defp transport(%Ekman{stress: stress, coriolis: f}), do: stress / (@rho_sea * abs(f))

  defp deflect(%Ekman{coriolis: f, downwind: downwind}, angle) when f < 0, do: downwind - angle
  defp deflect(%Ekman{downwind: downwind}, angle), do: downwind + angle

  defp drag(wind) when wind < 11, do: 1.2e-3
  defp drag(wind), do: (0.49 + 0.065 * wind) * 1.0e-3

  defp radians(degrees), do: degrees * :math.pi() / 180
end

sites = [
  oregon: %{lat: 44.6, wind: 9.5, from: 350.0, offshore: 272.0},
  peru: %{lat: -14.2, wind: 7.2, from: 155.0, offshore: 238.0},
  benguela: %{lat: -27.5, wind: 13.4, from: 170.0, offshore: 255.0},
  biscay: %{lat: 45.3, wind: 16.8, from: 62.0, offshore: 285.0}
]

fmt = &:erlang.float_to_binary(&1, decimals: &2)

for {name, site} <- sites do
  layer = Ekman.new(site)
  {east, north} = drift = Ekman.layer_mean(layer, 15.0, 12)
  km_per_day = :math.sqrt(east * east + north * north) * 86.4

  IO.puts("#{name} stress: #{fmt.(layer.stress, 12)}")
  IO.puts("#{name} ekman depth: #{fmt.(:math.pi() * layer.depth, 10)}")
  IO.puts("#{name} drift km per day: #{fmt.(km_per_day, 10)}")
  IO.puts("#{name} drift bearing: #{fmt.(Ekman.bearing(drift), 10)}")
  IO.puts("#{name} upwelling index: #{fmt.(Ekman.upwelling(layer, site.offshore), 10)}")
end
