defmodule Settings do
  def diff(old, new) do
    changed = for {k, v} <- old, Map.has_key?(new, k), new[k] != v, do: k

    %{
      "added" => Enum.sort(Map.keys(new) -- Map.keys(old)),
      "removed" => Enum.sort(Map.keys(old) -- Map.keys(new)),
      "changed" => Enum.sort(changed)
    }
  end
end
