defmodule Wagon do
  defstruct [:name, :tonnes, :axles, :area, :free_length]

  @g 9.81
  @headwind 2.5

  def weight(%Wagon{tonnes: tonnes}), do: tonnes * @g

  def effective_gravity(%Wagon{} = wagon), do: weight(wagon) / (wagon.tonnes + 0.42 * wagon.axles)

  @doc "Running resistance in N/kN."
  def resistance(%Wagon{} = wagon, speed) do
    axle_load = wagon.tonnes / wagon.axles
    rolling = 0.65 + 13.2 / axle_load + 0.014 * speed
    air = 0.5 * 1.225 * 1.1 * wagon.area * (speed + @headwind) ** 2
    rolling + air / weight(wagon)
  end
end

defmodule Hump do
  @moduledoc "Rolls wagons down a marshalling hump and sets the retarder for each."

  @push_speed 1.4
  @coupling_speed 1.25
  @siding_fall 0.8
  @retarder_max_head 1.6
  @steps 8
  @ramp [
    %{length: 32.0, fall: 45.0, angle: 0.0, switches: 0},
    %{length: 48.0, fall: 14.0, angle: 9.5, switches: 1},
    %{length: 65.0, fall: 7.0, angle: 16.0, switches: 3}
  ]

  def roll(wagon) do
    {speeds, {_speed, seconds}} =
      Enum.map_reduce(@ramp, {@push_speed, 0.0}, fn section, state ->
        {speed, _seconds} = state = cross(section, wagon, state)
        {speed, state}
      end)

    {speeds, seconds}
  end

  defp cross(section, wagon, state) do
    g = Wagon.effective_gravity(wagon)
    local = (12 * section.angle + 20 * section.switches) / section.length
    step = section.length / @steps

    Enum.reduce(1..@steps, state, fn _, {speed, seconds} ->
      net = section.fall - local - Wagon.resistance(wagon, speed)
      next = :math.sqrt(speed * speed + 2 * g * net * step / 1000)
      {next, seconds + 2 * step / (speed + next)}
    end)
  end

  def retard(wagon, entry) do
    g = Wagon.effective_gravity(wagon)
    loss = (Wagon.resistance(wagon, 2.0) - @siding_fall) * wagon.free_length / 1000
    wanted = @coupling_speed ** 2 / (2 * g) + loss
    head = entry ** 2 / (2 * g)
    taken = (head - wanted) |> max(0.0) |> min(@retarder_max_head)
    {taken, :math.sqrt(2 * g * (head - taken))}
  end

  def run do
    wagons = [
      %Wagon{name: "hopper", tonnes: 78.0, axles: 4, area: 9.2, free_length: 410.0},
      %Wagon{name: "van", tonnes: 19.5, axles: 2, area: 10.4, free_length: 260.0},
      %Wagon{name: "tank", tonnes: 61.0, axles: 4, area: 7.8, free_length: 120.0},
      %Wagon{name: "flat", tonnes: 23.0, axles: 4, area: 4.1, free_length: 540.0}
    ]

    catch_up =
      wagons
      |> Enum.map(&report/1)
      |> Enum.chunk_every(2, 1, :discard)
      |> Enum.map(fn [leader, follower] -> leader - follower end)
      |> Enum.max()

    put("worst catch-up", catch_up)
  end

  defp report(wagon) do
    {speeds, seconds} = roll(wagon)
    {taken, release} = retard(wagon, List.last(speeds))
    put("#{wagon.name} top speed", Enum.max(speeds))
    put("#{wagon.name} ramp time", seconds)
    put("#{wagon.name} retarder kJ", taken * Wagon.weight(wagon))
    put("#{wagon.name} release speed", release)
    seconds
  end

  defp put(label, value), do: :io.format("~s: ~.10f~n", [label, value])
end

Hump.run()
