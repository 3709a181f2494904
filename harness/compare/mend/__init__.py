"""The mend stage: it takes a place where two programs part, and gives edits of the port to try.

An edit changes one token (`one_token.py`), or writes the first program's expression in the port's
language and with the port's names (`port_edits.py`). `candidates.py` gathers those for one place.
It runs nothing. The prove stage does, and keeps an edit only if the outputs then agree.
"""
