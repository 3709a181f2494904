defmodule HarnessWatch do
  @moduledoc """
  What rewritten code calls. `common/sources.py` has the plan that it follows.

  Each process keeps its own counts, in its dictionary.
  """

  defp path(name), do: Path.join(System.get_env("HARNESS_WATCH"), name)

  defp kept(key, make), do: with(nil <- Process.get({__MODULE__, key}), do: keep(key, make.()))

  defp keep(key, value) do
    Process.put({__MODULE__, key}, value)
    value
  end

  defp add(key, amount), do: keep(key, kept(key, fn -> 0 end) + amount)

  defp limits do
    kept(:limits, fn -> path("limits") |> File.read!() |> String.split() |> Enum.map(&String.to_integer/1) end)
  end

  defp write(name, parts) do
    file = kept(name, fn -> File.open!(path(name), [:append, :raw]) end)
    :file.write(file, [Enum.join(parts, ","), ",\n"])
  end

  defp next(name) do
    lines = fn -> if File.exists?(path(name)), do: String.split(File.read!(path(name)), "\n", trim: true), else: [] end

    case kept(name, lines) do
      [] -> "-"
      [line | rest] -> keep(name, rest) && line
    end
  end

  defp shown(_, nil), do: "null"
  defp shown(_, value) when is_number(value) or is_boolean(value), do: to_string(value)
  defp shown(_, value) when is_binary(value) or is_atom(value), do: ~s("#{String.replace("#{value}", ["\\", "\""], &("\\" <> &1))}")
  defp shown(point, value) when is_tuple(value), do: listed("list", point, Tuple.to_list(value))
  defp shown(point, value) when is_list(value) and length(value) >= 0, do: listed("list", point, value)
  defp shown(point, %MapSet{} = value), do: listed("set", point, MapSet.to_list(value))
  defp shown(point, value) when is_struct(value) and not is_struct(value, Range), do: listed("record", point, Map.to_list(Map.from_struct(value)))
  defp shown(point, value) when is_map(value) and not is_struct(value), do: listed("map", point, Map.to_list(value))
  defp shown(_, _), do: ~s(["object",0,null])

  defp listed(kind, point, items) do
    one = fn
      {key, item} when kind in ["map", "record"] -> "[#{shown(point, key)},#{shown(point, item)}]"
      item -> shown(point, item)
    end

    content = if add({:spent, point}, length(items)) > 10_000, do: "null", else: "[#{Enum.map_join(items, ",", one)}]"
    ~s(["#{kind}",0,#{content}])
  end

  def part(point, value) do
    [_, most, start, _, _, each] = limits()
    if add({:runs, point}, 1) <= each, do: note(point, value, most, start)
    value
  end

  defp note(point, value, most, start) do
    left = keep(:left, kept(:left, fn -> if start < 0, do: most, else: 0 end) - 1)
    if left >= 0 or Process.get({__MODULE__, {:only, point}}), do: write("log-0", [point, shown(point, value)])
    if left == 0 and start >= 0, do: System.halt(0)
  end

  defp grafted(value, "-"), do: value
  defp grafted(value, "\"" <> text), do: if(is_atom(value), do: String.to_atom(text), else: text)
  defp grafted(value, line) when is_boolean(value), do: line != "0"

  defp grafted(value, line) when is_number(value) do
    case Integer.parse(line) do
      {whole, ""} when is_integer(value) -> whole
      _ -> elem(Float.parse(line), 0)
    end
  end

  defp grafted(value, _), do: value

  def step(point, value) do
    [points, most, start, start_count, longest, _] = limits()
    kept({:only, point}, fn -> File.exists?(path("#{point}.only")) end)
    value = part(point, grafted(value, next("#{point}.step")))
    count = add({:count, point}, 1)
    sum = add({:sum, point}, if(is_number(value) and abs(value) < 1.0e300, do: value, else: if(value == true, do: 1, else: 0)))

    if count < 32 or rem(count, max(32, trunc(:math.pow(2, floor(:math.log2(count)) - 8)))) == 0 do
      write("blocks-0", [point, count, sum])
      keep({:sum, point}, 0)
    end

    if count > longest, do: System.halt(1)

    if {point, count} == {start, start_count} do
      write("log-0", [-1, "[#{Enum.map_join(0..(points - 1), ",", &add({:count, &1}, 0))}]"])
      keep(:left, most)
    end

    value
  end
end
