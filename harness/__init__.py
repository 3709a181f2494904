"""Find where and why ports of a numeric program differ, bit for bit."""
