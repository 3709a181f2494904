"""Asking Elixir for its math and the order of a large map. A patch may carry this."""

from typing import Any


def elixir_command() -> Any:
    program = (
        "for line <- IO.stream(:stdio, :line) do "
        '[name | words] = String.split(String.trim_trailing(line, "\\n"), " "); '
        "xs = Enum.map(words, &Base.decode16!(&1, case: :lower)); "
        'if name in ["text", "integer"] do '
        'keys = if name == "text", do: xs, else: Enum.map(xs, &String.to_integer/1); '
        'keys |> Enum.with_index() |> Map.new() |> Enum.map_join(" ", &elem(&1, 1)) |> IO.puts() '
        "else for(bytes <- xs, do: for(<<x::float <- bytes>>, do: x)) "
        "|> Enum.zip_with(&<<apply(:math, String.to_atom(name), &1)::float>>) "
        "|> Enum.join() |> Base.encode16() |> IO.puts() end end"
    )
    return ["elixir", "-e", program]
