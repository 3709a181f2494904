"""The align stage: it takes the logs of both programs, and gives the places where they may part.

It works on *steps*: stores, returns and decisions. `pairing.py` finds which step of one program is
which of the other, by names, by shape and by the values that pass through. `matching.py` lines up
their executions, and marks each as agreeing or differing. `slices.py` walks back from a wrong
output to the steps that feed it. `pieces.py` narrows each of those to the smallest expression, and
`regions.py` checks whether its inputs agreed. `divergences.py` puts the places in order.

It runs nothing and knows no language. The prove stage tests each place that it gives.
"""
