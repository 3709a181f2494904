"""The families of inputs, each aimed at one way in which ports go wrong."""

from collections.abc import Sequence
from enum import StrEnum

from harness.functions.inputs.shapes import Shape


class Family(StrEnum):
    EXAMPLE = "example"
    ORDINARY = "ordinary"
    TIES = "ties"
    ITEM_ORDER = "item order"
    KEY_ORDER = "key order"
    CANCELLING = "cancelling sums"
    HALVES = "halves"
    ZEROS = "zeros"
    NEGATIVES = "negatives"
    MAGNITUDES = "magnitudes"
    CONSTANTS = "constants"
    """Those in either function's source, and their neighbours."""
    TEXTS = "odd texts"


def families_for(root: Shape, constants: Sequence[object]) -> list[Family]:
    shapes = list(root.below())
    kinds = {each.kind for each in shapes[1:]}
    has_numbers = bool(kinds & {int, float})
    fits = {
        Family.EXAMPLE: False,
        Family.ITEM_ORDER: any(each.kind is list and each.item for each in shapes),
        Family.KEY_ORDER: dict in kinds,
        Family.CONSTANTS: bool(constants),
        Family.TEXTS: str in kinds or any(each.kind is dict and each.item for each in shapes),
        **dict.fromkeys(
            (Family.CANCELLING, Family.HALVES, Family.NEGATIVES, Family.MAGNITUDES), has_numbers
        ),
    }
    return [each for each in Family if fits.get(each, True)]
