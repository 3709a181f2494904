defmodule VectorClock do
  def tick(clock, node), do: Map.update(clock, node, 1, &(&1 + 1))

  def merge(a, b), do: Map.merge(a, b, fn _node, x, y -> max(x, y) end)

  def precedes?(a, b) do
    a != b and Enum.all?(a, fn {node, time} -> time <= Map.get(b, node, 0) end)
  end

  def concurrent?(a, b), do: not precedes?(a, b) and not precedes?(b, a)
end

defmodule Replay do
  @moduledoc "Replay a message trace with vector and Lamport clocks."

  defstruct clocks: %{}, in_flight: %{}, writes: []

  def run(trace, nodes) do
    start = %Replay{clocks: Map.new(nodes, &{&1, {%{}, 0}})}

    trace
    |> String.split(";")
    |> Enum.map(&String.split/1)
    |> Enum.reduce(start, &step/2)
  end

  defp step([node, "recv", message], state) do
    {{sent_vector, sent_lamport}, in_flight} = Map.pop!(state.in_flight, message)
    {vector, lamport} = state.clocks[node]
    joined = {VectorClock.merge(vector, sent_vector), max(lamport, sent_lamport)}
    advance(%{state | in_flight: in_flight}, node, joined)
  end

  defp step([node, "send", message], state) do
    next = advance(state, node, state.clocks[node])
    put_in(next.in_flight[message], next.clocks[node])
  end

  defp step([node, "put", key, text], state) do
    next = advance(state, node, state.clocks[node])
    {vector, lamport} = next.clocks[node]
    value = String.to_integer(text)
    write = %{key: key, value: value, node: node, vector: vector, lamport: lamport}
    %{next | writes: [write | next.writes]}
  end

  defp advance(state, node, {vector, lamport}) do
    put_in(state.clocks[node], {VectorClock.tick(vector, node), lamport + 1})
  end

  def siblings(writes) do
    Enum.reject(writes, fn write ->
      Enum.any?(writes, &VectorClock.precedes?(write.vector, &1.vector))
    end)
  end

  def conflicts([]), do: 0

  def conflicts([write | others]) do
    Enum.count(others, &VectorClock.concurrent?(write.vector, &1.vector)) + conflicts(others)
  end
end

trace = """
ann put cart 3; bob put cart 12; ann send m1; cat put wish 7; bob recv m1;
bob put wish 25; bob send m2; ann put cart 9; cat send m3; cat put note 4;
ann recv m3; ann put note 100; cat recv m2; cat put wish 8; ann send m4;
bob put note 31; cat put cart 10; cat send m5; bob recv m4; ann recv m5; bob put wish 6
"""

nodes = ~w(ann bob cat)
%{clocks: clocks, writes: writes} = Replay.run(trace, nodes)

for node <- nodes do
  {vector, lamport} = clocks[node]
  lags = for {peer, {own, _}} <- clocks, do: own[peer] - Map.get(vector, peer, 0)
  IO.puts("#{node} lamport: #{lamport}")
  IO.puts("#{node} events seen: #{vector |> Map.values() |> Enum.sum()}")
  IO.puts("#{node} lag: #{Enum.max(lags)}")
end

for {key, history} <- writes |> Enum.group_by(& &1.key) |> Enum.sort() do
  live = Replay.siblings(history)
  winner = Enum.max_by(history, &{&1.lamport, &1.node})
  IO.puts("#{key} conflicts: #{Replay.conflicts(history)}")
  IO.puts("#{key} siblings: #{length(live)}")
  IO.puts("#{key} merged value: #{live |> Enum.map(& &1.value) |> Enum.sum()}")
  IO.puts("#{key} last writer value: #{winner.value}")
end
