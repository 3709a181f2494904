defmodule Sms do
  @moduledoc "Encoding, splitting and charging of text messages."

  @basic Enum.concat([?A..?Z, ?a..?z, ?0..?9, ~c" .,:;!?'()+-/@%£é"])
  @extended ~c"[]{}~|^€"
  @tariff %{"4" => 95, "44" => 38, "447" => 31, "33" => 64, "336" => 72, "1" => 12}
  @default_rate 140

  def analyse(number, text) do
    chars = String.to_charlist(text)
    scheme = if Enum.all?(chars, &(&1 in @basic or &1 in @extended)), do: :gsm, else: :ucs
    segments = chars |> Enum.map(&width(&1, scheme)) |> segment(limits(scheme))

    %{
      count: length(segments),
      last: List.last(segments),
      octets: octets(segments, scheme),
      charge: charge(rate(number), length(segments))
    }
  end

  defp limits(:gsm), do: {160, 153}
  defp limits(:ucs), do: {70, 67}

  defp width(char, :gsm) when char in @extended, do: 2
  defp width(char, :ucs) when char > 0xFFFF, do: 2
  defp width(_char, _scheme), do: 1

  defp segment(widths, {single, multi}) do
    case Enum.sum(widths) do
      total when total <= single -> [total]
      _ -> widths |> Enum.reduce([0], &pack(&1, &2, multi)) |> Enum.reverse()
    end
  end

  defp pack(width, [used | rest], limit) when used + width <= limit, do: [used + width | rest]
  defp pack(width, segments, _limit), do: [width | segments]

  defp octets([only], scheme), do: payload(only, scheme, 0)

  defp octets(segments, scheme) do
    segments |> Enum.map(&(6 + payload(&1, scheme, 1))) |> Enum.sum()
  end

  defp payload(units, :ucs, _fill_bits), do: 2 * units
  defp payload(units, :gsm, fill_bits), do: div(7 * units + fill_bits + 7, 8)

  defp rate(number) do
    @tariff
    |> Enum.filter(fn {prefix, _} -> String.starts_with?(number, prefix) end)
    |> Enum.max_by(fn {prefix, _} -> byte_size(prefix) end, fn -> {"", @default_rate} end)
    |> elem(1)
  end

  defp charge(rate, count) do
    follow_on = div(rate * 85, 100)
    rate + (count - 1) * follow_on
  end
end

messages = [
  {:code, "447700900123", String.duplicate("Your code is 4821. ", 8) <> "Thanks!!"},
  {:offer, "33639980011", String.duplicate("Café offer: 5€ off [today] ", 11)},
  {:party, "12025550147", String.duplicate("See you at eight \u{1F389} ", 7)},
  {:name, "441632960555", String.duplicate("Zoe\u0308 and Noe\u0308l are on the way. ", 3)},
  {:table, "4915550100", String.duplicate("{a|b} ", 34)},
  {:short, "81355501000", "Running late, sorry"}
]

charges =
  for {name, number, text} <- messages do
    result = Sms.analyse(number, text)
    IO.puts("#{name} segments #{result.count}")
    IO.puts("#{name} last segment #{result.last}")
    IO.puts("#{name} octets #{result.octets}")
    IO.puts("#{name} charge #{result.charge}")
    result.charge
  end

IO.puts("total charge #{Enum.sum(charges)}")
