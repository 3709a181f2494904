"""The edits of a port, in the order in which they are worth a run.

Those of one token come from the syntax tree, so they reach code that is not watched, such as a
guard or a function that is passed by name. `tokens.py` reads the source, and `swaps.py` says what a
token may have been meant as. `effects.py` works out from a log what an edit would change.

`lines.py`, `wording.py` and `outcomes.py` gather the signs for each edit, and `ranking.py` weighs
them.
"""
