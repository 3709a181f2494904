format: 2
outputs:
  first.txt: 1a1d99d242b95c89
  second.txt: a50692b006e5aece
opened:
- port.py
listed: []
absent: []
built: []
all_reads_seen: true
inputs:
  the commands: 73eebea35773673c
  port.py: b10b7fe5ece0df2e
build: e3b0c44298fc1c14
