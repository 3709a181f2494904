defmodule Cask do
  @quarter_celsius [4.5, 11.0, 16.5, 8.0]

  def mature(%{litres: litres, abv: abv} = cask) do
    area = 5.7 * (litres / 1000) ** (2 / 3)

    filled = %{
      ethanol: litres * abv,
      water: litres * (1 - abv),
      reserve: 410.0 * area * 0.55 ** cask.fills,
      extract: 0.0
    }

    @quarter_celsius
    |> Stream.cycle()
    |> Stream.take(4 * cask.years)
    |> Enum.reduce(filled, &rest(&2, &1, area, cask.humidity))
  end

  def strength(%{ethanol: ethanol, water: water}), do: ethanol / (ethanol + water)

  def yearly_loss(cask, spirit) do
    kept = (spirit.ethanol + spirit.water) / cask.litres
    100 * (1 - kept ** (1 / cask.years))
  end

  def bottle(%{ethanol: ethanol, extract: extract}) do
    volume = ethanol / 0.46
    bottles = floor(volume * 0.985 / 0.7)
    %{bottles: bottles, oak: extract / volume, ethanol: ethanol}
  end

  defp rest(spirit, celsius, area, humidity) do
    pace = :math.pow(2, (celsius - 10) / 12)
    abv = strength(spirit)
    drawn = spirit.reserve * (1 - :math.exp(-0.045 * pace * (1.3 - abv)))

    %{
      ethanol: spirit.ethanol - 0.62 * area * pace * abv,
      water: spirit.water - 2.1 * area * pace * (1 - abv) * (1 - humidity),
      reserve: spirit.reserve - drawn,
      extract: spirit.extract + drawn
    }
  end
end

defmodule Warehouse do
  @ethanol_density 0.789
  @casks [
    barrel: %{litres: 200.0, abv: 0.635, fills: 0, humidity: 0.62, years: 8},
    hogshead: %{litres: 250.0, abv: 0.68, fills: 1, humidity: 0.84, years: 12},
    butt: %{litres: 500.0, abv: 0.605, fills: 2, humidity: 0.78, years: 18},
    quarter: %{litres: 125.0, abv: 0.70, fills: 0, humidity: 0.55, years: 5}
  ]

  def run do
    vatted =
      @casks
      |> Enum.map(&empty/1)
      |> Enum.sort_by(& &1.oak, :desc)
      |> Enum.take(3)

    show("vatting oak", total(vatted, &(&1.bottles * &1.oak)) / total(vatted, & &1.bottles))
    show("vatting ethanol_kg", @ethanol_density * total(vatted, & &1.ethanol))
  end

  defp empty({name, cask}) do
    spirit = Cask.mature(cask)
    batch = Cask.bottle(spirit)
    show("#{name} strength", 100 * Cask.strength(spirit))
    show("#{name} yearly_loss", Cask.yearly_loss(cask, spirit))
    show("#{name} oak", batch.oak)
    show("#{name} bottles", batch.bottles)
    batch
  end

  defp total(batches, fun), do: batches |> Enum.map(fun) |> Enum.sum()

  defp show(label, value) when is_integer(value), do: IO.puts("#{label} #{value}")
  defp show(label, value), do: :io.format("~s ~.10f~n", [label, value])
end

Warehouse.run()
