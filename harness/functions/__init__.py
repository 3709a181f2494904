"""Probing a function and its port: making inputs, calling both, and saying where they part."""
