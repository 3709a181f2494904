defmodule Readability do
  defstruct [:words, :sentences, :ease, :fog]

  def syllables(word) do
    groups = length(Regex.scan(~r/[aeiouy]+/, word))
    silent_e? = String.ends_with?(word, "e") and not String.ends_with?(word, "le")
    spoken = if silent_e?, do: groups - 1, else: groups
    max(spoken, 1)
  end

  def tokenize(text) do
    ~r/[a-z']+/
    |> Regex.scan(String.downcase(text))
    |> List.flatten()
  end

  def analyse(text) do
    sentences = text |> String.split(~r/[.!?]/, trim: true) |> length()
    words = tokenize(text)
    word_count = length(words)
    counts = Enum.map(words, &syllables/1)
    per_sentence = word_count / sentences
    per_word = Enum.sum(counts) / word_count
    hard = Enum.count(counts, &(&1 >= 3))

    %__MODULE__{
      words: words,
      sentences: sentences,
      ease: 206.835 - 1.015 * per_sentence - 84.6 * per_word,
      fog: 0.4 * (per_sentence + 100 * hard / word_count)
    }
  end
end

passages = [
  fable:
    "The little fox sat by the table. He saw a ripe grape! Could he take it? " <>
      "He made one brave leap, and he fell. The fox went home hungry.",
  manual:
    "Remove the filter before cleaning the machine. Rinse the filter in warm water, " <>
      "then dry it carefully. Never operate the machine without a suitable filter.",
  contract:
    "The supplier accepts liability for every defective article delivered under " <>
      "this agreement. Any variation of the agreement requires written authority; " <>
      "the customer's remedies are otherwise unaffected."
]

fixed = &:erlang.float_to_binary(&1, decimals: 2)
results = for {name, text} <- passages, do: {name, Readability.analyse(text)}

for {name, stats} <- results do
  longest = Enum.max_by(stats.words, &String.length/1)
  IO.puts("#{name} size: #{length(stats.words)} words, #{stats.sentences} sentences")
  IO.puts("#{name} ease: #{fixed.(stats.ease)}")
  IO.puts("#{name} fog: #{fixed.(stats.fog)}")
  IO.puts("#{name} longest: #{longest}")
end

vocabulary =
  results
  |> Enum.flat_map(fn {_name, stats} -> stats.words end)
  |> Enum.frequencies()

vocabulary
|> Enum.sort_by(fn {word, n} -> {-n, word} end)
|> Enum.take(5)
|> Enum.each(fn {word, n} -> IO.puts("common #{word}: #{n}") end)

singletons = Enum.count(vocabulary, fn {_word, n} -> n == 1 end)
IO.puts("used once: #{singletons}")
