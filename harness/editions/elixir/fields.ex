defmodule Edition.Fields do
  @moduledoc "The `field=value` pairs of one request line, read by name and type."

  alias Edition.Ieee

  @type t :: %{String.t() => String.t()}
  @type kind :: :integer | :natural | :positive | :float | :cell | :text

  @spec parse([String.t()]) :: t
  def parse(pairs) do
    Map.new(pairs, fn pair ->
      case String.split(pair, "=", parts: 2) do
        [name, text] -> {name, text}
        _ -> raise ArgumentError, "expected field=value, not #{inspect(pair)}"
      end
    end)
  end

  @spec one(t, String.t(), kind) :: term
  def one(fields, name, kind) do
    case list(fields, name, kind) do
      [item] -> item
      items -> raise ArgumentError, "#{name} needs one value, not #{length(items)}"
    end
  end

  @doc "An empty cell is read as `nil`."
  @spec list(t, String.t(), kind) :: list
  def list(fields, name, kind) do
    case fields do
      %{^name => ""} -> []
      %{^name => text} -> text |> String.split(",") |> Enum.map(&item(&1, name, kind))
      _ -> raise ArgumentError, "the field #{name} is missing"
    end
  end

  defp item(token, name, kind) do
    case decode(token, kind) do
      {:ok, item} -> item
      _ -> raise ArgumentError, "#{name}: #{inspect(token)} is no #{describe(kind)}"
    end
  end

  defp decode("-", :cell), do: {:ok, nil}

  defp decode(<<hex::binary-size(16)>>, kind) when kind in [:float, :cell] do
    with {:ok, bits} <- Base.decode16(hex, case: :lower), do: {:ok, Ieee.from_bits(bits)}
  end

  defp decode(token, :text) do
    with [_, text] <- Regex.run(~r/\A"((?:[A-Za-z0-9_.~-]++|%[0-9A-F]{2})*+)"\z/, token),
         do: {:ok, URI.decode(text)}
  end

  defp decode(token, :integer) do
    if token =~ ~r/\A-?[0-9]{1,15}\z/, do: {:ok, String.to_integer(token)}, else: :error
  end

  defp decode(token, :natural), do: decode_at_least(token, 0)
  defp decode(token, :positive), do: decode_at_least(token, 1)
  defp decode(_token, _kind), do: :error

  defp decode_at_least(token, least) do
    with {:ok, number} when number < least <- decode(token, :integer), do: :error
  end

  defp describe(:natural), do: "integer from 0 up"
  defp describe(:positive), do: "integer from 1 up"
  defp describe(kind), do: Atom.to_string(kind)
end
