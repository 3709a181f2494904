defmodule Vectors do
  def angle_between(u, v) do
    norms = :math.sqrt(dot(u, u)) * :math.sqrt(dot(v, v))
    if norms == 0, do: 0.0, else: :math.acos(dot(u, v) / norms)
  end

  defp dot(a, b), do: Enum.zip_reduce(a, b, 0.0, fn x, y, acc -> acc + x * y end)
end
