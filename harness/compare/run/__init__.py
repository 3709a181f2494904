"""The run stage: it takes two commands, and gives what each of them printed and wrote.

Each side runs twice exactly as the user typed it (`runs.py`). The second run shows which values
change by themselves, such as a time.

Later stages run *changed* code, and get the means from here. `confined.py` runs any side with other
source files. A *replay* does so for Python, and faster (`replays.py`): it is forked from a process
that has already imported the script's packages, whose code is in `agent/`. The operating system
stops changed code from writing to the user's files (`kernel/`).
"""
