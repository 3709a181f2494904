"""Fault injection: how often the explainer names a known cause, and admits an unknown one."""
