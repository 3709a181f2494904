"""Comparing traces and explaining their differences, for any workload."""
