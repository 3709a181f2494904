defmodule Lift do
  @floor_time 2
  @door_time 7

  defstruct [:name, :floor, free_at: 0, trips: 0, empty: 0, loaded: 0]

  def arrival(lift, call) do
    max(lift.free_at, call.time) + abs(lift.floor - call.origin) * @floor_time
  end

  def serve(lift, call, pickup) do
    ride = abs(call.target - call.origin)

    %{
      lift
      | empty: lift.empty + abs(lift.floor - call.origin),
        loaded: lift.loaded + ride,
        trips: lift.trips + 1,
        free_at: pickup + 2 * @door_time + ride * @floor_time,
        floor: call.target
    }
  end
end

defmodule Building do
  import Bitwise

  @floors 12

  def calls(count, seed) do
    {seed, 0}
    |> Stream.unfold(&next_call/1)
    |> Enum.take(count)
  end

  defp next_call({seed, clock}) do
    next_seed = rem(seed * 1_103_515_245 + 12345, 2 ** 31)
    bits = next_seed >>> 8
    time = clock + 3 + rem(bits, 23)
    lobby? = rem(div(bits, 23), 3) == 0
    origin = if lobby?, do: 0, else: rem(div(bits, 69), @floors)
    target = rem(origin + 1 + rem(div(bits, 828), @floors - 1), @floors)
    {%{time: time, origin: origin, target: target}, {next_seed, time}}
  end

  defp dispatch(call, lifts) do
    {lift, index} =
      lifts
      |> Enum.with_index()
      |> Enum.min_by(fn {candidate, _} -> Lift.arrival(candidate, call) end)

    pickup = Lift.arrival(lift, call)
    updated = List.replace_at(lifts, index, Lift.serve(lift, call, pickup))
    {pickup - call.time, updated}
  end

  def run do
    fleet = for {name, floor} <- [A: 0, B: 5, C: 11], do: %Lift{name: name, floor: floor}
    {waits, lifts} = Enum.map_reduce(calls(60, 2024), fleet, &dispatch/2)

    for lift <- lifts do
      IO.puts("lift #{lift.name} trips: #{lift.trips}")
      IO.puts("lift #{lift.name} floors: #{lift.loaded} loaded, #{lift.empty} empty")
      IO.puts("lift #{lift.name} parks: floor #{lift.floor} at #{lift.free_at}")
    end

    sorted = Enum.sort(waits)
    mean = Enum.sum(sorted) / length(sorted)
    p90 = Enum.at(sorted, div(length(sorted) * 9, 10))
    worst = sorted |> Enum.take(-3) |> Enum.sum()
    slow = Enum.count(sorted, &(&1 > 20))
    IO.puts("mean wait: #{:erlang.float_to_binary(mean, decimals: 2)}")
    IO.puts("90th percentile wait: #{p90}")
    IO.puts("worst three waits: #{worst}")
    IO.puts("waits over 20 s: #{slow}")
  end
end

Building.run()
