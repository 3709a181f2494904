"""Which of a workload's results each printed number stands for. Start at `reading.py`.

The text itself is read by `compare/outputs`, as every program's output is.
"""
