"""Running thousands of edits of a port in seconds.

`edit_queue.py` says which come next, and `screen.py` gets what the port prints under each.
`switchboard.py` saves the builds of a compiled port, and `batches.py` the starts of a sandbox and
a runtime. Runs that share these may sway each other, so an edit that passes is run alone after all.
"""
