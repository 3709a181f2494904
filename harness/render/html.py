"""Templates that can show blocks, and in which users' text stays text."""

import re

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from harness.core.figures import Sheet
from harness.render.blocks import Paragraph, cell_text, counted, joined, printable


def templates_of(package: str) -> Environment:
    """The package's own templates, which may import this one's blocks.html."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        cell_text=cell_text, counted=counted, joined=joined, with_code=_with_code
    )
    environment.tests.update(
        paragraph=lambda block: isinstance(block, Paragraph),
        sheet=lambda block: isinstance(block, Sheet),
    )
    return environment


def _with_code(text: str) -> Markup:
    """What a terminal shows between backticks is set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _as_text(value: object) -> object:
    """Escaping leaves control characters alone, and they could hide or reorder text."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
