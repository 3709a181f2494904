defmodule Orbit do
  import :math, only: [sin: 1, cos: 1, asin: 1, atan2: 2, sqrt: 1, pi: 0, fmod: 2]

  @mu 398_600.4418
  @axis 26_560.0
  @ecc 0.72
  @degree :math.pi() / 180
  @inclination 63.4 * @degree
  @perigee 280.0 * @degree

  def period, do: 2 * pi() * sqrt(@axis ** 3 / @mu)

  def state(t) do
    motion = sqrt(@mu / @axis ** 3)
    e = newton(fmod(motion * t, 2 * pi()), pi(), 50)
    anomaly = atan2(sqrt(1 - @ecc * @ecc) * sin(e), cos(e) - @ecc)
    radius = @axis * (1 - @ecc * cos(e))

    [
      altitude: radius - 6378.137,
      speed: sqrt(@mu * (2 / radius - 1 / @axis)),
      latitude: asin(sin(@inclination) * sin(@perigee + anomaly)) / @degree
    ]
  end

  defp newton(_mean, e, 0), do: e

  defp newton(mean, e, tries) do
    step = (e - @ecc * sin(e) - mean) / (1 - @ecc * cos(e))
    if abs(step) < 1.0e-13, do: e - step, else: newton(mean, e - step, tries - 1)
  end
end

IO.puts("period: #{Orbit.period()}")

for hour <- 1..15//2, {label, value} <- Orbit.state(hour * 3600) do
  IO.puts("hour #{hour} #{label}: #{value}")
end
