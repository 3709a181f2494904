defmodule DyeBath do
  @moduledoc "Exhaustion of three acid dyes that compete for the sites on wool."

  @dyes [
    %{name: "yellow", dose: 8.0, affinity: 3.1, rate: 0.021, energy: 42.0},
    %{name: "red", dose: 12.5, affinity: 5.4, rate: 0.012, energy: 55.0},
    %{name: "blue", dose: 5.5, affinity: 8.8, rate: 0.007, energy: 63.0}
  ]
  @profile [{0, 40.0}, {10, 40.0}, {45, 98.0}, {75, 98.0}, {90, 70.0}]
  @liquor 20.0
  @capacity 48.0

  defp temperature([{_, celsius}], _minute), do: celsius

  defp temperature([{t0, c0}, {t1, c1} | _], minute) when minute <= t1 do
    c0 + (c1 - c0) * (minute - t0) / (t1 - t0)
  end

  defp temperature([_ | rest], minute), do: temperature(rest, minute)

  defp thermal_factor(energy, celsius) do
    kelvin = celsius + 273.15
    :math.exp(energy / 0.008314 * (1.0 / 333.15 - 1.0 / kelvin))
  end

  defp step(celsius, fixed) do
    pulls =
      Enum.zip_with(@dyes, fixed, fn dye, q ->
        dye.affinity * thermal_factor(-14.0, celsius) * (dye.dose - q) / @liquor
      end)

    crowding = 1.0 + Enum.sum(pulls)

    for {dye, q, pull} <- Enum.zip([@dyes, fixed, pulls]) do
      approach = 1.0 - :math.exp(-0.25 * dye.rate * thermal_factor(dye.energy, celsius))
      q + approach * (@capacity * pull / crowding - q)
    end
  end

  defp history do
    undyed = List.duplicate(0.0, length(@dyes))

    later =
      0..89
      |> Enum.map(&temperature(@profile, &1 + 0.5))
      |> Enum.scan(undyed, &step/2)

    [undyed | later]
  end

  defp half_time(pairs, final) do
    half = final / 2.0

    {[a, b], minute} =
      pairs
      |> Enum.with_index()
      |> Enum.find(fn {[_, b], _} -> b >= half end)

    minute + (half - a) / (b - a)
  end

  defp show(label, value), do: IO.puts("#{label} #{:erlang.float_to_binary(value, decimals: 10)}")

  def main do
    rows = history()

    for {dye, i} <- Enum.with_index(@dyes) do
      curve = Enum.map(rows, &(100.0 * Enum.at(&1, i) / dye.dose))
      pairs = Enum.chunk_every(curve, 2, 1, :discard)
      final = List.last(curve)
      strikes = for [a, b] <- pairs, do: b - a

      show("#{dye.name} exhaustion", final)
      show("#{dye.name} at_boil", Enum.at(curve, 45))
      show("#{dye.name} half_time", half_time(pairs, final))
      show("#{dye.name} fastest_strike", Enum.max(strikes))
    end

    dosed = @dyes |> Enum.map(& &1.dose) |> Enum.sum()
    taken = rows |> List.last() |> Enum.sum()
    show("effluent_mg_per_litre", 1000.0 * (dosed - taken) / @liquor)
  end
end

DyeBath.main()
