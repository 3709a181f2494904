defmodule Citations do
  def citation_indices(citations) do
    h =
      citations
      |> Enum.sort(:desc)
      |> Enum.with_index(1)
      |> Enum.count(fn {count, rank} -> count >= rank end)

    %{"h" => h, "i10" => Enum.count(citations, &(&1 >= 10))}
  end
end
