defmodule StopWords do
  def content_words(text, stop_words) do
    words = String.split(text, " ", trim: true)
    kept = words -- Enum.uniq(stop_words)
    %{"words" => kept, "removed" => length(words) - length(kept)}
  end
end
