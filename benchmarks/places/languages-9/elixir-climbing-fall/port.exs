defmodule Fall do
  defstruct [:clipped, :runout, :mass, :slack]

  @gravity 9.81
  @rope_modulus 23_500.0
  @friction 0.22
  @route [{0.0, 0.0}, {0.6, 3.1}, {-0.5, 5.8}, {0.9, 9.2}, {0.2, 12.4}, {1.3, 16.0}]

  def analyse(%Fall{clipped: clipped, runout: runout, mass: mass, slack: slack}) do
    points = Enum.take(@route, clipped + 1)
    {_, bolt_height} = List.last(points)
    drop = 2 * runout + slack
    {length, share, _heading} = effective_length(points, runout + slack)
    force = peak_force(mass, drop, length)
    belay = force * share
    stretch = force * length / @rope_modulus
    slip = max(0.0, belay - 1600.0) / 2500.0
    clearance = bolt_height + runout - drop - stretch - slip

    [force: force, belay: belay, stretch: stretch, clearance: clearance]
  end

  def rope_wear(results) do
    results
    |> Enum.map(& &1[:force])
    |> Enum.sort(:desc)
    |> Enum.take(2)
    |> Enum.map(&:math.pow(&1 / 9000.0, 3.2))
    |> Enum.sum()
  end

  defp legs([{x0, y0}, {x1, y1} = next | rest]) do
    {dx, dy} = {x1 - x0, y1 - y0}
    [{:math.sqrt(dx * dx + dy * dy), :math.atan2(dx, dy)} | legs([next | rest])]
  end

  defp legs([_last]), do: []

  defp effective_length(points, free_rope) do
    points
    |> legs()
    |> List.foldr({free_rope, 1.0, :math.pi()}, fn {span, direction}, {length, share, heading} ->
      passed = share * :math.exp(-@friction * abs(heading - direction))
      {length + passed * span, passed, direction}
    end)
  end

  defp peak_force(mass, drop, length) do
    weight = mass * @gravity
    weight * (1 + :math.sqrt(1 + 2 * @rope_modulus * drop / (weight * length)))
  end
end

defmodule Report do
  @falls [
    %Fall{clipped: 1, runout: 1.2, mass: 72.0, slack: 0.3},
    %Fall{clipped: 3, runout: 1.9, mass: 58.5, slack: 0.6},
    %Fall{clipped: 4, runout: 0.8, mass: 91.0, slack: 0.4},
    %Fall{clipped: 5, runout: 2.6, mass: 80.0, slack: 1.0}
  ]

  def run do
    results = Enum.map(@falls, &Fall.analyse/1)

    for {result, n} <- Enum.with_index(results, 1), {key, value} <- result do
      :io.format("fall ~B ~s ~.10f~n", [n, key, value])
    end

    :io.format("rope wear ~.12f~n", [Fall.rope_wear(results)])
  end
end

Report.run()
