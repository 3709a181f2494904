defmodule Fares do
  @moduledoc "A day of smart-card taps: zone fares, free bus transfers and daily caps."

  defstruct paid: 0, uncapped: 0, free: 0, outer: 0, opened: nil

  @caps {525, 810, 810, 960, 1170, 1390}
  @discounts %{"cho" => 34, "dev" => 15}
  @bus_fare 175
  @transfer 60

  def parse(text) do
    text
    |> String.split(";")
    |> Enum.map(&(&1 |> String.split() |> to_tap()))
    |> Enum.group_by(& &1.card)
  end

  def peak?(%{minute: minute}), do: minute in 390..569 or minute in 960..1139

  def bill(taps) do
    taps
    |> Enum.sort_by(& &1.minute)
    |> Enum.reduce(%Fares{}, &ride/2)
  end

  defp to_tap([card, clock, mode | zones]) do
    [hours, minutes] = clock |> String.split(":") |> Enum.map(&String.to_integer/1)
    zones = Enum.map(zones, &String.to_integer/1)
    %{card: card, minute: hours * 60 + minutes, mode: mode, zones: zones}
  end

  defp ride(%{mode: "rail"} = tap, day) do
    outer = Enum.max([day.outer | tap.zones])
    charge(%{day | outer: outer}, rail_fare(tap))
  end

  defp ride(%{minute: minute}, %{opened: opened} = day)
       when is_integer(opened) and minute - opened <= @transfer do
    %{day | free: day.free + 1}
  end

  defp ride(tap, day), do: charge(%{day | opened: tap.minute}, @bus_fare)

  defp charge(day, fare) do
    cap = elem(@caps, day.outer)
    %{day | uncapped: day.uncapped + fare, paid: min(day.paid + fare, cap)}
  end

  defp rail_fare(tap) do
    {inner, outer} = Enum.min_max(tap.zones)
    central = if inner == 1, do: 70, else: 0
    fare = 190 + 45 * (outer - inner) + central

    if peak?(tap) do
      div(fare * 13, 10)
    else
      reduced = div(fare * (100 - Map.get(@discounts, tap.card, 0)), 100)
      reduced - rem(reduced, 5)
    end
  end
end

log = """
ana 07:42 rail 4 1; ben 06:10 bus 0 0; ana 08:25 bus 0 0; cho 09:30 rail 2 3;
ben 06:55 bus 0 0; dev 16:00 rail 1 5; ana 17:35 rail 1 4; ben 07:10 bus 0 0; cho 12:05 rail 3 3;
ben 08:20 bus 0 0; dev 08:15 bus 0 0; cho 18:59 rail 3 1; ana 20:10 rail 4 2; dev 21:20 rail 5 2;
ben 15:40 bus 0 0; cho 22:15 bus 0 0; ben 19:05 bus 0 0; dev 08:50 rail 2 1
"""

payments =
  for {card, taps} <- log |> Fares.parse() |> Enum.sort() do
    day = Fares.bill(taps)
    IO.puts("#{card} paid: #{day.paid}")
    IO.puts("#{card} before cap: #{day.uncapped}")
    IO.puts("#{card} free transfers: #{day.free}")
    IO.puts("#{card} peak taps: #{Enum.count(taps, &Fares.peak?/1)}")
    day.paid
  end

IO.puts("revenue: #{Enum.sum(payments)}")
