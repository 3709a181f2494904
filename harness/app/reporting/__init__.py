"""Gathering what the HTML report shows."""
