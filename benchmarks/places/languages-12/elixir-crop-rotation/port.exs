defmodule Rotation do
  @moduledoc "Chooses next year's crop for each field from its history and the farm's area limits."

  @crops %{
    "wheat" => %{family: :cereal, base: 820, break: 1, nitrogen: -20, limit: 45},
    "barley" => %{family: :cereal, base: 640, break: 1, nitrogen: -10, limit: 40},
    "rape" => %{family: :brassica, base: 760, break: 4, nitrogen: 15, limit: 30},
    "kale" => %{family: :brassica, base: 410, break: 3, nitrogen: 5, limit: 20},
    "beans" => %{family: :legume, base: 480, break: 5, nitrogen: 55, limit: 35},
    "beet" => %{family: :root, base: 990, break: 3, nitrogen: -35, limit: 26}
  }
  @crop_names @crops |> Map.keys() |> Enum.sort()

  # name, hectares, crops from oldest to newest
  @fields [
    {"church", 18, ~w(wheat rape wheat barley beans)},
    {"longacre", 26, ~w(beet wheat beans wheat rape)},
    {"marl", 12, ~w(rape wheat beet barley wheat)},
    {"ninepins", 18, ~w(beans wheat kale barley beet)},
    {"pond", 9, ~w(barley beans wheat beet barley)},
    {"top", 22, ~w(wheat beet barley rape wheat)}
  ]

  defp years_since(history, family) do
    history
    |> Enum.reverse()
    |> Enum.find_index(&(@crops[&1].family == family))
    |> case do
      nil -> 9
      index -> index + 1
    end
  end

  defp soil_nitrogen(history) do
    Enum.reduce(history, 0, fn crop, credit ->
      Integer.floor_div(credit, 2) + @crops[crop].nitrogen
    end)
  end

  defp nitrogen_bonus(:legume, _history), do: 0
  defp nitrogen_bonus(_family, history), do: 3 * soil_nitrogen(history)

  defp margin(history, crop) do
    %{family: family, base: base, break: break} = @crops[crop]
    short = max(0, break + 1 - years_since(history, family))
    repeats = history |> Enum.take(-3) |> Enum.count(&(&1 == crop))

    div(base * (100 - 12 * short), 100) + nitrogen_bonus(family, history) - 25 * repeats
  end

  defp choose({name, area, history}, used) do
    crop =
      @crop_names
      |> Enum.filter(&(Map.get(used, &1, 0) + area <= @crops[&1].limit))
      |> Enum.max_by(&margin(history, &1))

    choice = %{
      field: name,
      income: area * margin(history, crop),
      nitrogen: soil_nitrogen(history ++ [crop])
    }

    {choice, Map.update(used, crop, area, &(&1 + area))}
  end

  def main do
    {choices, used} =
      @fields
      |> Enum.sort_by(fn {name, area, _} -> {-area, name} end)
      |> Enum.map_reduce(%{}, &choose/2)

    for choice <- Enum.sort_by(choices, & &1.field) do
      IO.puts("#{choice.field} income #{choice.income}")
      IO.puts("#{choice.field} nitrogen #{choice.nitrogen}")
    end

    Enum.each(@crop_names, &IO.puts("#{&1} hectares #{Map.get(used, &1, 0)}"))
    total = choices |> Enum.map(& &1.income) |> Enum.sum()
    IO.puts("farm income #{total}")
  end
end

Rotation.main()
