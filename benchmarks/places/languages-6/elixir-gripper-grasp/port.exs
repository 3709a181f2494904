defmodule Grasp do
  @moduledoc "Friction cones and squeeze force for a two-finger robot gripper."

  import :math, only: [atan2: 2, cos: 1, pi: 0, pow: 2, sqrt: 1]

  @friction 0.55
  @safety 1.5
  @pad_radius 0.008
  @mass 0.42
  @lift_accel 2.5
  @modulus 2.4e6
  @force_limit 20.0

  def assess({a, b}) do
    worst = max(tilt(a, b), tilt(b, a))
    force = squeeze(worst, lever(a, b))
    area = pi() * patch_radius(force) ** 2

    %{
      margin: (:math.atan(@friction) - worst) * 180 / pi(),
      force: force,
      peak_kpa: 1.5 * force / area / 1000
    }
  end

  def score(%{margin: margin, force: force}), do: margin * min(1.0, @force_limit / force)

  defp tilt({x, y, normal}, {other_x, other_y, _}) do
    axis = atan2(other_y - y, other_x - x)
    (normal * pi() / 180 - axis) |> wrap() |> abs()
  end

  defp wrap(angle) do
    turns = floor((angle + pi()) / (2 * pi()))
    angle - turns * 2 * pi()
  end

  defp lever({ax, ay, _}, {bx, by, _}) do
    abs(ax * by - ay * bx) / norm(bx - ax, by - ay)
  end

  defp patch_radius(force), do: pow(3 * force * @pad_radius / (4 * @modulus), 1 / 3)

  defp squeeze(tilt, arm) do
    load = @mass * (9.81 + @lift_accel) / 2

    (load / @friction)
    |> Stream.iterate(fn force ->
      spin = load * arm / (3 * pi() / 16 * patch_radius(force))
      @safety * norm(load, spin) / (@friction * cos(tilt))
    end)
    |> Enum.at(6)
  end

  defp norm(x, y), do: sqrt(x * x + y * y)
end

# Each contact is {x, y, inward normal in degrees}; the centre of mass is the origin.
grasps = [
  waist: {{-0.031, 0.002, 4.0}, {0.029, 0.004, 187.0}},
  neck: {{-0.014, 0.021, -12.0}, {0.016, 0.018, 195.0}},
  base: {{-0.036, -0.009, 9.0}, {0.034, -0.015, -171.0}},
  corner: {{-0.022, -0.030, 71.0}, {0.027, 0.019, -160.0}}
]

results = for {name, contacts} <- grasps, do: {name, Grasp.assess(contacts)}

Enum.each(results, fn {name, result} ->
  :io.format("~s cone margin: ~.10f~n", [name, result.margin])
  :io.format("~s squeeze: ~.10f~n", [name, result.force])
  :io.format("~s peak kPa: ~.8f~n", [name, result.peak_kpa])
end)

scores = for {_, result} <- results, result.margin > 0, do: Grasp.score(result)

IO.puts("closed grasps: #{length(scores)}")
:io.format("best score: ~.10f~n", [Enum.max(scores)])
:io.format("mean score: ~.10f~n", [Enum.sum(scores) / length(scores)])
