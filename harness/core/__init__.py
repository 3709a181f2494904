"""Traces, conventions and ordered arithmetic. Imports no other part of the harness."""
