defmodule Huffman do
  import Bitwise

  def code_lengths(counts) do
    counts
    |> Enum.map(fn {ch, n} -> {n, [ch]} end)
    |> Enum.sort()
    |> merge(%{})
  end

  defp merge([_root], lengths), do: lengths

  defp merge([{w1, left}, {w2, right} | rest], lengths) do
    symbols = left ++ right
    deeper = Enum.reduce(symbols, lengths, fn ch, acc -> Map.update(acc, ch, 1, &(&1 + 1)) end)
    merge(Enum.sort([{w1 + w2, symbols} | rest]), deeper)
  end

  def canonical(lengths) do
    {pairs, _} =
      lengths
      |> Enum.sort_by(fn {ch, len} -> {len, ch} end)
      |> Enum.map_reduce({0, 0}, fn {ch, len}, {next, previous} ->
        code = next <<< (len - previous)
        word = code |> Integer.to_string(2) |> String.pad_leading(len, "0")
        {{ch, word}, {code + 1, len}}
      end)

    Map.new(pairs)
  end

  def pack(bits) do
    bits
    |> String.to_charlist()
    |> Enum.chunk_every(8, 8, Stream.cycle([?0]))
    |> Enum.map(&List.to_integer(&1, 2))
  end
end

symbols =
  "she sells sea shells by the sea shore and the shells she sells are surely seashells"
  |> String.replace(" ", "_")
  |> String.graphemes()

codes = symbols |> Enum.frequencies() |> Huffman.code_lengths() |> Huffman.canonical()
for {ch, word} <- Enum.sort(codes), do: IO.puts("code #{ch}: b#{word}")

bits = Enum.map_join(symbols, &codes[&1])
data = Huffman.pack(bits)
checksum = Enum.reduce(data, 0, fn byte, acc -> rem(acc * 31 + byte, 65521) end)

IO.puts("bits: #{byte_size(bits)}")
IO.puts("bytes: #{length(data)}")
IO.puts("last byte: #{List.last(data)}")
IO.puts("checksum: #{checksum}")
