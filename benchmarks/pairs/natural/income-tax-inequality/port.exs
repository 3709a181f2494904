defmodule Inequality do
  @moduledoc "Inequality in a weighted household sample before and after tax and child benefit."

  @brackets [{12_000, 38_000, 0.19}, {38_000, 90_000, 0.34}, {90_000, :infinity, 0.46}]
  @child_benefit 1650.0
  @taper_start 45_000
  @taper 0.07

  def run do
    households =
      Path.join(__DIR__, "households.csv")
      |> File.stream!()
      |> Stream.drop(1)
      |> Enum.map(&parse/1)

    summarise("gross", Enum.map(households, &{&1.income / &1.scale, &1.people}))
    summarise("net", Enum.map(households, &{(&1.income - &1.paid) / &1.scale, &1.people}))
    IO.puts("net_revenue #{sum_by(households, &(&1.weight * &1.paid))}")
  end

  defp parse(line) do
    [income, adults, children, weight] = line |> String.trim() |> String.split(",")
    [income, weight] = Enum.map([income, weight], &String.to_float/1)
    [adults, children] = Enum.map([adults, children], &String.to_integer/1)

    %{
      income: income,
      weight: weight,
      people: weight * (adults + children),
      scale: 1 + 0.5 * (adults - 1) + 0.3 * children,
      paid: tax(income) - benefit(income, children)
    }
  end

  defp tax(income) do
    for {low, top, rate} <- @brackets, income > low, reduce: 0.0 do
      due -> due + rate * (min(income, top) - low)
    end
  end

  defp benefit(income, children) do
    withdrawn = @taper * max(0.0, income - @taper_start)
    max(0.0, @child_benefit * children - withdrawn)
  end

  defp summarise(name, people) do
    people = Enum.sort(people)
    population = sum_by(people, &elem(&1, 1))
    average = fn f -> sum_by(people, fn {x, w} -> w * f.(x) end) / population end
    mean = average.(& &1)

    {area, total} =
      Enum.reduce(people, {0.0, 0.0}, fn {x, w}, {area, held} ->
        {area + w * (held + x * w / 2), held + x * w}
      end)

    {median, _} =
      people
      |> Stream.scan(fn {x, w}, {_, seen} -> {x, seen + w} end)
      |> Enum.find(fn {_, seen} -> seen >= population / 2 end)

    [
      mean: mean,
      median: median,
      gini: 1 - 2 * area / (population * total),
      theil: average.(&(&1 / mean * :math.log(&1 / mean))),
      atkinson: 1 - :math.exp(average.(&:math.log/1)) / mean,
      poverty: average.(&if(&1 < 0.6 * median, do: 1, else: 0))
    ]
    |> Enum.each(fn {key, value} -> IO.puts("#{name}_#{key} #{value}") end)
  end

  defp sum_by(items, fun), do: items |> Enum.map(fun) |> Enum.sum()
end

Inequality.run()
