"""The Python edition."""
