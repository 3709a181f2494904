defmodule Epidemic do
  @population 5000.0

  defstruct susceptible: 4988.0, infected: 12.0, recovered: 0.0

  def advance(day, %Epidemic{susceptible: s, infected: i, recovered: r}) do
    cases = contact(day) * s * i / @population
    cured = 0.11 * i
    %Epidemic{susceptible: s - cases, infected: i + cases - cured, recovered: r + cured}
  end

  defp contact(day) when day < 18, do: 0.42
  defp contact(_day), do: 0.19

  defp fixed(value), do: :erlang.float_to_binary(value, decimals: 9)

  def main do
    states = Enum.scan(0..49, %Epidemic{}, &advance/2)
    history = Enum.map(states, & &1.infected)
    last = List.last(states)
    peak = Enum.max(history)
    IO.puts("peak #{fixed(peak)}")
    IO.puts("peak_day #{Enum.find_index(history, &(&1 == peak))}")
    IO.puts("busy_days #{Enum.count(history, &(&1 > 700))}")
    IO.puts("attack_rate #{fixed(1 - last.susceptible / @population)}")
    IO.puts("recovered #{fixed(last.recovered)}")
  end
end

Epidemic.main()
