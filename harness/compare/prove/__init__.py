"""The prove stage: ranked edits in, a verdict with its evidence out.

The script is replayed under edits until it prints the other side's numbers (`edit_search.py`). The
edits that fit are then checked in a fresh interpreter (`proof.py`). Among thousands of tries some
fit by chance, so each is also weighed against that (`luck.py`).

If nothing fits, it measures whether rounding (`rounding.py`) or another random seed
(`other_seeds.py`) moves the numbers as far, and ranks the lines to look at (`suspects.py`).
`explanation.py` holds all that was found, and derives the verdict from it.
"""
