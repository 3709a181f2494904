defmodule Envelope do
  @attack 0.012
  @decay 0.03
  @sustain 0.55
  @release 0.04

  def duration(gate), do: gate + @release

  def level(t, gate) when t < gate, do: gated(t)
  def level(t, gate), do: gated(gate) * :math.exp(-5 * (t - gate) / @release)

  defp gated(t) when t < @attack, do: t / @attack
  defp gated(t) when t < @attack + @decay, do: 1 - (1 - @sustain) * (t - @attack) / @decay
  defp gated(_t), do: @sustain
end

defmodule Voice do
  @moduledoc "A two-operator FM voice with an ADSR envelope and soft clipping."

  @sample_rate 8000
  @ratio 1.41
  @index 2.3
  @feedback 0.35
  @tau 2 * :math.pi()

  def render(%{key: key, velocity: velocity, gate: gate}) do
    drive = 1.6 * (velocity / 127) ** 2
    hertz = 440 * :math.pow(2, (key - 69) / 12)
    count = round(Envelope.duration(gate) * @sample_rate)

    {samples, _state} =
      Enum.map_reduce(0..(count - 1), {0.0, 0.0}, fn n, {phase, last_mod} ->
        t = n / @sample_rate
        env = Envelope.level(t, gate)
        mod = :math.sin(@ratio * phase + @feedback * last_mod)
        carrier = :math.sin(phase + @index * env * mod)
        step = @tau * hertz * vibrato(t) / @sample_rate
        {:math.tanh(drive * env * carrier), {phase + step, mod}}
      end)

    samples
  end

  defp vibrato(t), do: 1 + 0.006 * :math.sin(@tau * 5.5 * t)
end

defmodule Meter do
  def summary(samples) do
    peak = samples |> Enum.map(&abs/1) |> Enum.max()
    slopes = Enum.zip_with(tl(samples), samples, &-/2)
    tail = Enum.take(samples, -80)
    overall = rms(samples)

    [
      level: dbfs(overall),
      crest: peak / overall,
      brightness: rms(slopes) / overall,
      tail: tail |> rms() |> dbfs()
    ]
  end

  defp rms(values) do
    power = Enum.reduce(values, 0.0, &(&2 + &1 * &1))
    :math.sqrt(power / length(values))
  end

  defp dbfs(amplitude), do: 20 * :math.log10(amplitude)
end

notes = [
  low: %{key: 45, velocity: 112, gate: 0.09},
  mid: %{key: 64, velocity: 80, gate: 0.025},
  high: %{key: 79, velocity: 58, gate: 0.06},
  tap: %{key: 71, velocity: 127, gate: 0.008}
]

for {name, note} <- notes, {measure, value} <- note |> Voice.render() |> Meter.summary() do
  IO.puts("#{name} #{measure} #{:erlang.float_to_binary(value, decimals: 11)}")
end
