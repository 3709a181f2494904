defmodule SolarFarm do
  @capex 36.5e6
  @years 25
  @tenor 15
  @loan_rate 0.058
  @target_dscr 1.35
  @tax_rate 0.24
  @depreciation_years 8
  @hurdle 0.075

  def npv(flows, rate) do
    flows
    |> Enum.with_index(fn flow, year -> flow / (1 + rate) ** year end)
    |> Enum.sum()
  end

  def irr(flows, rate \\ 0.08, tries \\ 50)
  def irr(_flows, rate, 0), do: rate

  def irr(flows, rate, tries) do
    slope =
      flows
      |> Enum.with_index(fn flow, year -> -year * flow / (1 + rate) ** (year + 1) end)
      |> Enum.sum()

    step = npv(flows, rate) / slope
    if abs(step) < 1.0e-12, do: rate - step, else: irr(flows, rate - step, tries - 1)
  end

  defp price(i) when i < @tenor, do: 57.5 * 1.015 ** i
  defp price(i), do: 49.0 * 1.02 ** i

  defp overhaul(11), do: 1.6e6
  defp overhaul(_), do: 0

  defp operating_year(i) do
    energy = 78_400 * 0.995 ** i
    opex = 710_000 * 1.025 ** i + overhaul(i)
    ebitda = energy * price(i) - opex

    %{
      energy: energy,
      opex: opex,
      ebitda: ebitda,
      loan_rate: if(i < @tenor, do: @loan_rate, else: 0.0),
      payment: if(i < @tenor, do: ebitda / @target_dscr, else: 0.0),
      depreciation: if(i < @depreciation_years, do: @capex / @depreciation_years, else: 0.0)
    }
  end

  defp settle(year, {balance, losses}) do
    interest = balance * year.loan_rate
    taxable = year.ebitda - interest - year.depreciation - losses
    tax = @tax_rate * max(taxable, 0.0)

    {%{tax: tax, dividend: year.ebitda - year.payment - tax},
     {balance + interest - year.payment, max(-taxable, 0.0)}}
  end

  defp column(rows, key), do: Enum.map(rows, &Map.fetch!(&1, key))

  def report do
    years = Enum.map(0..(@years - 1), &operating_year/1)
    debt = npv([0 | column(years, :payment)], @loan_rate)
    {settled, _} = Enum.map_reduce(years, {debt, 0.0}, &settle/2)
    equity = [debt - @capex | column(settled, :dividend)]

    [
      debt: debt,
      gearing: debt / @capex,
      total_tax: settled |> column(:tax) |> Enum.sum(),
      project_irr: irr([-@capex | column(years, :ebitda)]),
      equity_irr: irr(equity),
      equity_npv: npv(equity, @hurdle),
      lcoe:
        npv([@capex | column(years, :opex)], @hurdle) / npv([0 | column(years, :energy)], @hurdle)
    ] ++ for(y <- [1, 5, 12, 15, 16, 20, 25], do: {"dividend_year#{y}", Enum.at(equity, y)})
  end
end

for {label, value} <- SolarFarm.report(), do: IO.puts("#{label} #{value}")
