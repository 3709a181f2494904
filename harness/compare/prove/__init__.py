"""The prove stage: it takes suspected places and edits, runs each, and gives the verdict.

A place is tested by a *graft*: one side is run with the other's values at that place, and the
outputs should then agree (`graft_search.py`, `grafted_places.py`). Edits of the port are tested in
the same way (`fixing.py`, `repairing.py`). `locating.py` takes those in turn.

A rule's edit is tested by running the edited Python, which should print the port's numbers
(`edit_search.py`, `proof.py`). Among thousands of tries some fit by chance, so each is weighed
against that (`luck.py`). If nothing fits, it measures whether rounding (`rounding.py`) or another
random seed (`other_seeds.py`) moves the numbers as far.

`explanation.py` holds all that was found, and derives the verdict, such as `located`, from it.
"""
