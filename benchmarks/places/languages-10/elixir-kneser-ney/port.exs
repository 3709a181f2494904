defmodule KneserNey do
  @moduledoc "An interpolated Kneser-Ney bigram model."

  defstruct [:pairs, :totals, :followers, :histories, :discount]

  def train(sentences) do
    tokens = Enum.flat_map(sentences, &bigrams/1)
    pairs = Enum.frequencies(tokens)
    types = Map.keys(pairs)
    once = Enum.count(pairs, fn {_, n} -> n == 1 end)
    twice = Enum.count(pairs, fn {_, n} -> n == 2 end)

    %__MODULE__{
      pairs: pairs,
      totals: Enum.frequencies_by(tokens, &elem(&1, 0)),
      followers: Enum.frequencies_by(types, &elem(&1, 0)),
      histories: Enum.frequencies_by(types, &elem(&1, 1)),
      discount: once / (once + 2 * twice)
    }
  end

  def surprisals(model, sentence) do
    for pair <- bigrams(sentence), do: -:math.log2(probability(model, pair))
  end

  defp bigrams(sentence) do
    (["<s>" | String.split(sentence)] ++ ["</s>"])
    |> Enum.chunk_every(2, 1, :discard)
    |> Enum.map(&List.to_tuple/1)
  end

  defp continuation(%{histories: histories, pairs: pairs}, word) do
    vocabulary = map_size(histories) + 1
    (Map.get(histories, word, 0) + 0.5) / (map_size(pairs) + 0.5 * vocabulary)
  end

  defp probability(model, {left, right} = pair) do
    lower = continuation(model, right)

    case Map.fetch(model.totals, left) do
      :error ->
        lower

      {:ok, total} ->
        kept = max(Map.get(model.pairs, pair, 0) - model.discount, 0.0)
        weight = model.discount * model.followers[left] / total
        kept / total + weight * lower
    end
  end
end

training = [
  "the ferry leaves the harbour at dawn",
  "the gulls follow the ferry",
  "a small boat leaves at dusk",
  "the harbour is quiet at dawn",
  "the gulls sleep in the harbour",
  "a boat waits in the bay",
  "the ferry waits at the pier",
  "the bay is quiet at dusk"
]

held_out = [
  "the ferry waits in the harbour",
  "a small gull sleeps at dawn",
  "the boat is quiet",
  "gulls follow a boat at dusk"
]

show = fn label, x -> IO.puts("#{label} #{:erlang.float_to_binary(x, decimals: 12)}") end

model = KneserNey.train(training)
show.("discount", model.discount)
scored = Enum.map(held_out, &KneserNey.surprisals(model, &1))

for {bits, i} <- Enum.with_index(scored, 1) do
  show.("sentence_#{i}_bits", Enum.sum(bits))
  show.("sentence_#{i}_peak", Enum.max(bits))
end

all_bits = Enum.concat(scored)
show.("perplexity", :math.pow(2, Enum.sum(all_bits) / length(all_bits)))
