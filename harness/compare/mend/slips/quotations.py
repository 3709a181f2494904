"""A misprint in a text that the port has copied: an alphabet, a pattern or a row of data."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from itertools import islice

from harness.compare.align.places import Place
from harness.compare.mend.slips.swaps import MISPRINT, Correction, Swap
from harness.compare.mend.slips.tokens import MARK, TEXT, Source, Token

_SHORTEST, _LONGEST, _MOST_TEXTS, _LEAST_LIKENESS = 4, 300, 100, 0.54
# Each language has its own formats, and a message or a label is no input.
_NO_DATA = re.compile(r"%[-+ \d.]*[a-z]|\{(:|\})|^[A-Za-z_ :,.=']*$|[\"']")


def corrected_texts(ours: Source, theirs: Source) -> Iterator[Correction]:
    """Each side has one text that the other lacks, and the two are much alike."""
    original, port = _texts_in(ours), _texts_in(theirs)
    lacked = list(islice((each for each in original if each not in port), _MOST_TEXTS))
    for text in islice((each for each in port if each not in original), _MOST_TEXTS):
        for meant in get_close_matches(text, lacked, 1, _LEAST_LIKENESS):
            both = original[meant], port[text]
            first, second = (Place(file, token.span, token.text) for file, token in both)
            yield Correction(Swap(MISPRINT, *port[text], meant), (first, second))


def _texts_in(source: Source) -> Mapping[str, tuple[str, Token]]:
    tokens = ((file, each) for (file, _), own in source.lines.items() for each in own)
    return {
        each.text: (file, each)
        for file, each in tokens
        if each.sort in (MARK, TEXT) and _SHORTEST <= len(each.text) <= _LONGEST
        if not _NO_DATA.search(each.text)
    }
