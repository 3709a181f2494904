"""Functions that edits call. A patch carries copies of those that it uses.

Each must run on Python 3.9, and be a top-level definition that uses only other helpers and the
packages in source/patch.py. A decorator from shapes.py is left out where the edit sees no array.
"""
