defmodule Vec do
  def add({x1, y1}, {x2, y2}), do: {x1 + x2, y1 + y2}
  def sub({x1, y1}, {x2, y2}), do: {x1 - x2, y1 - y2}
  def scale({x, y}, k), do: {x * k, y * k}
  def norm({x, y}), do: :math.sqrt(x * x + y * y)
  def distance(a, b), do: a |> sub(b) |> norm()
  def mean(vectors), do: vectors |> Enum.reduce(&add/2) |> scale(1 / length(vectors))
end

defmodule Flock do
  @moduledoc "Steering of a small flock of game birds around a hawk."

  @hawk {9.0, 4.5}
  @sight 4.2
  @personal_space 1.7
  @fear_radius 3.5
  @min_speed 0.9
  @max_speed 2.1
  @dt 0.15

  def step(birds), do: Enum.map(birds, &advance(&1, List.delete(birds, &1)))

  def summary(birds) do
    {cx, cy} = centre = centroid(birds)
    variance = average(birds, &(Vec.distance(&1.pos, centre) ** 2))
    mean_speed = average(birds, &Vec.norm(&1.vel))

    [
      centre_x: cx,
      centre_y: cy,
      spread: :math.sqrt(variance),
      order: Vec.norm(heading(birds)) / mean_speed,
      hawk_gap: birds |> Enum.map(&Vec.distance(&1.pos, @hawk)) |> Enum.min()
    ]
  end

  defp advance(bird, others) do
    neighbours = Enum.filter(others, &(Vec.distance(&1.pos, bird.pos) < @sight))
    separation = Enum.map(neighbours, &repel(bird.pos, &1.pos, @personal_space, 1.8))
    flight = repel(bird.pos, @hawk, @fear_radius, 4.0)
    force = Enum.reduce([flight | separation], follow(bird, neighbours), &Vec.add/2)

    vel = bird.vel |> Vec.add(Vec.scale(force, @dt)) |> limit()
    pos = Vec.add(bird.pos, Vec.scale(vel, @dt))
    %{bird | pos: pos, vel: vel}
  end

  defp follow(_bird, []), do: {0.0, 0.0}

  defp follow(bird, neighbours) do
    cohesion = neighbours |> centroid() |> Vec.sub(bird.pos) |> Vec.scale(0.22)
    alignment = neighbours |> heading() |> Vec.sub(bird.vel) |> Vec.scale(0.45)
    Vec.add(cohesion, alignment)
  end

  defp repel(pos, threat, radius, strength) do
    away = Vec.sub(pos, threat)

    case Vec.norm(away) do
      gap when gap < radius -> Vec.scale(away, strength * (1 - gap / radius) / gap)
      _ -> {0.0, 0.0}
    end
  end

  defp limit(vel) do
    speed = Vec.norm(vel)
    allowed = speed |> max(@min_speed) |> min(@max_speed)
    Vec.scale(vel, allowed / speed)
  end

  defp centroid(birds), do: birds |> Enum.map(& &1.pos) |> Vec.mean()
  defp heading(birds), do: birds |> Enum.map(& &1.vel) |> Vec.mean()
  defp average(birds, fun), do: Enum.sum(Enum.map(birds, fun)) / length(birds)
end

[
  %{pos: {2.0, 3.0}, vel: {1.5, 0.4}},
  %{pos: {4.5, 2.2}, vel: {0.8, 1.1}},
  %{pos: {3.1, 5.4}, vel: {1.9, -0.6}},
  %{pos: {7.3, 6.1}, vel: {-0.7, 0.9}},
  %{pos: {5.2, 4.0}, vel: {0.2, -1.4}},
  %{pos: {13.0, 1.5}, vel: {-1.2, 0.3}}
]
|> Stream.iterate(&Flock.step/1)
|> Stream.with_index()
|> Enum.slice(1..36)
|> Enum.filter(fn {_birds, tick} -> rem(tick, 12) == 0 end)
|> Enum.each(fn {birds, tick} ->
  for {label, value} <- Flock.summary(birds) do
    IO.puts("tick #{tick} #{label} #{:erlang.float_to_binary(value, decimals: 11)}")
  end
end)
