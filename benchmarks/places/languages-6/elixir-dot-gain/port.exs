defmodule DotGain do
  @moduledoc "Dot gain of an offset press and the plate curve that corrects it."

  @paper 0.07
  @steps [0.1, 0.25, 0.5, 0.75, 0.9]

  @doc "Yule-Nielsen dot area; n = 1 gives Murray-Davies."
  def area(tint, solid, n \\ 1.0), do: absorbed(tint, n) / absorbed(solid, n)

  def press_curve(%{solid: solid, tints: tints}) do
    measured = Enum.zip(@steps, Enum.map(tints, &area(&1, solid)))
    [{0.0, 0.0} | measured] ++ [{1.0, 1.0}]
  end

  def mid_gain(ink) do
    {nominal, printed} = ink |> press_curve() |> Enum.at(3)
    100 * (printed - nominal)
  end

  def contrast(%{solid: solid, tints: tints}) do
    100 * (solid - Enum.at(tints, -2)) / solid
  end

  def plate_value(ink, nominal) do
    aim = nominal + 2 * ink.gain * :math.sqrt(nominal * (1 - nominal))
    ink |> press_curve() |> invert(aim)
  end

  def fit_n(ink) do
    {n, error} =
      0..16
      |> Enum.map(&(1 + &1 / 4))
      |> Enum.map(&{&1, misfit(ink, &1)})
      |> Enum.min_by(&elem(&1, 1))

    {n, :math.sqrt(error / length(@steps))}
  end

  defp absorbed(density, n), do: 1 - :math.pow(10, -(density - @paper) / n)

  defp invert([{x0, y0}, {x1, y1} | _], wanted) when wanted <= y1 do
    x0 + (x1 - x0) * (wanted - y0) / (y1 - y0)
  end

  defp invert([_ | rest], wanted), do: invert(rest, wanted)
  defp invert([], _wanted), do: 1.0

  defp misfit(%{solid: solid, tints: tints}, n) do
    Enum.zip_reduce(tints, @steps, 0.0, fn tint, step, sum ->
      sum + (area(tint, solid, n) - step) ** 2
    end)
  end
end

inks = [
  cyan: %{solid: 1.45, tints: [0.15, 0.28, 0.55, 0.93, 1.22], gain: 0.14},
  magenta: %{solid: 1.41, tints: [0.16, 0.31, 0.60, 0.98, 1.24], gain: 0.14},
  black: %{solid: 1.78, tints: [0.17, 0.33, 0.66, 1.14, 1.50], gain: 0.17}
]

fixed = &:erlang.float_to_binary(&1, decimals: 10)

for {name, ink} <- inks do
  plate = for nominal <- [0.2, 0.4, 0.8], do: 100 * DotGain.plate_value(ink, nominal)
  {n, rms} = DotGain.fit_n(ink)

  IO.puts("#{name} mid-tone gain: #{fixed.(DotGain.mid_gain(ink))}")
  IO.puts("#{name} contrast: #{fixed.(DotGain.contrast(ink))}")
  IO.puts("#{name} plate curve: #{Enum.map_join(plate, " ", fixed)}")
  IO.puts("#{name} best n: #{fixed.(n)} rms #{fixed.(100 * rms)}")
end

{low, high} = inks |> Keyword.values() |> Enum.map(&DotGain.mid_gain/1) |> Enum.min_max()
IO.puts("mid-tone spread: #{fixed.(high - low)}")
