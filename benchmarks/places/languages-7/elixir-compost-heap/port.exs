defmodule Compost do
  @moduledoc "Balances a garden compost heap and follows it as it rots."

  defstruct water: 0.0, dry: 0.0, carbon: 0.0, nitrogen: 0.0, temp: 0.0

  @feedstock [
    grass: %{kg: 85.0, water: 0.78, carbon: 0.45, nitrogen: 0.031},
    leaves: %{kg: 60.0, water: 0.35, carbon: 0.49, nitrogen: 0.009},
    peelings: %{kg: 42.0, water: 0.84, carbon: 0.41, nitrogen: 0.026},
    straw: %{kg: 24.0, water: 0.12, carbon: 0.47, nitrogen: 0.006},
    manure: %{kg: 55.0, water: 0.68, carbon: 0.38, nitrogen: 0.019}
  ]
  @air [11.0, 12.5, 9.0, 14.0, 15.5, 13.0, 10.5]
  @target_moisture 0.62
  @turn_every 9

  def blend(feedstock) do
    for {_name, item} <- feedstock, reduce: %Compost{temp: hd(@air)} do
      heap ->
        solids = item.kg * (1 - item.water)

        %{
          heap
          | water: heap.water + item.kg * item.water,
            dry: heap.dry + solids,
            carbon: heap.carbon + solids * item.carbon,
            nitrogen: heap.nitrogen + solids * item.nitrogen
        }
    end
  end

  def top_up(%Compost{water: water, dry: dry}) do
    max(0.0, dry * @target_moisture / (1 - @target_moisture) - water)
  end

  def rot(heap, days), do: Enum.scan(0..(days - 1), heap, &advance/2)

  defp mass(heap), do: heap.water + heap.dry
  defp ratio(heap), do: heap.carbon / heap.nitrogen

  defp activity(heap, since_turn) do
    warmth = :math.exp(-:math.pow((heap.temp - 52) / 30, 2))
    wetness = 1 / (1 + :math.exp(7.1 - 17.7 * heap.water / mass(heap)))
    oxygen = 0.45 + 0.55 * 0.8 ** since_turn
    warmth * wetness * oxygen
  end

  defp advance(day, heap) do
    excess = heap.temp - Enum.at(@air, rem(day, length(@air)))
    burnt = 0.034 * heap.carbon * activity(heap, rem(day, @turn_every))
    evaporated = 0.0004 * heap.water * max(excess, 0.0)
    capacity = 4.18 * heap.water + 1.3 * heap.dry
    warming = (21_000 * burnt - 2260 * evaporated) / capacity

    %{
      heap
      | temp: heap.temp + warming - 0.22 * excess,
        water: heap.water + 1.1 * burnt - evaporated,
        dry: heap.dry - burnt / 0.46,
        carbon: heap.carbon - burnt
    }
  end

  def run do
    heap = blend(@feedstock)
    extra = top_up(heap)
    show("starting ratio", ratio(heap))
    show("water to add", extra)

    history = rot(%{heap | water: heap.water + extra}, 35)

    history
    |> Enum.drop(6)
    |> Enum.take_every(7)
    |> Enum.with_index(1)
    |> Enum.each(fn {state, week} ->
      show("week #{week} temperature", state.temp)
      show("week #{week} ratio", ratio(state))
      show("week #{week} mass", mass(state))
    end)

    temps = Enum.map(history, & &1.temp)
    show("peak temperature", Enum.max(temps))
    IO.puts("hot days: #{Enum.count(temps, &(&1 >= 45))}")
  end

  defp show(label, value), do: IO.puts("#{label}: #{:erlang.float_to_binary(value, decimals: 9)}")
end

Compost.run()
