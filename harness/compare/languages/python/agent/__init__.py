"""What watches a script under the user's own interpreter: Python 3.9 or later, with no package.

These modules import one another by their bare names, and nothing of the harness.
"""
