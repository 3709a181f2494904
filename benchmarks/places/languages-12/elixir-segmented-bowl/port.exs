defmodule Bowl do
  @moduledoc "Cutting list for a wooden bowl that is glued from rings of segments and then turned."

  import :math, only: [pi: 0, sin: 1, cos: 1, tan: 1, pow: 2]

  # wood, segments, thickness in mm, from the foot up
  @rings [
    {:walnut, 8, 15.0},
    {:maple, 12, 19.0},
    {:padauk, 18, 6.0},
    {:maple, 18, 22.0},
    {:walnut, 24, 12.0}
  ]
  @density %{maple: 0.705, padauk: 0.745, walnut: 0.61}
  @foot 45.0
  @rim 130.0
  @wall 7.0
  @spare 3.0
  @kerf 2.4
  @slices 8
  @height @rings |> Enum.map(&elem(&1, 2)) |> Enum.sum()

  defp outside(z), do: @foot + (@rim - @foot) * pow(sin(0.5 * pi() * z / @height), 0.8)

  defp inside(z), do: outside(z) - @wall * (1.4 - 0.4 * z / @height)

  defp turned_volume(bottom, top) do
    dz = (top - bottom) / @slices

    0..(@slices - 1)
    |> Enum.map(&(bottom + (&1 + 0.5) * dz))
    |> Enum.map(fn z -> pi() * (outside(z) ** 2 - inside(z) ** 2) * dz / 1000.0 end)
    |> Enum.sum()
  end

  defp cut({wood, count, thickness}, bottom) do
    top = bottom + thickness
    half = pi() / count
    outer = outside(top) + @spare
    inner = (inside(bottom) - @spare) * cos(half)
    long_edge = 2.0 * outer * tan(half)
    width = outer - inner
    pitch = long_edge - width * tan(half) + @kerf / cos(half)
    strip = count * pitch + 40.0
    sawn_width = 5 * ceil(width / 5)

    ring = %{
      wood: wood,
      long_edge: long_edge,
      width: width,
      strip: strip,
      stock: sawn_width * strip * thickness / 1000.0,
      volume: turned_volume(bottom, top)
    }

    {ring, top}
  end

  defp sum_by(items, fun), do: Enum.reduce(items, 0.0, &(fun.(&1) + &2))

  defp print(label, value), do: :io.format("~s ~.10f~n", [label, value])

  def main do
    {rings, _top} = Enum.map_reduce(@rings, 0.0, &cut/2)

    for {ring, n} <- Enum.with_index(rings, 1) do
      print("ring#{n} long_edge", ring.long_edge)
      print("ring#{n} strip_width", ring.width)
      print("ring#{n} strip_length", ring.strip)
    end

    rings
    |> Enum.reduce(%{}, fn ring, stock ->
      Map.update(stock, ring.wood, ring.stock, &(&1 + ring.stock))
    end)
    |> Enum.sort()
    |> Enum.each(fn {wood, cc} -> print("#{wood} stock_cc", cc) end)

    kept = sum_by(rings, & &1.volume) / sum_by(rings, & &1.stock)
    print("bowl_grams", sum_by(rings, &(&1.volume * @density[&1.wood])))
    print("waste_percent", 100.0 * (1.0 - kept))
  end
end

Bowl.main()
