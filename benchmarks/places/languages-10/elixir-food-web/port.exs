defmodule FoodWeb do
  @moduledoc "Trophic levels, omnivory and mercury build-up in an estuary food web."

  # Carbon eaten by each consumer, in grams per square metre and year.
  @flows %{
    copepod: [algae: 82.0, detritus: 21.5],
    mussel: [algae: 40.0, detritus: 33.0, copepod: 4.2],
    crab: [detritus: 9.5, mussel: 12.4, crab: 1.3, goby: 0.8],
    goby: [copepod: 14.6, crab: 2.1],
    bass: [goby: 3.4, crab: 2.7, copepod: 0.6],
    heron: [bass: 0.45, goby: 0.9, crab: 0.2]
  }
  @basal %{algae: 0.012, detritus: 0.031}
  @consumers @flows |> Map.keys() |> Enum.sort()

  def run do
    levels = @basal |> Map.new(fn {name, _} -> {name, 1.0} end) |> settle(&(1 + &1))
    mercury = settle(@basal, fn intake -> 3.2 * intake / (1 + 0.4 * intake) end)

    Enum.each(@consumers, fn consumer ->
      put("#{consumer}_level", levels[consumer])
      put("#{consumer}_omnivory", omnivory(consumer, levels))
      put("#{consumer}_breadth", breadth(consumer))
      put("#{consumer}_mercury", mercury[consumer])
    end)

    put("magnification", magnification(levels, mercury))
  end

  defp diet(consumer) do
    flows = Map.fetch!(@flows, consumer)
    total = flows |> Keyword.values() |> Enum.sum()
    for {prey, flow} <- flows, do: {prey, flow / total}
  end

  defp diet_mean(consumer, values) do
    sum_by(diet(consumer), fn {prey, share} -> share * values[prey] end)
  end

  defp settle(basal, rule) do
    start = Enum.into(@consumers, basal, &{&1, 0.0})

    Enum.reduce(1..60, start, fn _, values ->
      Enum.into(@consumers, basal, &{&1, rule.(diet_mean(&1, values))})
    end)
  end

  defp omnivory(consumer, levels) do
    centre = levels[consumer] - 1
    sum_by(diet(consumer), fn {prey, share} -> share * (levels[prey] - centre) ** 2 end)
  end

  defp breadth(consumer) do
    entropy = -sum_by(diet(consumer), fn {_, share} -> share * :math.log(share) end)
    :math.exp(entropy)
  end

  defp magnification(levels, mercury) do
    points = for {species, level} <- levels, do: {level, :math.log10(mercury[species])}
    mean_x = sum_by(points, &elem(&1, 0)) / length(points)
    mean_y = sum_by(points, &elem(&1, 1)) / length(points)
    sxy = sum_by(points, fn {x, y} -> (x - mean_x) * (y - mean_y) end)
    sxx = sum_by(points, fn {x, _} -> (x - mean_x) ** 2 end)
    :math.pow(10, sxy / sxx)
  end

  defp sum_by(items, fun), do: Enum.reduce(items, 0.0, &(&2 + fun.(&1)))

  defp put(label, value), do: :io.format("~s ~.12f~n", [label, value])
end

FoodWeb.run()
