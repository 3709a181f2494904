defmodule Loan do
  @principal 18_500_000
  @months 96
  @extra %{14 => 500_000, 40 => 1_250_000, 67 => 300_000}
  @max_step 0.01

  def capped_rates(rates) do
    Enum.scan(rates, fn rate, last ->
      rate |> min(last + @max_step) |> max(last - @max_step)
    end)
  end

  def schedule(rates) do
    {rows, _} =
      Enum.map_reduce(0..(@months - 1), @principal, fn month, balance ->
        monthly = Enum.at(rates, div(month, 12)) / 12
        interest = trunc(balance * monthly + 0.5)
        due = payment(balance, monthly, @months - month) + Map.get(@extra, month, 0)
        paid = min(due, balance + interest)
        left = balance + interest - paid
        {%{paid: paid, interest: interest, balance: left}, left}
      end)

    rows
  end

  def present_value(rows) do
    rows
    |> Enum.with_index(1)
    |> Enum.map(fn {row, k} -> row.paid / :math.pow(1.0025, k) end)
    |> Enum.sum()
  end

  defp payment(balance, monthly, remaining) do
    trunc(balance * monthly / (1 - :math.pow(1 + monthly, -remaining))) + 1
  end
end

rates = Loan.capped_rates([0.0425, 0.0425, 0.051, 0.0675, 0.083, 0.079, 0.055, 0.049])
rows = Loan.schedule(rates)

for {{rate, part}, year} <- rates |> Enum.zip(Enum.chunk_every(rows, 12)) |> Enum.with_index(1) do
  IO.puts("year #{year} rate: #{rate}")
  IO.puts("year #{year} interest: #{part |> Enum.map(& &1.interest) |> Enum.sum()}")
  IO.puts("year #{year} balance: #{List.last(part).balance}")
end

IO.puts("present value: #{Loan.present_value(rows) / 100}")
