"""The run stage: two commands in, what each of them printed and wrote out.

Each side runs twice exactly as the user typed it (`runs.py`). The second run shows which values
change by themselves, such as a time.

Later stages run *changed* code, and get the means from here. A *replay* runs the Python side again
with some of its source text replaced (`replays.py`). It is forked from an interpreter that has
already imported the script's packages, which makes it quick (`agent/`). The kernel stops it from
writing to the user's files (`kernel/`).
"""
