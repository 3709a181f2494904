"""The propose stage: it takes the Python side's profile, and gives a ranked list of edits to it.

A *rule* knows one way in which a port can differ from Python, such as dividing a variance by n - 1.
Wherever it matches the script, it offers an edit that would make Python behave that way
(`rule.py`, `rules/`). If Python then prints the port's numbers, the rule has named the cause.
`proposals.py` gathers the offers, and drops those that the port's language or text rules out.
`ranking.py` says which to try first.

Nothing is run here, so an edit is only a guess. No other stage knows any rule by name.
"""
