defmodule Mortgage do
  @moduledoc "Adjustable-rate mortgage with overpayments, kept in whole cents."

  @principal 24_500_000
  @term 144
  @resets %{1 => 3.25, 37 => 5.1, 73 => 6.4, 109 => 4.75}
  @lumps %{18 => 500_000, 50 => 3_200_000, 95 => 750_000}
  @allowance 0.10
  @penalty 0.03

  defp level_payment(balance, annual, months) do
    monthly = annual / 1200
    trunc(balance * monthly / (1 - :math.pow(1 + monthly, -months))) + 1
  end

  defp reprice(loan, month) do
    case Map.fetch(@resets, month) do
      {:ok, rate} ->
        remaining = @term - month + 1
        %{loan | rate: rate, payment: level_payment(loan.balance, rate, remaining)}

      :error ->
        loan
    end
  end

  defp step(_month, %{balance: 0} = loan), do: {:halt, loan}

  defp step(month, loan) do
    loan = reprice(loan, month)
    interest = trunc(loan.balance * loan.rate / 1200 + 0.5)
    lump = Map.get(@lumps, month, 0)
    excess = max(0, lump - trunc(loan.balance * @allowance))
    fee = trunc(excess * @penalty)
    paid = min(loan.payment + lump, loan.balance + interest)
    balance = loan.balance + interest - paid
    row = %{month: month, interest: interest, paid: paid, fee: fee, balance: balance}
    {[row], %{loan | balance: balance}}
  end

  def schedule do
    1..@term
    |> Enum.flat_map_reduce(%{balance: @principal, rate: 0.0, payment: 0}, &step/2)
    |> elem(0)
  end

  defp money(cents) do
    fraction = cents |> rem(100) |> Integer.to_string() |> String.pad_leading(2, "0")
    "#{div(cents, 100)}.#{fraction}"
  end

  defp sum_by(rows, fun), do: rows |> Enum.map(fun) |> Enum.sum()

  def report do
    rows = schedule()
    years = Enum.chunk_every(rows, 12)

    for {months, year} <- Enum.with_index(years, 1) do
      interest = sum_by(months, & &1.interest)
      closing = List.last(months).balance
      IO.puts("year #{year}: interest #{money(interest)} balance #{money(closing)}")
    end

    total = sum_by(rows, &(&1.paid + &1.fee))
    fees = sum_by(rows, & &1.fee)
    halfway = Enum.find(rows, &(&1.balance * 2 <= @principal))
    present = sum_by(rows, &(&1.paid / :math.pow(1.002, &1.month)))
    IO.puts("total cost: #{money(total)}")
    IO.puts("fees: #{money(fees)}")
    IO.puts("half repaid in month: #{halfway.month}")
    IO.puts("present value: #{:erlang.float_to_binary(present / 100, decimals: 2)}")
  end
end

Mortgage.report()
