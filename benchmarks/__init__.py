"""Measurements that are too slow for the tests. docs/speed.md and docs/explainer.md hold them."""
