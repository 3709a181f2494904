"""The observe stage: the Python side in, a profile of one run of it out.

The script is replayed once with every expression reporting its type and the range of its values
(`profile.py`). From that, `reach.py` works out which printed values each expression can affect. An
expression that affects only values which differ is a likelier cause than one that affects all.
"""
