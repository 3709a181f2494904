defmodule WeldGroup do
  @moduledoc "Sizes the fillet welds of a bracket under eccentric loads, by the elastic method."

  defstruct [:ends, :length, :centre, :polar]

  @design_stress 0.6 * 480 * 0.75
  @min_leg 4
  @root_two :math.sqrt(2)
  @steel_density 0.00785

  def new(runs) do
    pieces = for {a, b} <- runs, do: {distance(a, b), midpoint(a, b)}
    total = sum_by(pieces, &elem(&1, 0))
    cx = sum_by(pieces, fn {len, {x, _}} -> len * x end) / total
    cy = sum_by(pieces, fn {len, {_, y}} -> len * y end) / total

    polar =
      sum_by(pieces, fn {len, middle} ->
        len ** 3 / 12 + len * distance(middle, {cx, cy}) ** 2
      end)

    ends = Enum.flat_map(runs, &Tuple.to_list/1)
    %WeldGroup{ends: ends, length: total, centre: {cx, cy}, polar: polar}
  end

  def torque(%WeldGroup{centre: {cx, cy}}, {fx, fy}, {x, y}) do
    (x - cx) * fy - (y - cy) * fx
  end

  def peak_force(%WeldGroup{centre: {cx, cy}} = group, {fx, fy}, torque) do
    group.ends
    |> Enum.map(fn {x, y} ->
      qx = fx / group.length - torque * (y - cy) / group.polar
      qy = fy / group.length + torque * (x - cx) / group.polar
      norm(qx, qy)
    end)
    |> Enum.max()
  end

  def leg_size(peak) do
    throat = peak / @design_stress
    max(@min_leg, ceil(throat * @root_two))
  end

  def usage(peak, leg), do: peak * @root_two / (leg * @design_stress)

  def filler_grams(%WeldGroup{length: total}, leg) do
    section = 1.15 * leg * leg / 2
    section * total * @steel_density / 0.88
  end

  defp midpoint({x1, y1}, {x2, y2}), do: {(x1 + x2) / 2, (y1 + y2) / 2}
  defp distance({x1, y1}, {x2, y2}), do: norm(x2 - x1, y2 - y1)
  defp norm(x, y), do: :math.sqrt(x * x + y * y)
  defp sum_by(items, fun), do: items |> Enum.map(fun) |> Enum.sum()
end

runs = [
  {{0.0, 0.0}, {0.0, 240.0}},
  {{0.0, 240.0}, {150.0, 240.0}},
  {{0.0, 0.0}, {110.0, 0.0}},
  {{110.0, 0.0}, {140.0, 40.0}}
]

loads = [
  {"hoist", {0.0, -92_000.0}, {380.0, 200.0}},
  {"sway", {41_000.0, -36_000.0}, {320.0, 260.0}},
  {"uplift", {-15_000.0, 58_000.0}, {290.0, 60.0}},
  {"parked", {2500.0, -9000.0}, {210.0, 120.0}}
]

fixed = &:erlang.float_to_binary(&1, decimals: &2)
%{centre: {cx, cy}} = group = WeldGroup.new(runs)

IO.puts("weld length: #{fixed.(group.length, 8)}")
IO.puts("centroid x: #{fixed.(cx, 9)}")
IO.puts("centroid y: #{fixed.(cy, 9)}")
IO.puts("polar moment: #{fixed.(group.polar, 4)}")

for {name, force, at} <- loads do
  torque = WeldGroup.torque(group, force, at)
  peak = WeldGroup.peak_force(group, force, torque)
  leg = WeldGroup.leg_size(peak)

  IO.puts("#{name} torque: #{fixed.(torque / 1000, 7)}")
  IO.puts("#{name} peak: #{fixed.(peak, 8)}")
  IO.puts("#{name} leg: #{leg}")
  IO.puts("#{name} usage: #{fixed.(WeldGroup.usage(peak, leg), 11)}")
  IO.puts("#{name} filler: #{fixed.(WeldGroup.filler_grams(group, leg), 9)}")
end
