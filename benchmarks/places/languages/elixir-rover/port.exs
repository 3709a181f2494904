defmodule Rover do
  @size 10
  @headings {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

  defstruct x: 2, y: 3, heading: 0, fuel: 200, visited: MapSet.new([{2, 3}])

  def obey("L", rover), do: %{rover | heading: Integer.mod(rover.heading - 1, 4)}
  def obey("R", rover), do: %{rover | heading: Integer.mod(rover.heading + 1, 4)}
  def obey("F" <> steps, rover), do: drive(rover, String.to_integer(steps), 1)
  def obey("B" <> steps, rover), do: drive(rover, String.to_integer(steps), -1)

  defp drive(rover, steps, sign) do
    {dx, dy} = elem(@headings, rover.heading)
    x = Integer.mod(rover.x + sign * steps * dx, @size)
    y = Integer.mod(rover.y + sign * steps * dy, @size)
    rate = if sign > 0, do: 2, else: 3
    visited = MapSet.put(rover.visited, {x, y})
    %{rover | x: x, y: y, fuel: rover.fuel - steps * rate, visited: visited}
  end

  def checksum(%Rover{visited: visited}) do
    visited |> Enum.map(fn {a, b} -> a * @size + b end) |> Enum.sum()
  end

  def run(commands) do
    commands |> String.split() |> Enum.reduce(%Rover{}, &obey/2)
  end
end

rover = Rover.run("F4 L F3 L F9 R F2 B6 L L F7 R F12 R B3 L F5")
IO.puts("x #{rover.x}")
IO.puts("y #{rover.y}")
IO.puts("heading #{String.at("NESW", rover.heading)}")
IO.puts("fuel #{rover.fuel}")
IO.puts("stops #{MapSet.size(rover.visited)}")
IO.puts("checksum #{Rover.checksum(rover)}")
