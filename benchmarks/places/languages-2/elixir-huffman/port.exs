defmodule Huffman do
  import Bitwise

  def code_lengths(counts) do
    counts
    |> Enum.map(fn {char, n} -> {n, [char]} end)
    |> Enum.sort()
    |> merge(%{})
  end

  defp merge([_root], lengths), do: lengths

  defp merge([{w1, left}, {w2, right} | rest], lengths) do
    members = left ++ right
    deeper = Enum.reduce(members, lengths, fn char, acc -> Map.update(acc, char, 1, &(&1 + 1)) end)
    merge(Enum.sort([{w1 + w2, members} | rest]), deeper)
  end

  def canonical(lengths) do
    {pairs, _} =
      lengths
      |> Enum.sort_by(fn {char, len} -> {len, char} end)
      |> Enum.map_reduce({0, 0}, fn {char, len}, {next, previous} ->
        code = next <<< (len - previous)
        word = code |> Integer.to_string(2) |> String.pad_leading(len, "0")
        {{char, word}, {code + 1, len}}
      end)

    Map.new(pairs)
  end

  def pack(bits) do
    bits
    |> String.to_charlist()
    |> Enum.chunk_every(8, 8, Stream.cycle([?0]))
    |> Enum.map(&List.to_integer(&1, 2))
  end

  def fletcher(bytes) do
    {a, b} =
      for byte <- bytes, reduce: {0, 0} do
        {a, b} ->
          a = rem(a + byte, 255)
          {a, rem(b + a, 255)}
      end

    b * 256 + a
  end

  def entropy(counts, total) do
    counts
    |> Map.values()
    |> Enum.map(&(&1 / total))
    |> Enum.reduce(0.0, fn p, sum -> sum - p * :math.log2(p) end)
  end
end

text = "the rain in the northern hills ran into the river and the river ran to the sea"
chars = String.graphemes(text)
counts = Enum.frequencies(chars)
codes = counts |> Huffman.code_lengths() |> Huffman.canonical()
bits = Enum.map_join(chars, &codes[&1])
packed = Huffman.pack(bits)
entropy = Huffman.entropy(counts, length(chars))
mean = byte_size(bits) / length(chars)

for {char, word} <- Enum.sort(codes), do: IO.puts("code '#{char}' #{word}")
IO.puts("bits #{byte_size(bits)}")
IO.puts("bytes #{length(packed)}")
IO.puts("checksum #{Huffman.fletcher(packed)}")
:io.format("entropy ~.8f~nmean length ~.8f~n", [entropy, mean])
