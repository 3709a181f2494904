"""What the operating system does for `compare`: it confines changed code, and watches real runs.

Changed code may delete other rows, or write to another path, than the user's would. Three things
stand around it, whatever library, thread or child process acts:

- `landlock.py` lets it write in scratch space and nowhere else. Safety rests on this.
- `seccomp.py` refuses sockets, and the few changes to a file that Landlock does not cover.
- `overlay.py` lets a script that writes files still finish, by sending each write to a copy. It is
  confined like the script, so a mistake in it can fail a replay and cannot harm a file.

`confinement.py` makes the command that `launcher.py` runs under these. `file_access.py` uses the
same system calls to list the files that a real run reads and writes, and changes nothing.
"""
