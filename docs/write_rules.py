"""Writes rules.md from the code. Run it after changing a rule."""

from collections.abc import Sequence
from pathlib import Path

from harness.compare.propose.rule import Rule
from harness.compare.propose.rules import FAMILIES

PAGE = Path(__file__).parent / "reference/rules.md"
INTRODUCTION = """\
# Rules

A rule says where it applies, which edits it offers, and what to tell the user.
`python docs/write_rules.py` generates this page from the code.

## Your own

`harness compare A B --rules mine.py` tries every `Rule` at that file's top level.

```python
from harness.api import Rule

percent = Rule(
    "percent-as-share",
    "A / B",
    "{port} gives a share; Python gives a percentage.",
    "Multiply by 100.",
    at="100 * A / B",
    when=lambda match: match.A.is_numeric,
)
```

| Argument | Is |
|---|---|
| name, edits, cause, fix | An edit is Python with placeholders, or `name=value` for an option. |
| `at` | A pattern, or several. A capital stands for any expression, and `IT` for the whole. |
| `call` | Or a pattern of names, such as `numpy.std`. `X`, `Y` and `Z` are its arguments. |
| `when` | A test of the matched `Site`s, which know their `kind`, `text` and `most`. |
| `languages` | Those in which a port is likely to behave so, with spaces between |
| `size` | The usual gap: `visible`, `float32` or `last bits` |
| `rarity` | Each step makes it about a third as likely. |
| `cue` | A pattern that makes the rule likelier if the source of the port has it |
| `helpers` | The source of functions that the edits call. The patch carries them. |
"""


def rows(rules: Sequence[Rule]) -> list[str]:
    """One for each name."""
    firsts = {rule.name: rule for rule in reversed(rules)}
    causes = (
        (name, rule.cause.replace("{port}", "the port").replace("{}", "…"))
        for name, rule in sorted(firsts.items())
    )
    escapes = str.maketrans({sign: f"\\{sign}" for sign in "|*[]<"})
    return [f"| `{name}` | {(c[0].upper() + c[1:]).translate(escapes)} |" for name, c in causes]


def page() -> str:
    tables = (
        "\n".join([f"## {family}\n", "| Rule | Cause |\n|---|---|", *rows(rules), ""])
        for family, rules in FAMILIES.items()
    )
    return "\n".join([INTRODUCTION, *tables])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
