defmodule Pendulum do
  @gravity 9.81
  @arm 1.3
  @damping 0.08
  @dt 0.01
  @steps 900

  defp slope({theta, omega}) do
    {omega, -@gravity / @arm * :math.sin(theta) - @damping * omega}
  end

  defp nudge({theta, omega}, {dtheta, domega}, h) do
    {theta + h * dtheta, omega + h * domega}
  end

  defp rk4(state) do
    {a1, b1} = k1 = slope(state)
    {a2, b2} = k2 = slope(nudge(state, k1, @dt / 2))
    {a3, b3} = k3 = slope(nudge(state, k2, @dt / 2))
    {a4, b4} = slope(nudge(state, k3, @dt))
    dtheta = a1 + 2 * a2 + 2 * a3 + a4
    domega = b1 + 2 * b2 + 2 * b3 + b4
    nudge(state, {dtheta, domega}, @dt / 6)
  end

  defp energy({theta, omega}) do
    kinetic = 0.5 * (@arm * omega) ** 2
    potential = @gravity * @arm * (1 - :math.cos(theta))
    kinetic + potential
  end

  defp agm(a, b) when abs(a - b) <= 1.0e-12, do: a
  defp agm(a, b), do: agm((a + b) / 2, :math.sqrt(a * b))

  defp exact_period(amplitude) do
    mean = agm(1.0, :math.cos(amplitude / 2))
    2 * :math.pi() * :math.sqrt(@arm / @gravity) / mean
  end

  defp trajectory(angle) do
    {angle, 0.0}
    |> Stream.iterate(&rk4/1)
    |> Enum.take(@steps + 1)
  end

  defp crossings(path) do
    path
    |> Enum.map(&elem(&1, 0))
    |> Enum.chunk_every(2, 1, :discard)
    |> Enum.with_index()
    |> Enum.filter(fn {[from, to], _i} -> from > 0 and to <= 0 end)
    |> Enum.map(fn {[from, to], i} -> (i + from / (from - to)) * @dt end)
  end

  defp fmt(x), do: :erlang.float_to_binary(x, decimals: 5)

  def report(degrees) do
    angle = degrees * :math.pi() / 180
    path = trajectory(angle)
    times = crossings(path)
    period = (List.last(times) - hd(times)) / (length(times) - 1)
    fastest = path |> Enum.map(fn {_theta, omega} -> abs(omega) end) |> Enum.max()
    top_speed = fastest * @arm
    kept = energy(List.last(path)) / energy(hd(path))
    IO.puts("#{degrees} deg exact period: #{fmt(exact_period(angle))}")
    IO.puts("#{degrees} deg measured period: #{fmt(period)}")
    IO.puts("#{degrees} deg top speed: #{fmt(top_speed)}")
    IO.puts("#{degrees} deg energy kept: #{fmt(kept)}")
  end
end

Enum.each([10, 45, 90, 150], &Pendulum.report/1)
