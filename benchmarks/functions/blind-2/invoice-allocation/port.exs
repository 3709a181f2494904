defmodule Invoice do
  def allocate(cents, weights) do
    total = Enum.sum(weights)

    if cents < 0 or Enum.any?(weights, &(&1 < 0)) or total == 0 do
      raise ArgumentError, "invalid allocation"
    end

    shares = Enum.map(weights, &div(cents * &1, total))
    List.update_at(shares, -1, &(&1 + cents - Enum.sum(shares)))
  end
end
