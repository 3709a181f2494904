"""The methods by which a port may compute one thing, each with the sums of its language."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from harness.compare.propose.rarities import OCCASIONAL, RARE, UNUSUAL
from harness.compare.propose.rule import Edit
from harness.compare.propose.rules.common import in_runtime
from harness.compare.propose.rules.cues import is_cued
from harness.compare.source.sites import Site

STREAM_CUE = r"\.(sum|average)\(\)|(summ|averag)ingDouble|[sS]umma(ryStatistics|rizingDouble)"
# Still a habit of the language, though the lesser of two.
_SECOND = OCCASIONAL / 2
_NO_ARGUMENTS = re.compile(r"functools\.partial\((\w+)\)")


def ranked(site: Site, ways: Iterable[Edit | tuple[str, str]]) -> list[Edit]:
    """The first is the habit, once the ways that the port's source has cues for are put first.

    In a template, `ADDER` is a function that adds. `ADD`, as a last argument, passes one as `add`,
    and `ADDS` also as `centre`.
    """
    edits = [each if isinstance(each, Edit) else Edit(*each) for each in ways]
    if site.script.port_source:
        edits.sort(key=lambda edit: bool(edit.cue) * (1 - 2 * is_cued(edit.cue, site)))
    found, details = [], Counter[str]()
    for place, edit in enumerate(edits):
        is_uncued = site.script.port_source and not is_cued(edit.cue, site)
        rarity = edit.rarity + bool(place) * (RARE if is_uncued else UNUSUAL)
        for each in with_adders(site, edit._replace(rarity=rarity, cue="")):
            details[each.detail] += 1
            # A detail tells a site's edits apart.
            number = f" (form {details[each.detail]})" * (details[each.detail] > 1)
            found.append(each._replace(detail=each.detail + number))
    return found


def with_adders(site: Site, edit: Edit) -> Iterator[Edit]:
    template, language = in_runtime(site, edit.template), site.script.language

    def having(add: str, centre: str, words: str, rarity: float, cue: str = "") -> Edit:
        options = [
            f", {n}={f}" * (f != "ordered_sum") for n, f in (("add", add), ("centre", centre))
        ]
        text = template.replace("ADDER", add).replace(", ADDS", "".join(options))
        return edit._replace(
            template=_NO_ARGUMENTS.sub(r"\1", text.replace(", ADD", options[0])),
            detail=edit.detail + words,
            rarity=edit.rarity + rarity,
            cue=cue,
        )

    is_r = language == "r" and "ADD" in template
    # R's own sums are long, but its products of matrices come from a plain BLAS.
    is_blas = site.ndim and re.search(r"@|dot\(", site.text)
    yield having("ordered_sum", "ordered_sum", "", _SECOND * (is_r and not is_blas))
    if is_r:
        yield having("extended_sum", "extended_sum", ", in long doubles", UNUSUAL if is_blas else 0)
    if language == "java" and "ADD" in template and is_cued(STREAM_CUE, site):
        yield having("stream_sum", "stream_sum", ", with compensation", _SECOND, STREAM_CUE)
        if "ADDS" in template:
            words = ", with a compensated mean"
            yield having("ordered_sum", "stream_sum", words, _SECOND, STREAM_CUE)
