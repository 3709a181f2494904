"""Filling the templates."""

import base64
import hashlib
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from harness.core.figures import Sheet
from harness.diagnose.compare import VISIBLE_DECIMALS
from harness.report.blocks import Paragraph, cell_text, counted, joined, printable
from harness.report.html import matrix
from harness.report.html.content import Report

_STYLES = ("page", "matrix", "case", "trees", "plots")


def page(report: Report) -> bytes:
    folder = files(__package__) / "styles"
    style = "".join((folder / f"{name}.css").read_text("utf-8") for name in _STYLES)
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    template = _environment().get_template("page.html")
    return template.render(
        report=report, featured=matrix.featured(report), style=Markup(style), style_digest=digest
    ).encode()


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(marks=matrix.MARKS, tally=matrix.tally, decimals=VISIBLE_DECIMALS)
    environment.filters.update(cell_text=cell_text, counted=counted, joined=joined)
    environment.tests.update(
        paragraph=lambda block: isinstance(block, Paragraph),
        sheet=lambda block: isinstance(block, Sheet),
    )
    return environment


def _as_text(value: object) -> object:
    """Escaping leaves control characters alone, and they could hide or reorder text."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
