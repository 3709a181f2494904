defmodule IQ do
  def add({a, b}, {c, d}), do: {a + c, b + d}
  def sub({a, b}, {c, d}), do: {a - c, b - d}
  def mul({a, b}, {c, d}), do: {a * c - b * d, a * d + b * c}
  def scale({i, q}, k), do: {i * k, q * k}
  def conj({i, q}), do: {i, -q}
  def polar(r, angle), do: {r * :math.cos(angle), r * :math.sin(angle)}
  def power({i, q}), do: i * i + q * q
  def magnitude(z), do: :math.sqrt(power(z))
  def angle({i, q}), do: :math.atan2(q, i)
end

defmodule Modem do
  @moduledoc "16-QAM over a channel with phase drift and an echo, with an LMS equaliser."

  @gray {-3, -1, 3, 1}
  @norm :math.sqrt(10)
  @training 24
  @zero {0.0, 0.0}

  def modulate(data) do
    for <<i::2, q::2 <- data>>, do: {elem(@gray, i) / @norm, elem(@gray, q) / @norm}
  end

  def transmit(symbols, channel) do
    symbols
    |> Enum.zip([@zero | symbols])
    |> Enum.with_index(fn {symbol, previous}, n ->
      symbol
      |> IQ.add(IQ.scale(previous, channel.echo))
      |> IQ.mul(IQ.polar(channel.gain, channel.phase + channel.drift * n))
      |> IQ.add(IQ.polar(0.04, 2.4 * n))
    end)
  end

  def equalise(received, sent, step) do
    initial = {[{1.0, 0.0}, @zero, @zero], List.duplicate(@zero, 3)}

    {output, {taps, _window}} =
      received
      |> Enum.zip(sent)
      |> Enum.with_index()
      |> Enum.map_reduce(initial, fn {{sample, known}, n}, {taps, window} ->
        window = [sample | Enum.drop(window, -1)]
        y = taps |> Enum.zip_with(window, &IQ.mul/2) |> Enum.reduce(&IQ.add/2)
        target = if n < @training, do: known, else: decide(y)
        nudge = target |> IQ.sub(y) |> IQ.scale(step)
        taps = Enum.zip_with(taps, window, &IQ.add(&1, IQ.mul(nudge, IQ.conj(&2))))
        {y, {taps, window}}
      end)

    {output, taps}
  end

  def evm(got, sent) do
    errors = Enum.zip_with(got, sent, &IQ.sub/2)
    100 * :math.sqrt(payload_power(errors) / payload_power(sent))
  end

  def symbol_errors(got, sent) do
    got
    |> Enum.zip(sent)
    |> Enum.count(fn {y, symbol} -> IQ.magnitude(IQ.sub(decide(y), symbol)) > 0.1 end)
  end

  defp payload_power(symbols) do
    symbols |> Enum.drop(@training) |> Enum.map(&IQ.power/1) |> Enum.sum()
  end

  defp decide({i, q}), do: {slice(i), slice(q)}

  defp slice(x) do
    level = 2 * floor(x * @norm / 2) + 1
    (level |> min(3) |> max(-3)) / @norm
  end
end

channels = [
  cable: %{gain: 0.9, phase: 0.15, drift: 0.0005, echo: 0.08, step: 0.12},
  radio: %{gain: 0.7, phase: -0.5, drift: 0.004, echo: 0.22, step: 0.2},
  fading: %{gain: 1.2, phase: 0.8, drift: -0.012, echo: -0.35, step: 0.07}
]

sent = Modem.modulate("Calling all stations on this net")
fixed = &:erlang.float_to_binary(&1, decimals: 10)

for {name, channel} <- channels do
  received = Modem.transmit(sent, channel)
  {output, [main_tap | _]} = Modem.equalise(received, sent, channel.step)

  IO.puts("#{name} raw evm #{fixed.(Modem.evm(received, sent))}")
  IO.puts("#{name} equalised evm #{fixed.(Modem.evm(output, sent))}")
  IO.puts("#{name} main tap gain #{fixed.(IQ.magnitude(main_tap))}")
  IO.puts("#{name} main tap phase #{fixed.(IQ.angle(main_tap))}")
  IO.puts("#{name} symbol errors #{Modem.symbol_errors(output, sent)}")
end
