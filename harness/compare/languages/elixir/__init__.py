"""Elixir and Erlang."""

from harness.compare.languages.elixir.runtime import elixir_command
from harness.compare.languages.language import Language, Runtime, Trait

LANGUAGE = Language(
    name="elixir",
    title="Elixir",
    aliases=("erlang",),
    programs=("elixir", "mix", "escript", "erl"),
    endings=(".exs", ".ex", ".erl"),
    runners=dict.fromkeys((".exs", ".ex"), "elixir"),
    traits=Trait.OWN_LOOPS,
    runtimes=(Runtime("elixir", "elixir", elixir_command),),
)
