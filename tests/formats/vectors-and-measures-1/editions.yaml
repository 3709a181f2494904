format: 1
functions:
  third:
    first: thirds.py:third
    second: port.py:third
    within: 1e-15
programs:
  thirds:
    first: thirds.py
    second: port.py
    within: measured
