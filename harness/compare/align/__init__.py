"""The align stage: it takes the logs of both programs, and gives the places where they part.

It works on *steps*: stores, returns and decisions. `pairing.py` finds which step of one program is
which of the other, by names, by shape and by the values that pass through. `matching.py` then lines
up their executions, and marks each as agreeing or differing. `origins.py` keeps those that differ
though nothing differed on the way in, and `pieces.py` narrows each to the smallest expression.

It runs nothing and knows no language. What it gives is only seen; the prove stage tests it.
"""
