# Calls one function for `harness probe`, as harness/functions/wire.py describes.
# Usage: elixir caller.exs (FILE | MODULE) [MODULE.]FUNCTION
defmodule HarnessCaller do
  def main([where, name]) do
    System.argv([])
    {module, function} = loaded(where, name)
    say("l0")

    for line <- IO.stream(:stdio, :line) do
      {arguments, []} = line |> String.split() |> read()
      say(answer(module, function, arguments))
    end
  catch
    kind, error -> say(rejection(Exception.format_banner(kind, error)))
  end

  defp loaded(where, name) do
    {function, path} = name |> String.split(".") |> List.pop_at(-1)
    function = String.to_atom(function)

    modules =
      if File.regular?(where),
        do: Keyword.keys(Code.require_file(where)),
        else: [Module.concat([where])]

    wanted = if path == [], do: modules, else: [Module.concat(path)]
    has_it = &(Code.ensure_loaded?(&1) and Keyword.has_key?(&1.module_info(:exports), function))
    {Enum.find(wanted, has_it) || raise("it has no public function called #{name}"), function}
  end

  defp answer(module, function, arguments) do
    case apply(module, function, arguments) do
      {:error, reason} -> rejection(inspect({:error, reason}))
      :error -> rejection(":error")
      {:ok, value} -> written(value)
      value -> written(value)
    end
  catch
    kind, error -> rejection(Exception.format_banner(kind, error, __STACKTRACE__))
  end

  defp read(["n" | rest]), do: {nil, rest}
  defp read(["t" | rest]), do: {true, rest}
  defp read(["f" | rest]), do: {false, rest}
  defp read(["i" <> digits | rest]), do: {String.to_integer(digits), rest}
  defp read(["s" <> hex | rest]), do: {Base.decode16!(hex, case: :lower), rest}

  defp read(["d" <> hex | rest]) do
    <<value::float>> = Base.decode16!(hex, case: :lower)
    {value, rest}
  end

  defp read([<<kind, count::binary>> | rest]) do
    count = String.to_integer(count) * if(kind in [?m, ?M], do: 2, else: 1)
    {items, rest} = Enum.map_reduce(1..count//1, rest, fn _, tokens -> read(tokens) end)
    {built(kind, items), rest}
  end

  defp built(?l, items), do: items
  defp built(?L, items), do: List.to_tuple(items)
  defp built(?m, items), do: items |> Enum.chunk_every(2) |> Map.new(&List.to_tuple/1)
  defp built(?M, items), do: Map.new(built(?m, items), fn {k, v} -> {String.to_atom(k), v} end)

  defp written(nil), do: "n"
  defp written(true), do: "t"
  defp written(false), do: "f"
  defp written(value) when is_integer(value), do: "i#{value}"
  defp written(value) when is_float(value), do: "d" <> Base.encode16(<<value::float>>)
  defp written(value) when is_binary(value), do: "s" <> Base.encode16(value)
  defp written(value) when is_atom(value), do: written(Atom.to_string(value))
  defp written(value) when is_tuple(value), do: written(Tuple.to_list(value))
  defp written(value) when is_list(value), do: opened("l#{length(value)}", value)
  defp written(%MapSet{} = value), do: opened("L#{MapSet.size(value)}", value)
  defp written(%Date{} = value), do: written(Date.to_iso8601(value))

  defp written(%_{} = value),
    do: written(if Enumerable.impl_for(value), do: Enum.to_list(value), else: Map.from_struct(value))

  defp written(%{} = value), do: opened("m#{map_size(value)}", Enum.flat_map(value, &Tuple.to_list/1))
  defp written(value), do: written(inspect(value))

  defp opened(first, items), do: Enum.join([first | Enum.map(items, &written/1)], " ")
  defp rejection(text), do: "e" <> Base.encode16(String.trim_leading(text, "** "))
  defp say(answer), do: IO.write("\n@harness #{answer}\n")
end

HarnessCaller.main(System.argv())
