"""Running many edits of a port cheaply.

`edit_queue.py` says which comes next. `switchboard.py` saves the builds of a compiled port, and
`batches.py` the starts of a slow runtime.
"""
