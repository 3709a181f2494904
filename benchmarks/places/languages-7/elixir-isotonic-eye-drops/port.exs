defmodule EyeDrops do
  @moduledoc "Works out the salt that makes compounded eye drops isotonic with tears."

  @solutes %{
    atropine: %{mass: 694.8, depression: 4.3, particles: 2.6},
    boric: %{mass: 61.8, depression: 1.9, particles: 1.0},
    zinc: %{mass: 287.5, depression: 2.0, particles: 1.4},
    pilocarpine: %{mass: 244.7, depression: 3.4, particles: 1.8},
    phenylephrine: %{mass: 203.7, depression: 3.4, particles: 1.8},
    edetate: %{mass: 372.2, depression: 4.3, particles: 2.6},
    salt: %{mass: 58.44, depression: 3.4, particles: 1.86}
  }
  @orders [
    {"mydriatic", 15, [atropine: 1.0, boric: 0.45, edetate: 0.1]},
    {"astringent", 30, [zinc: 0.25, phenylephrine: 0.12, boric: 1.1]},
    {"miotic", 25, [pilocarpine: 2.0, edetate: 0.05]},
    {"strong", 10, [phenylephrine: 2.5, boric: 0.6]}
  ]
  @saline 0.009
  @overage 1.1
  @tears 290

  def compound({name, volume, formula}) do
    batch = volume * @overage
    weights = for {solute, percent} <- formula, do: {solute, percent * batch / 100}
    present = 17 * molar_total(weights, :depression)
    salt = weighable(max(0.0, @saline * batch - present))
    finished = weights ++ [salt: salt]

    %{
      name: name,
      isotonic_volume: present / @saline,
      salt: salt,
      freezing_point: -molar_total(finished, :depression) * 1000 / batch,
      osmolarity: molar_total(finished, :particles) * 1.0e6 / batch
    }
  end

  defp molar_total(weights, property) do
    Enum.reduce(weights, 0.0, fn {solute, grams}, total ->
      data = Map.fetch!(@solutes, solute)
      total + data[property] * grams / data.mass
    end)
  end

  defp weighable(grams), do: floor(grams * 200 + 0.5) / 200

  defp rms(values) do
    squares = Enum.reduce(values, 0.0, &(&1 * &1 + &2))
    :math.sqrt(squares / length(values))
  end

  def run do
    bottles = Enum.map(@orders, &compound/1)

    Enum.each(bottles, fn bottle ->
      line("#{bottle.name} isotonic volume", bottle.isotonic_volume)
      line("#{bottle.name} salt mg", 1000 * bottle.salt)
      line("#{bottle.name} freezing point", bottle.freezing_point)
      line("#{bottle.name} osmolarity", bottle.osmolarity)
    end)

    departures = Enum.map(bottles, &(&1.osmolarity - @tears))
    line("largest departure", Enum.max_by(departures, &abs/1))
    line("rms departure", rms(departures))
  end

  defp line(label, value) do
    IO.puts([label, ": ", :erlang.float_to_binary(value, decimals: 10)])
  end
end

EyeDrops.run()
