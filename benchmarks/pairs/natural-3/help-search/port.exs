defmodule HelpSearch do
  @k1 1.4
  @b 0.75
  @half_life 90

  def load(path) do
    docs =
      for row <- path |> File.read!() |> String.split("\n", trim: true) do
        [age, text] = String.split(row, "|")
        %{age: String.to_integer(age), terms: String.split(text)}
      end

    %{
      docs: docs,
      size: length(docs),
      mean_length: docs |> Enum.map(&length(&1.terms)) |> mean(),
      doc_freq: docs |> Enum.flat_map(&Enum.uniq(&1.terms)) |> Enum.frequencies()
    }
  end

  def search(index, query, limit) do
    index.docs
    |> Enum.map(&score(index, query, &1))
    |> Enum.with_index()
    |> Enum.sort_by(&elem(&1, 0), :desc)
    |> Enum.take(limit)
  end

  def ndcg(hits, grades) do
    found = for {_score, id} <- hits, do: Map.get(grades, id, 0)
    dcg(found) / dcg(grades |> Map.values() |> Enum.sort(:desc))
  end

  def mean(values), do: Enum.sum(values) / length(values)

  defp score(index, query, doc) do
    norm = @k1 * (1 - @b + @b * length(doc.terms) / index.mean_length)

    relevance =
      query
      |> String.split()
      |> Enum.map(fn term ->
        tf = Enum.count(doc.terms, &(&1 == term))
        idf(index, term) * tf * (@k1 + 1) / (tf + norm)
      end)
      |> Enum.sum()

    relevance * (1 + 0.3 * :math.pow(0.5, doc.age / @half_life))
  end

  defp idf(index, term) do
    df = Map.get(index.doc_freq, term, 0)
    :math.log(1 + (index.size - df + 0.5) / (df + 0.5))
  end

  defp dcg(grades) do
    grades
    |> Enum.with_index(2)
    |> Enum.map(fn {grade, position} -> (2 ** grade - 1) / :math.log2(position) end)
    |> Enum.sum()
  end
end

queries = [
  {"reset account password", %{0 => 3, 9 => 2, 1 => 1}},
  {"refund card order", %{3 => 3, 2 => 2, 6 => 1}},
  {"change delivery address", %{8 => 3, 4 => 1}},
  {"new card declined", %{6 => 3, 5 => 2, 3 => 1}}
]

index = HelpSearch.load("articles.txt")

results =
  for {{query, grades}, q} <- Enum.with_index(queries) do
    [{best, id}, {second, _} | _] = hits = HelpSearch.search(index, query, 3)
    ndcg = HelpSearch.ndcg(hits, grades)
    IO.puts("q#{q}_best #{id}")
    IO.puts("q#{q}_score #{best}")
    IO.puts("q#{q}_margin #{best - second}")
    IO.puts("q#{q}_ndcg #{ndcg}")
    ndcg
  end

IO.puts("mean_ndcg #{HelpSearch.mean(results)}")
