defmodule Heartbeat do
  @moduledoc "Time-domain variability of beat-to-beat intervals, given in milliseconds."

  def report({name, raw}) do
    beats = clean(raw)
    steps = Enum.zip_with(beats, tl(beats), fn a, b -> b - a end)
    sdnn = deviation(beats)
    sd1 = deviation(steps) / :math.sqrt(2)

    results = [
      kept: length(beats),
      rate: 60_000 / mean(beats),
      sdnn: sdnn,
      rmssd: steps |> Enum.map(&(&1 * &1)) |> mean() |> :math.sqrt(),
      "large steps": Enum.count(steps, &(abs(&1) > 50)),
      "long axis": :math.sqrt(2 * sdnn ** 2 - sd1 ** 2),
      entropy: sample_entropy(beats),
      stress: stress_index(beats)
    ]

    for {label, value} <- results, do: IO.puts("#{name} #{label}: #{format(value)}")
  end

  defp clean(intervals) do
    centre = median(intervals)
    Enum.filter(intervals, &(abs(&1 - centre) <= 0.2 * centre))
  end

  defp median(values) do
    sorted = Enum.sort(values)
    n = length(sorted)
    (Enum.at(sorted, div(n - 1, 2)) + Enum.at(sorted, div(n, 2))) / 2
  end

  defp mean(values), do: Enum.sum(values) / length(values)

  defp deviation(values) do
    centre = mean(values)
    squares = Enum.reduce(values, 0.0, fn v, acc -> acc + (v - centre) ** 2 end)
    :math.sqrt(squares / (length(values) - 1))
  end

  defp matches(series, size, count, tolerance) do
    series
    |> Enum.chunk_every(size, 1, :discard)
    |> Enum.take(count)
    |> close_pairs(tolerance)
  end

  defp close_pairs([], _tolerance), do: 0

  defp close_pairs([window | later], tolerance) do
    Enum.count(later, &(gap(window, &1) <= tolerance)) + close_pairs(later, tolerance)
  end

  defp gap(a, b), do: a |> Enum.zip_with(b, &abs(&1 - &2)) |> Enum.max()

  defp sample_entropy(series, m \\ 2) do
    tolerance = 0.9 * deviation(series)
    count = length(series) - m
    longer = matches(series, m + 1, count, tolerance)
    shorter = matches(series, m, count, tolerance)
    -:math.log(longer / shorter)
  end

  defp stress_index(series) do
    {mode, hits} =
      series
      |> Enum.frequencies_by(&div(&1, 50))
      |> Enum.max_by(fn {bin, n} -> {n, bin} end)

    {shortest, longest} = Enum.min_max(series)
    share = 100 * hits / length(series)
    share / (2 * (mode + 0.5) * 0.05 * (longest - shortest) / 1000)
  end

  defp format(value) when is_integer(value), do: Integer.to_string(value)
  defp format(value), do: :erlang.float_to_binary(value, decimals: 10)
end

recordings = [
  supine:
    [912, 948, 1004, 981, 925, 897, 934, 610, 1290, 992, 1021, 966] ++
      [916, 889, 941, 998, 1013, 957, 908, 926],
  standing:
    [702, 715, 731, 724, 698, 681, 676, 693, 1402, 719, 742, 738] ++
      [711, 688, 672, 684, 707, 729, 735]
]

Enum.each(recordings, &Heartbeat.report/1)
