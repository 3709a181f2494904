"""The report stage: a verdict with its evidence in, words or JSON out.

`passages.py` gives the words as blocks, which any renderer can show, and `document.py` the JSON.
It decides nothing and runs nothing. A sentence about the port is never surer than the evidence for
it: `claims.py` opens a doubtful one with "It may be that".
"""
