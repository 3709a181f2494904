defmodule Qpcr do
  # Threshold cycles of a fivefold dilution series.
  @standards %{
    actb: [15.21, 17.62, 19.98, 22.41, 24.77],
    gapdh: [16.84, 19.31, 21.83, 24.26, 26.80],
    tnf: [22.05, 24.66, 27.19, 29.85, 32.38]
  }

  @wells [
    {:control, :actb, [18.11, 18.24, 18.02, 18.19]},
    {:control, :gapdh, [19.75, 19.62, 20.91, 19.80]},
    {:control, :tnf, [29.42, 29.66, 29.31, 29.58]},
    {:low, :actb, [18.45, 18.39, 18.58, 17.96]},
    {:low, :gapdh, [20.02, 20.15, 19.94, 20.21]},
    {:low, :tnf, [27.12, 26.88, 27.05, 28.40]},
    {:high, :actb, [17.88, 17.95, 17.71, 17.83]},
    {:high, :gapdh, [19.41, 19.66, 19.52, 19.35]},
    {:high, :tnf, [23.64, 23.91, 23.77, 23.52]}
  ]

  def run do
    table = Map.new(@wells, fn {sample, gene, cycles} -> {{sample, gene}, summarise(cycles)} end)

    for {gene, cycles} <- Enum.sort(@standards) do
      show("efficiency #{gene}", 100 * (amplification(cycles) - 1))
    end

    Enum.each([:low, :high], &report(table, &1))
  end

  defp report(table, sample) do
    {target, error} = relative(table, sample, :tnf)
    {quantities, errors} = [:actb, :gapdh] |> Enum.map(&relative(table, sample, &1)) |> Enum.unzip()
    count = length(quantities)
    normaliser = Enum.product(quantities) ** (1 / count)
    spread = quadrature([error | Enum.map(errors, &(&1 / count))])
    fold = target / normaliser

    show("#{sample} normaliser", normaliser)
    show("#{sample} fold", fold)
    show("#{sample} doublings", :math.log2(fold))
    show("#{sample} upper", fold * :math.exp(1.96 * spread))
  end

  defp amplification([first | diluted]) do
    span = length(diluted) * :math.log10(5)
    slope = (List.last(diluted) - first) / span
    10 ** (1 / slope)
  end

  defp median(values) do
    ordered = Enum.sort(values)
    n = length(ordered)
    (Enum.at(ordered, div(n - 1, 2)) + Enum.at(ordered, div(n, 2))) / 2
  end

  defp summarise(cycles) do
    centre = median(cycles)
    kept = Enum.filter(cycles, &(abs(&1 - centre) <= 0.4))
    n = length(kept)
    mean = Enum.sum(kept) / n
    variance = Enum.reduce(kept, 0.0, fn c, acc -> acc + (c - mean) ** 2 end) / (n - 1)
    %{ct: mean, se: :math.sqrt(variance / n)}
  end

  defp relative(table, sample, gene) do
    base = amplification(@standards[gene])
    control = table[{:control, gene}]
    treated = table[{sample, gene}]
    quantity = base ** (control.ct - treated.ct)
    {quantity, :math.log(base) * quadrature([control.se, treated.se])}
  end

  defp quadrature(terms), do: terms |> Enum.map(&(&1 * &1)) |> Enum.sum() |> :math.sqrt()

  defp show(label, value), do: IO.puts("#{label} #{:erlang.float_to_binary(value, decimals: 10)}")
end

Qpcr.run()
