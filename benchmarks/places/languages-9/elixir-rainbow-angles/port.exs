defmodule Rainbow do
  @drop_radius_um 280.0
  @airy_zeros {1.01879, 3.24820}

  def water_index(microns), do: 1.3242 + 0.00309 / microns ** 2 - 1.2e-5 / microns ** 4

  def bow(index, bounces) do
    ray = caustic_ray(index, bounces)
    ray |> brightness(bounces) |> Map.merge(%{order: bounces, radius: radius(ray, bounces)})
  end

  def fringe_gap(index, microns) do
    {first, second} = @airy_zeros
    size = 2 * :math.pi() * @drop_radius_um / microns
    h = 9 * :math.sqrt(4 - index ** 2) / (4 * (index ** 2 - 1) ** 1.5)
    scale = :math.pow(h / (3 * size ** 2), 1 / 3)
    degrees(scale * (second - first))
  end

  def dark_band(bows) do
    %{1 => primary, 2 => secondary} = Enum.group_by(bows, & &1.order, & &1.radius)
    Enum.min(secondary) - Enum.max(primary) - 0.53
  end

  defp caustic_ray(index, bounces) do
    incidence =
      ((index ** 2 - 1) / (bounces * (bounces + 2)))
      |> :math.sqrt()
      |> :math.acos()

    {incidence, :math.asin(:math.sin(incidence) / index)}
  end

  defp radius({i, r}, bounces) do
    deviation = 2 * (i - r) + bounces * (:math.pi() - 2 * r)
    abs(180 - degrees(deviation))
  end

  defp brightness({i, r}, bounces) do
    s = emerging((:math.sin(i - r) / :math.sin(i + r)) ** 2, bounces)
    p = emerging((:math.tan(i - r) / :math.tan(i + r)) ** 2, bounces)
    %{light: 50 * (s + p), polarised: (s - p) / (s + p)}
  end

  defp emerging(reflectance, bounces), do: (1 - reflectance) ** 2 * reflectance ** bounces

  defp degrees(radians), do: radians * 180 / :math.pi()
end

fixed = &:erlang.float_to_binary(&1, decimals: 10)

[violet: 0.405, green: 0.532, red: 0.671]
|> Enum.flat_map(fn {name, microns} ->
  index = Rainbow.water_index(microns)
  bows = Enum.map(1..2, &Rainbow.bow(index, &1))

  for bow <- bows do
    IO.puts(
      "#{name} bow #{bow.order} radius #{fixed.(bow.radius)} " <>
        "light #{fixed.(bow.light)} polarised #{fixed.(bow.polarised)}"
    )
  end

  IO.puts("#{name} fringe #{fixed.(Rainbow.fringe_gap(index, microns))}")
  bows
end)
|> Rainbow.dark_band()
|> then(&IO.puts("dark_band #{fixed.(&1)}"))
