"""Filling the templates."""

import base64
import hashlib
from importlib.resources import files
from typing import TYPE_CHECKING

from markupsafe import Markup

from harness.diagnose.differences import VISIBLE_DECIMALS
from harness.gate.verdict import remarks, tally_of
from harness.render.html import templates_of
from harness.report.content import MARKS, Report, featured, tally

if TYPE_CHECKING:
    from harness.compare.report.view import PairView

_STYLES = ("page", "matrix", "case", "trees", "plots", "pair")


def page(report: Report) -> bytes:
    return _filled(
        "page.html",
        report=report,
        featured=featured(report),
        counts=tally_of(report.gate),
        remarks=remarks(report.gate),
        script=Markup((files(__package__) / "folds.js").read_text("utf-8")),
    )


def pair_page(view: "PairView") -> bytes:
    return _filled("pair_page.html", view=view)


def _filled(name: str, **values: object) -> bytes:
    folder, templates = files(__package__) / "styles", templates_of(__package__)
    style = "".join((folder / f"{each}.css").read_text("utf-8") for each in _STYLES)
    templates.globals.update(marks=MARKS, tally=tally, decimals=VISIBLE_DECIMALS)
    templates.filters.update(digest=_digest)
    return templates.get_template(name).render(values, style=Markup(style)).encode()


def _digest(text: str) -> str:
    """For the page's policy, which admits this very text and no other."""
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
