"""The methods by which a port may compute one thing, each with the sums of its language."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from harness.compare.propose.rarities import OCCASIONAL, UNUSUAL
from harness.compare.propose.rule import Edit
from harness.compare.propose.rules.common import in_runtime
from harness.compare.source.sites import Site

# Still a habit of the language, though the lesser of two.
_SECOND = OCCASIONAL / 2
_NO_ARGUMENTS = re.compile(r"functools\.partial\((\w+)\)")


def ranked(site: Site, ways: Iterable[Edit | tuple[str, str]]) -> list[Edit]:
    """The first is the habit.

    In a template, `ADDER` is a function that adds. `ADD`, as a last argument, passes one as `add`,
    and `ADDS` also as `centre`.
    """
    found, details = [], Counter[str]()
    for place, edit in enumerate(each if isinstance(each, Edit) else Edit(*each) for each in ways):
        for each in with_adders(site, edit._replace(rarity=edit.rarity + bool(place) * UNUSUAL)):
            details[each.detail] += 1
            # A detail tells a site's edits apart.
            number = f" (form {details[each.detail]})" * (details[each.detail] > 1)
            found.append(each._replace(detail=each.detail + number))
    return found


def with_adders(site: Site, edit: Edit) -> Iterator[Edit]:
    template, language = in_runtime(site, edit.template), site.script.language

    def having(add: str, centre: str, words: str, rarity: float) -> Edit:
        options = [
            f", {n}={f}" * (f != "ordered_sum") for n, f in (("add", add), ("centre", centre))
        ]
        text = template.replace("ADDER", add).replace(", ADDS", "".join(options))
        return edit._replace(
            template=_NO_ARGUMENTS.sub(r"\1", text.replace(", ADD", options[0])),
            detail=edit.detail + words,
            rarity=edit.rarity + rarity,
        )

    is_r = language == "r" and "ADD" in template
    # R's own sums are long, but its products of matrices come from a plain BLAS.
    is_blas = site.ndim and re.search(r"@|dot\(", site.text)
    yield having("ordered_sum", "ordered_sum", "", _SECOND * (is_r and not is_blas))
    if is_r:
        yield having("extended_sum", "extended_sum", ", in long doubles", UNUSUAL if is_blas else 0)
    if language == "java" and "ADD" in template:
        yield having("stream_sum", "stream_sum", ", with compensation", _SECOND)
        if "ADDS" in template:
            yield having("ordered_sum", "stream_sum", ", with a compensated mean", _SECOND)
