"""The outputs stage: it takes what both sides printed or wrote, and gives the values that differ.

`reader.py` turns any text into labelled values, whether it is a table, JSON or plain lines.
`pairing.py` finds each value's partner on the other side. `precision.py` works out how many digits
each side prints, since only those can be compared. `comparison.py` puts these together, and lists
both what differs and what could not be compared.

It runs nothing and looks for no cause. Results files for `diff` are read through it too.
"""
