"""How often `harness probe` finds where a function and its port differ."""
