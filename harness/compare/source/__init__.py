"""The source stage: it takes file names, and gives program text for the rules to search and edit.

The Python side is parsed into *sites*, one for each expression or statement (`sites.py`). An edit
replaces a site's text and leaves the rest of the file as it is (`edits.py`). `patch.py` adds the
helper functions that edits call, and writes the edited Python as a patch for `git apply`. The other
side's text is only read (`port_text.py`), to check whether a supposed cause could be true of it.

It does not choose edits, and it runs nothing.
"""
