defmodule ContentWords do
  def content_density([], _stopwords), do: 0.0

  def content_density(tokens, stopwords) do
    stop = Enum.map(stopwords, &String.downcase/1)
    content = Enum.map(tokens, &String.downcase/1) -- stop
    length(content) / length(tokens)
  end
end
