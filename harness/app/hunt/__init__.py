"""Hunting for drift: sweeping seeds, confirming hits and shrinking one."""
