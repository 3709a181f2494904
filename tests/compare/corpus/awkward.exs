# Elixir constructs that a logging rewriter could break. Prints one labelled line for each.
defmodule Body do
  @scale 2.5
  defstruct at: 0.0, tags: %{}
  defguard is_small(n) when n < 3
  def size([]), do: 0
  def size([_ | rest]), do: 1 + size(rest)
  def scaled(%Body{at: at} = body, by \\ @scale), do: %{body | at: at * by}
  def kind(n) when is_small(n), do: :small
  def kind(n) do
    cond do
      rem(n, 2) == 0 -> :even
      true -> :odd
    end
  end
  def safe(n) do
    div(1, n)
  rescue
    ArithmeticError -> -1
  end
end

defmodule Main do
  def run do
    body = Body.scaled(%Body{at: 2.0})
    body = put_in(body.tags[:a], 1)
    IO.puts("structs #{body.at} #{body.tags.a} #{Body.size([1, 2])} #{Body.safe(0)}")
    {first, [second | _]} = {1, [2, 3]}
    ^first = 1
    <<byte, _::binary>> = "abc"
    IO.puts("patterns #{first} #{second} #{byte} #{match?({^first, _}, {1, 2})}")
    kinds = 2..5 |> Enum.map(&Body.kind/1) |> Enum.map_join(",", &"#{&1}")
    IO.puts("pipes " <> kinds <> " #{[1, 2] |> Enum.map(&(&1 * second)) |> Enum.sum()}")
    pairs = for x <- 1..3, y = x * x, y > 1, into: %{}, do: {x, y}
    total = for {_, y} <- pairs, reduce: 0 do
      sum -> sum + y
    end
    IO.inspect(pairs, label: "comprehensions #{total}")
    value = with {:ok, n} <- Map.fetch(pairs, 9), do: n, else: (:error -> -1)
    other = if value > 0, do: 1, else: nil || 2
    sign = fn
      0 -> 0
      n when n < 0 -> -1
      _ -> 1
    end
    case {value, other} do
      {-1, n} -> IO.puts("forms #{n} #{sign.(value)}")
      _ -> IO.puts("forms 0")
    end
    IO.inspect(for(k <- (other * 3)..0//-2, do: k), label: "steps")
    IO.puts("tasks #{Task.await(Task.async(fn -> :math.sqrt(total) end))}")
  end
end

Main.run()
