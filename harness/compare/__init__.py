"""`compare`: where and why two programs print other numbers. Start at `pipeline.py`."""
