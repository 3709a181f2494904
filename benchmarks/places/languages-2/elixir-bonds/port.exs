defmodule Bond do
  @moduledoc "Prices coupon bonds on a zero curve."
  defstruct [:name, :coupon, :months, :freq]

  @curve [{0.25, 0.021}, {1.0, 0.0245}, {3.0, 0.029}, {7.0, 0.0335}, {15.0, 0.036}]

  def analyse(%Bond{freq: freq} = bond) do
    flows = cash_flows(bond)
    dirty = Enum.sum(for {t, c} <- flows, do: c * :math.exp(-zero_rate(@curve, t) * t))
    elapsed = Integer.mod(-bond.months, div(12, freq))
    clean = dirty - 100 * bond.coupon * elapsed / 12
    ytm = solve_yield(flows, dirty, freq)
    macaulay = value_at(Enum.map(flows, fn {t, c} -> {t, t * c} end), ytm, freq) / dirty
    %{dirty: dirty, clean: clean, ytm: ytm, duration: macaulay / (1 + ytm / freq)}
  end

  defp zero_rate([{_, rate}], _t), do: rate
  defp zero_rate([{t0, rate} | _], t) when t <= t0, do: rate

  defp zero_rate([{t0, r0}, {t1, r1} | _], t) when t <= t1 do
    r0 + (r1 - r0) * (t - t0) / (t1 - t0)
  end

  defp zero_rate([_ | rest], t), do: zero_rate(rest, t)

  defp cash_flows(%Bond{coupon: coupon, months: months, freq: freq}) do
    payment = 100 * coupon / freq

    months..1//-div(12, freq)
    |> Enum.map(fn
      ^months -> {months / 12, payment + 100}
      month -> {month / 12, payment}
    end)
    |> Enum.reverse()
  end

  defp value_at(flows, ytm, freq) do
    flows
    |> Enum.map(fn {t, c} -> c / :math.pow(1 + ytm / freq, t * freq) end)
    |> Enum.sum()
  end

  defp solve_yield(flows, price, freq) do
    {low, high} =
      Enum.reduce(1..45, {0.0, 0.25}, fn _, {low, high} ->
        mid = (low + high) / 2
        if value_at(flows, mid, freq) > price, do: {mid, high}, else: {low, mid}
      end)

    (low + high) / 2
  end
end

fixed = &:erlang.float_to_binary(&1, decimals: &2)

for {name, coupon, months, freq} <- [
      {"short", 0.018, 20, 4},
      {"medium", 0.042, 75, 2},
      {"long", 0.051, 200, 1}
    ] do
  result = Bond.analyse(struct(Bond, name: name, coupon: coupon, months: months, freq: freq))
  IO.puts("#{name} dirty #{fixed.(result.dirty, 6)}")
  IO.puts("#{name} clean #{fixed.(result.clean, 6)}")
  IO.puts("#{name} yield #{fixed.(result.ytm, 8)}")
  IO.puts("#{name} duration #{fixed.(result.duration, 6)}")
end
