defmodule Sugarhouse do
  @moduledoc "A week of maple sap, from the taps through the membrane to the evaporator."

  # night low, day high, degrees Brix of the sap, air pressure in kPa
  @days [
    {-6.0, 4.5, 2.4, 99.1},
    {-3.5, 8.0, 2.6, 98.2},
    {1.0, 9.5, 2.1, 96.9},
    {-8.0, -1.0, 2.3, 100.4},
    {-5.0, 6.5, 2.8, 99.6},
    {-1.5, 11.0, 2.2, 97.5},
    {0.5, 7.0, 1.9, 97.0},
    {-4.0, 5.0, 2.0, 98.8}
  ]
  # trunk diameter in cm, number of trees
  @bush [{22, 40}, {28, 85}, {36, 120}, {45, 64}, {58, 30}, {72, 9}]
  @syrup_brix 66.9

  def tap_count do
    for {cm, trees} <- @bush, cm >= 25, reduce: 0 do
      taps -> taps + trees * min(3, div(cm - 5, 20))
    end
  end

  defp recharge(charge, low) when low < 0.0, do: charge + (1.0 - charge) * :math.tanh(-low / 5.0)
  defp recharge(charge, _low), do: charge

  def sap_runs(taps) do
    {runs, _charge} =
      Enum.map_reduce(@days, 0.3, fn {low, high, _, _}, charge ->
        charged = recharge(charge, low)
        released = charged * (1.0 - :math.exp(-max(high, 0.0) / 6.0))
        {5.2 * taps * released, charged - released}
      end)

    runs
  end

  defp density(brix), do: 0.9982 + 0.00382 * brix + 1.75e-5 * brix * brix

  def draw_off(kpa) do
    mmhg = kpa * 7.50062
    water = 1730.63 / (8.07131 - :math.log10(mmhg)) - 233.426
    water + 2.0 * @syrup_brix / (100.0 - @syrup_brix)
  end

  def boil(litres, {_, _, brix, kpa}) do
    sugar = litres * density(brix) * brix / 100.0
    concentrate = 100.0 * sugar / min(8.0, 3.5 * brix)
    syrup = 100.0 * sugar / @syrup_brix
    heat = concentrate * 0.004 * 96.0 + (concentrate - syrup) * 2.257

    %{litres: syrup / density(@syrup_brix), wood: heat / (15.5 * 0.45), celsius: draw_off(kpa)}
  end

  defp stdev(values) do
    n = length(values)
    mean = Enum.sum(values) / n
    squares = values |> Enum.map(&((&1 - mean) ** 2)) |> Enum.sum()
    :math.sqrt(squares / (n - 1))
  end

  defp total(batches, key), do: batches |> Enum.map(& &1[key]) |> Enum.sum()

  defp fixed(value), do: :erlang.float_to_binary(value, decimals: 10)

  def main do
    taps = tap_count()
    runs = sap_runs(taps)
    batches = Enum.zip_with(runs, @days, &boil/2)

    IO.puts("taps #{taps}")

    for {batch, n} <- Enum.with_index(batches, 1), batch.litres > 0.0 do
      IO.puts("day#{n} syrup_litres #{fixed(batch.litres)}")
      IO.puts("day#{n} draw_off_celsius #{fixed(batch.celsius)}")
    end

    IO.puts("sap_per_syrup #{fixed(Enum.sum(runs) / total(batches, :litres))}")
    IO.puts("wood_kg #{fixed(total(batches, :wood))}")
    IO.puts("run_spread #{fixed(stdev(runs))}")
  end
end

Sugarhouse.main()
