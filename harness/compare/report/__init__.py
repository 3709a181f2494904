"""The report stage: it takes the verdict with its evidence, and gives words or JSON.

`passages.py` gives the words as blocks, which any renderer can show, `document.py` the JSON, and
`view.py` the content of a page. It decides nothing and runs nothing. A sentence about the port is
never surer than the evidence for it: `claims.py` opens a doubtful one with "It may be that".
"""
