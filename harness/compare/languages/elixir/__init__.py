"""Elixir and Erlang."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.elixir.runtime import elixir_command
from harness.compare.languages.language import BatchRunner, Language, Reloader, Runtime, Trait
from harness.compare.languages.spelling import Pitfall, Spelling, Swap, math_as
from harness.compare.languages.switching import SWITCH, Choice, Switching


def _loading_the_logger(scratch: Path, files: Sequence[str]) -> dict[str, str]:
    """It is compiled once, and every virtual machine then finds it."""
    command = ["elixirc", "-o", str(scratch), str(Path(__file__).with_name("logger.exs"))]
    subprocess.run(["env", *command], cwd=scratch, capture_output=True, check=False)
    return {"ERL_AFLAGS": f"{os.environ.get('ERL_AFLAGS', '')} -pa '{scratch}'"}


LANGUAGE = Language(
    name="elixir",
    title="Elixir",
    aliases=("erlang",),
    programs=("elixir", "mix", "escript", "erl"),
    endings=(".exs", ".ex", ".erl"),
    runners=dict.fromkeys((".exs", ".ex"), "elixir"),
    traits=Trait.OWN_LOOPS,
    runtimes=(Runtime("elixir", "elixir", elixir_command),),
    spelling=Spelling(
        pitfalls={
            **{name: [Pitfall("{open}, :desc)")] for name in ("sort", "sort_by")},
            "split": [Pitfall("{open}, trim: true)")],
            "/": [Pitfall("div({bare[0]}, {bare[1]})", "remainder")],
            "%": [Pitfall(Swap("rem(", "Integer.mod("), "negative")],
            "fmod": [Pitfall(":math.fmod({it} + {1}, {1})", "negative")],
            "//": [
                Pitfall(Swap("div(", "Integer.floor_div("), "negative"),
                Pitfall("{0} / {1}", "remainder"),
            ],
        },
        operators={"&&": "and", "||": "or"},
        mistaken_phrases=[
            (r"(?<=fn )(\w+|\{[^{}]*\}), (\w+|\{[^{}]*\})(?= ->)", r"\2, \1"),
            (r"\|> Enum.with_index(\(\))?(?!\()", "|> Enum.with_index(1)"),
            (r"\.\.([@\w]+\b(?![.(]))", r"..(\1 - 1)"),
            (r"\.\.([@\w]+\b(?![.(]))", r"..(\1 + 1)"),
            (r"\b1\.\.([@\w]+\b(?![.(]))", r"0..(\1 - 1)"),
            (r"drop\((?=\d)", "take(-"),
            (r"chunk_every\(2\)", "chunk_every(2, 1, :discard)"),
        ],
        kin="div rem, hd tl, reduce scan, uniq dedup, downcase upcase, put put_new, map flat_map, "
        "take_while filter, find find_index, foldl foldr, length sum, ++ --, <<< >>>, &&& |||",
        math=math_as(":math.{}", abs="abs", min="min", max="max"),
        forms={
            ("reversed", 1): ["Enum.reverse({0})"],
            ("//", 2): ["div({0}, {1})", "Integer.floor_div({0}, {1})"],
            ("%", 2): ["rem({0}, {1})", "Integer.mod({0}, {1})"],
            ("pow", 2): ["{0} ** {1}"],
            ("lower", 1): ["String.downcase({0})"],
            ("set", 1): ["Enum.uniq({0})"],
            ("sorted", 1): ["Enum.sort({0})"],
            ("radians", 1): ["({0} * :math.pi() / 180)"],
            ("degrees", 1): ["({0} * 180 / :math.pi())"],
            ("neg", 1): ["-{0}"],
        },
    ),
    watcher=watcher_for(__name__, [".exs", ".ex"], _loading_the_logger),
    batch=BatchRunner("batch.exs"),
    reloader=Reloader("reloader.exs", ("elixir", "mix")),
    switching=Switching(
        expression=Choice(
            f'(case System.get_env("{SWITCH}") do {{branches}} _ -> ({{old}}) end)',
            '"{number}" -> ({new}); ',
        )
    ),
    caller="caller.exs",
    widest_integer=float("inf"),
    has_infinity=False,
)
