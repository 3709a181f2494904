defmodule Cupping do
  def mean(xs), do: Enum.sum(xs) / length(xs)

  def ranks(xs), do: Enum.map(xs, fn x -> 1 + Enum.count(xs, &(&1 < x)) end)

  def correlation(xs, ys) do
    {dx, dy} = {centre(xs), centre(ys)}
    dot(dx, dy) / :math.sqrt(dot(dx, dx) * dot(dy, dy))
  end

  def fixed(x, places), do: :erlang.float_to_binary(x, decimals: places)

  defp centre(xs) do
    m = mean(xs)
    Enum.map(xs, &(&1 - m))
  end

  defp dot(xs, ys), do: xs |> Enum.zip_with(ys, &*/2) |> Enum.sum()
end

[header | rows] =
  "data.csv" |> File.read!() |> String.split("\n", trim: true) |> Enum.map(&String.split(&1, ","))

columns = Enum.zip_with(rows, fn cells -> Enum.map(cells, &String.to_integer/1) end)
{{_, overall}, notes} = header |> Enum.zip(columns) |> List.keytake("overall", 0)
overall_ranks = Cupping.ranks(overall)

for {note, scores} <- notes do
  ranks = Cupping.ranks(scores)
  score = scores |> Cupping.mean() |> Cupping.fixed(4)
  rho = ranks |> Cupping.correlation(overall_ranks) |> Cupping.fixed(6)
  gap = ranks |> Enum.zip_with(overall_ranks, &abs(&1 - &2)) |> Cupping.mean() |> Cupping.fixed(4)
  IO.puts("#{note}: score #{score}, rho #{rho}, rank gap #{gap}")
end

IO.puts("cups: #{length(rows)}, best overall: #{Enum.max(overall)}")
