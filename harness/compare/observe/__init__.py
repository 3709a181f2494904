"""The observe stage: it takes a program, and gives a record of what it computed on the way.

To *watch* a side is to run a rewritten copy that logs the value of each expression (`watched.py`,
`log.py`). `flow.py` then works out which logged value came from which. Such a run can also be told
to use other values at some steps, which is how the prove stage tests a place (`plans.py`).

For the rules, it also takes a *profile* of the Python side: the type and range of each expression
(`profile.py`), and which printed values each can affect (`reach.py`).
"""
