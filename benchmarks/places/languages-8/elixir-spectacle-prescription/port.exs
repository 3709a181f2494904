defmodule PowerVector do
  defstruct [:mean, :j0, :j45]

  def new({sphere, cylinder, axis}) do
    angle = 2 * axis * :math.pi() / 180
    half = cylinder / 2

    %PowerVector{
      mean: sphere + half,
      j0: -half * :math.cos(angle),
      j45: -half * :math.sin(angle)
    }
  end

  def add(a, b) do
    %PowerVector{mean: a.mean + b.mean, j0: a.j0 + b.j0, j45: a.j45 + b.j45}
  end

  def to_prescription(%PowerVector{mean: mean, j0: j0, j45: j45}) do
    cylinder = -2 * :math.sqrt(j0 * j0 + j45 * j45)
    axis = :math.atan2(j45, j0) * 90 / :math.pi()
    {mean - cylinder / 2, cylinder, wrap(axis)}
  end

  defp wrap(axis) when axis <= 0, do: axis + 180
  defp wrap(axis), do: axis
end

defmodule Dispensing do
  @moduledoc "Combine spectacle lenses with an over-refraction and derive dispensing figures."

  @vertex 0.013
  @index 1.6

  def figures(%{worn: worn, over: over, shift: shift}) do
    vector = PowerVector.add(PowerVector.new(worn), PowerVector.new(over))
    {sphere, cylinder, axis} = PowerVector.to_prescription(vector)
    contact = at_cornea(sphere)

    [
      {"sphere", sphere},
      {"cylinder", cylinder},
      {"axis", axis},
      {"contact sphere ordered", nearest_quarter(contact)},
      {"contact cylinder", at_cornea(sphere + cylinder) - contact},
      {"prism", prism(vector, shift)},
      {"magnification", magnification(vector.mean)}
    ]
  end

  defp at_cornea(power), do: power / (1 - @vertex * power)

  defp nearest_quarter(power), do: floor(power * 4 + 0.5) / 4

  defp prism(%{mean: mean, j0: j0, j45: j45}, {x_mm, y_mm}) do
    {x, y} = {x_mm / 10, y_mm / 10}
    horizontal = (mean + j0) * x + j45 * y
    vertical = j45 * x + (mean - j0) * y
    :math.sqrt(horizontal ** 2 + vertical ** 2)
  end

  defp magnification(power) do
    front = max(6 + power / 2, 1.0)
    thickness = 0.002 + 0.0006 * max(power, 0.0)
    shape = 1 / (1 - thickness / @index * front)
    100 * (shape / (1 - (@vertex + 0.003) * power) - 1)
  end
end

eyes = [
  right: %{worn: {-5.25, -1.50, 20}, over: {-0.50, -0.75, 65}, shift: {2.5, -4.0}},
  left: %{worn: {-4.00, -2.25, 160}, over: {0.25, -0.50, 125}, shift: {-3.0, -4.0}},
  spare: %{worn: {3.75, -1.00, 95}, over: {0.75, -0.25, 140}, shift: {1.5, 6.0}}
]

for {name, eye} <- eyes, {label, value} <- Dispensing.figures(eye) do
  :io.format("~s ~s: ~.10f~n", [name, label, value])
end
