defmodule Dough do
  @moduledoc "Yeast, lactic bacteria and gas in a sourdough from mixing to the oven."

  defstruct [:temp, yeast: 1.0, lactic: 1.0, sugar: 18.0, acid: 6.0, gas: 0.0]

  # lowest, best and highest temperature, and the best growth rate per hour
  @yeast {4.0, 27.0, 36.0, 0.42}
  @lactic {3.0, 32.0, 41.0, 0.68}
  @dt 0.25

  def mix(parts) do
    {heat, mass} =
      Enum.reduce(parts, {0.0, 0.0}, fn {grams, capacity, t}, {heat, mass} ->
        {heat + grams * capacity * t, mass + grams * capacity}
      end)

    %Dough{temp: heat / mass + 2.5}
  end

  def ph(%Dough{acid: acid}), do: 3.6 + 2.3 / (1.0 + :math.pow(acid / 28.0, 1.4))

  def handle(dough, kept), do: %{dough | gas: dough.gas * kept}

  def rest(dough, room, hours) do
    Enum.reduce(1..round(hours / @dt), dough, fn _, acc -> step(acc, room) end)
  end

  defp growth({low, _, high, _}, t) when t <= low or t >= high, do: 0.0

  defp growth({low, best, high, peak}, t) do
    span = best - low
    top = (t - high) * (t - low) ** 2
    bottom = span * (span * (t - best) - (best - high) * (best + low - 2.0 * t))
    peak * top / bottom
  end

  defp step(%Dough{temp: temp, sugar: sugar, gas: gas} = dough, room) do
    food = sugar / (sugar + 4.0)
    tolerance = min(1.0, (ph(dough) - 3.6) / 1.2)
    new_yeast = dough.yeast * growth(@yeast, temp) * food * @dt
    new_lactic = dough.lactic * growth(@lactic, temp) * food * tolerance * @dt
    released = 0.35 * :math.pow(2.0, (temp - 25.0) / 10.0) * @dt
    leaked = 0.06 * gas * gas * @dt

    %Dough{
      gas: gas + 0.21 * new_yeast + 0.03 * new_lactic - leaked,
      sugar: sugar + released - 0.9 * new_yeast - 0.4 * new_lactic,
      acid: dough.acid + 3.8 * new_lactic,
      yeast: dough.yeast + new_yeast,
      lactic: dough.lactic + new_lactic,
      temp: room + (temp - room) * :math.exp(-@dt / 1.6)
    }
  end
end

defmodule Bakery do
  @stages [
    bulk: {26.0, 4.5, 1.0},
    bench: {22.0, 0.75, 0.55},
    retard: {5.0, 12.0, 0.7},
    proof: {28.0, 1.5, 0.95}
  ]

  def run do
    mixed = Dough.mix([{900, 1.8, 19.0}, {650, 4.18, 27.0}, {180, 3.0, 24.0}])
    put("mixed_temperature", mixed.temp)

    Enum.reduce(@stages, mixed, fn {name, {room, hours, kept}}, dough ->
      dough
      |> Dough.handle(kept)
      |> Dough.rest(room, hours)
      |> tap(&report(name, &1))
    end)
  end

  defp report(name, dough) do
    put("#{name} temperature", dough.temp)
    put("#{name} ph", Dough.ph(dough))
    put("#{name} sugar", dough.sugar)
    put("#{name} rise_percent", 100.0 * dough.gas)
    put("#{name} yeast_doublings", :math.log2(dough.yeast))
  end

  defp put(label, value), do: :io.format("~s ~.11f~n", [label, value])
end

Bakery.run()
