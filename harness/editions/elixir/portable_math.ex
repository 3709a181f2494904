defmodule Edition.PortableMath do
  @moduledoc """
  `exp` and `log` with the same bits on every machine, as docs/portable-math.md specifies them.
  Every parenthesis fixes a rounding, so none may move.
  """

  @ln2_high 0.6931471805592082
  @ln2_low 7.371002565167799e-13
  @log2_e 1.4426950408889634
  @rounder 6_755_399_441_055_744.0
  @sqrt_half 0.7071067811865476

  @exp_series for j <- 13..2//-1, do: 1.0 / Enum.product(1..j)
  @log_series for j <- 21..3//-2, do: 2.0 / j

  @spec exp(float) :: float
  def exp(x) do
    x = x |> max(-746.0) |> min(710.0)
    k = x * @log2_e + @rounder - @rounder
    high = x - k * @ln2_high
    low = k * @ln2_low
    r = high - low
    y = 1.0 + (high + (r * r * polynomial(@exp_series, r) - low))
    # Scaling in two halves rounds once, even when the result is subnormal.
    half = div(trunc(k), 2)
    y * power_of_two(half) * power_of_two(trunc(k) - half)
  end

  @spec log(float) :: float
  def log(x) when x > 0 do
    {m, k} = decompose(x)
    f = m - 1.0
    s = f / (2.0 + f)
    z = s * s
    g = 0.5 * f * f
    k * @ln2_high + (f - (g - (s * (g + z * polynomial(@log_series, z)) + k * @ln2_low)))
  end

  defp polynomial([leading | rest], x), do: List.foldl(rest, leading, &(&2 * x + &1))

  defp power_of_two(exponent) do
    <<power::float>> = <<0::1, exponent + 1023::11, 0::52>>
    power
  end

  # {m, k} such that x = m * 2^k and sqrt(1/2) <= m < sqrt(2).
  defp decompose(x) do
    case <<x::float>> do
      <<0::1, 0::11, _subnormal::52>> ->
        {m, k} = decompose(x * power_of_two(54))
        {m, k - 54}

      <<0::1, exponent::11, fraction::52>> ->
        <<m::float>> = <<0::1, 1022::11, fraction::52>>
        if m < @sqrt_half, do: {m * 2.0, exponent - 1023}, else: {m, exponent - 1022}
    end
  end
end
