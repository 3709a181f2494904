"""Scoring whether `harness compare` names the line of the port that is at fault."""
