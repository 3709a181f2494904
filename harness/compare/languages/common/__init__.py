"""What the languages' folders share. It is no language itself.

`values.py` and `statements.py` rewrite a syntax tree by a language's table of node kinds
(`syntax.py`). `sources.py` finds and rewrites a program's files, and has the plan that their small
loggers follow.
"""
