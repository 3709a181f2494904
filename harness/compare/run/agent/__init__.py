"""What runs under the user's own interpreter: Python 3.9 or later, with no package installed.

These modules import one another by their bare names, and nothing of the harness.
"""
