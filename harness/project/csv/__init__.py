"""The stages of reading a CSV file; dataset.py puts them together."""
