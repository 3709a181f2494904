defmodule Auction do
  def winner(bids, reserve) do
    case Enum.filter(bids, &(&1["amount"] >= reserve)) do
      [] -> nil
      valid -> valid |> Enum.max_by(& &1["amount"]) |> Map.get("bidder")
    end
  end
end
