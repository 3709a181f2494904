defmodule Morphemes do
  @moduledoc "Splits words into stem and suffix at the peak of letter successor variety."

  @min_stem 3

  def successor_variety(words) do
    words
    |> Enum.flat_map(&transitions/1)
    |> Enum.uniq()
    |> Enum.frequencies_by(fn {prefix, _letter} -> prefix end)
  end

  defp transitions(word) do
    marked = word <> "#"

    for i <- 1..String.length(word) do
      {String.slice(marked, 0, i), String.at(marked, i)}
    end
  end

  def split(word, variety) do
    cut =
      @min_stem..String.length(word)
      |> Enum.max_by(fn i -> {variety[String.slice(word, 0, i)], i} end)

    String.split_at(word, cut)
  end

  def letters_saved({stem, suffixes}) do
    links = Enum.count(suffixes, &(&1 != ""))
    String.length(stem) * (length(suffixes) - 1) - links
  end

  def top_suffixes(pieces, limit) do
    pieces
    |> Enum.map(&elem(&1, 1))
    |> Enum.reject(&(&1 == ""))
    |> Enum.frequencies()
    |> Enum.sort_by(fn {suffix, count} -> {-count, suffix} end)
    |> Enum.take(limit)
  end
end

corpus = ~w(
  walk walks walked walking walker talk talks talked talking play plays played
  playing player playful plan plans plant plants planted planting help helps helped helper
  helpful hope hopes hoped hopeful paint paints painted painter pain painful wall walls
  plays walked help tall taller
)

words = corpus |> Enum.uniq() |> Enum.sort()
variety = Morphemes.successor_variety(words)
pieces = Enum.map(words, &Morphemes.split(&1, variety))
paradigms = Enum.group_by(pieces, &elem(&1, 0), &elem(&1, 1))

IO.puts("types #{length(words)}")
IO.puts("prefixes #{map_size(variety)}")
IO.puts("branching_prefixes #{Enum.count(variety, fn {_, v} -> v > 1 end)}")
IO.puts("stems #{map_size(paradigms)}")

for {{suffix, count}, rank} <- pieces |> Morphemes.top_suffixes(5) |> Enum.with_index(1) do
  IO.puts("suffix_#{rank}_count #{count}")
  IO.puts("suffix_#{rank}_length #{String.length(suffix)}")
end

savings = Enum.map(paradigms, &Morphemes.letters_saved/1)
IO.puts("letters_saved #{Enum.sum(savings)}")
IO.puts("best_saving #{Enum.max(savings)}")
