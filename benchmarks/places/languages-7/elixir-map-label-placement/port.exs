defmodule Box do
  defstruct [:left, :bottom, :right, :top]

  def new({x, y}, {w, h}), do: %Box{left: x, bottom: y, right: x + w, top: y + h}

  def area(box), do: (box.right - box.left) * (box.top - box.bottom)

  def overlap(a, b) do
    across = min(a.right, b.right) - max(a.left, b.left)
    up = min(a.top, b.top) - max(a.bottom, b.bottom)
    max(across, 0) * max(up, 0)
  end

  def covers?(box, {x, y}), do: x in box.left..box.right and y in box.bottom..box.top
end

defmodule Labeller do
  @moduledoc "Places town names on a map sheet, largest town first, avoiding overlaps."

  @sheet Box.new({0, 0}, {220, 140})
  @gap 3
  @towns [
    %{name: "Millford", at: {62, 70}, population: 48_200},
    %{name: "Ely", at: {88, 78}, population: 9100},
    %{name: "Whitcombe", at: {196, 128}, population: 23_500},
    %{name: "Saint Ives", at: {70, 58}, population: 15_800},
    %{name: "Münster", at: {118, 74}, population: 131_000},
    %{name: "Tilbury", at: {12, 8}, population: 12_400},
    %{name: "Holm", at: {131, 86}, population: 3900},
    %{name: "Kirkwall", at: {104, 62}, population: 9100},
    %{name: "Amble", at: {176, 117}, population: 6200}
  ]

  defp point_size(population) when population >= 100_000, do: 12
  defp point_size(population) when population >= 15_000, do: 9
  defp point_size(_population), do: 7

  defp advance(char) when char in ~c"iljt ", do: 3
  defp advance(char) when char in ~c"mwMW", do: 8
  defp advance(_char), do: 5

  defp label_size(town) do
    points = point_size(town.population)
    units = town.name |> String.to_charlist() |> Enum.map(&advance/1) |> Enum.sum()
    {div(units * points + 7, 8), points + 2}
  end

  defp candidates({x, y}, {w, h} = size) do
    diagonal = for left <- [x + @gap, x - @gap - w], low <- [y + @gap, y - @gap - h], do: {left, low}
    centred = for low <- [y + 2 * @gap, y - 2 * @gap - h], do: {x - div(w, 2), low}
    Enum.map(diagonal ++ centred, &Box.new(&1, size))
  end

  defp penalty(box, rank, placed) do
    outside = Box.area(box) - Box.overlap(box, @sheet)
    hidden = Enum.count(@towns, &Box.covers?(box, &1.at))
    clash = placed |> Enum.map(&Box.overlap(box, &1)) |> Enum.sum()
    4 * rank + 5 * outside + 60 * hidden + 2 * clash
  end

  defp place(town, placed) do
    {cost, box} =
      town.at
      |> candidates(label_size(town))
      |> Enum.with_index(fn box, rank -> {penalty(box, rank, placed), box} end)
      |> Enum.min_by(fn {cost, box} -> {cost, box.left, box.bottom} end)

    {{cost, box}, [box | placed]}
  end

  def run do
    {labels, boxes} =
      @towns
      |> Enum.sort_by(&{-&1.population, &1.name})
      |> Enum.map_reduce([], &place/2)

    for {{cost, box}, n} <- Enum.with_index(labels, 1) do
      IO.puts("label #{n} left: #{box.left}")
      IO.puts("label #{n} bottom: #{box.bottom}")
      IO.puts("label #{n} penalty: #{cost}")
    end

    total = labels |> Enum.map(&elem(&1, 0)) |> Enum.sum()
    ink = boxes |> Enum.map(&Box.area/1) |> Enum.sum()
    IO.puts("total penalty: #{total}")
    IO.puts("label area: #{ink}")
    IO.puts("cover per mille: #{div(1000 * ink, Box.area(@sheet))}")
  end
end

Labeller.run()
