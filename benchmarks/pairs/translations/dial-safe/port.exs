defmodule Dial do
  @size 40
  @start 12

  def parse("R" <> clicks), do: String.to_integer(clicks)
  def parse("L" <> clicks), do: -String.to_integer(clicks)

  def stops(sequence) do
    sequence
    |> String.split()
    |> Enum.scan(@start, fn move, position ->
      rem(position + parse(move), @size)
    end)
  end

  def code(positions) do
    Enum.reduce(positions, 0, fn position, value -> value * @size + position end)
  end
end

sequences = [
  {"office", "R15 L7 R33 L9"},
  {"vault", "L20 R5 L31 R18 L3"},
  {"cellar", "R28 L14 R6 R22 L1"}
]

for {name, sequence} <- sequences do
  positions = Dial.stops(sequence)
  listed = Enum.join(positions, " ")
  IO.puts("#{name}: stops #{listed} code #{Dial.code(positions)}")
end
