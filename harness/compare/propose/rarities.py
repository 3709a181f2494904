"""The rarities that built-in rules give their edits. Each step is about a third as likely.

An edit with none is an everyday cause of a gap. Among equals, the order of the rules' text decides.
"""

FIRST = -3.0
"""The only known cause at its kind of site, as float32 is in an exported model."""
LIKELY = -0.5
"""What most ports do, such as adding left to right where NumPy adds in pairs."""
OCCASIONAL = 0.6
"""A second way to do a thing. For rounding, it no longer counts as a habit of the language."""
UNUSUAL = 1.0
"""Needs a choice that few people make, or a slip."""
RARE = 1.5
"""Offered at so many sites that, ranked any higher, it would crowd out the likely causes."""
FAR_FETCHED = 2.0
"""Among other edits it must mend several digits, since any edit can set a last bit right."""
LAST = 9.0
"""Starts another runtime for what the C library nearly always answers alike."""
