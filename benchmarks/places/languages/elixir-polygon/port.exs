defmodule Polygon do
  def cross({ax, ay}, {bx, by}), do: ax * by - bx * ay

  def rotate({x, y}, angle) do
    {x * :math.cos(angle) - y * :math.sin(angle), x * :math.sin(angle) + y * :math.cos(angle)}
  end

  def edges([first | _] = points), do: Enum.chunk_every(points, 2, 1, [first])

  def span([{ax, ay}, {bx, by}]), do: :math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)

  def area(edges) do
    twice = edges |> Enum.map(fn [a, b] -> cross(a, b) end) |> Enum.sum()
    twice / 2
  end

  def centre_x(edges, area) do
    moment =
      for [{ax, _} = a, {bx, _} = b] <- edges, reduce: 0.0 do
        sum -> sum + (ax + bx) * cross(a, b)
      end

    moment / (6 * area)
  end
end

edges =
  [{0.5, 0.2}, {4.3, -0.7}, {6.1, 2.4}, {3.9, 2.9}, {3.2, 5.6}, {-0.8, 3.3}]
  |> Enum.map(&Polygon.rotate(&1, 0.35))
  |> Polygon.edges()

area = Polygon.area(edges)
perimeter = edges |> Enum.map(&Polygon.span/1) |> Enum.sum()

results = [
  area: area,
  perimeter: perimeter,
  centre_x: Polygon.centre_x(edges, area),
  roundness: 4 * :math.pi() * area / perimeter ** 2
]

for {label, value} <- results do
  IO.puts("#{label} #{:erlang.float_to_binary(value, decimals: 9)}")
end
