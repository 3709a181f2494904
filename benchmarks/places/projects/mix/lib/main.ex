defmodule Main do
  def run do
    for speed <- [3.3, 7.1, 12.9], do: IO.puts("drag #{Air.drag(speed, :math.sqrt(2))}")
  end
end
