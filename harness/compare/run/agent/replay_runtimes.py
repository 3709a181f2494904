"""The processes that edits ask for a runtime's answers. Each serves all of a lane's replays."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any

_LONGEST_KEPT, _MOST_KEPT = 100, 300_000
_running: dict[tuple[str, ...], _Remembering] = {}


class _Remembering:
    """Stands in for a process and its pipes. Replays mostly ask what earlier ones have."""

    def __init__(self, process: Any) -> None:
        self.process, self.stdin, self.stdout = process, self, self
        self.known: dict[str, str] = {}
        self.learnt: dict[str, str] = {}
        self._question = ""

    def write(self, question: str) -> None:
        self._question = question

    def flush(self) -> None:
        """The question is sent only once its answer is wanted."""

    def readline(self) -> str:
        if answer := self.known.get(self._question):
            return answer
        self.process.stdin.write(self._question)
        self.process.stdin.flush()
        answer = str(self.process.stdout.readline())
        if len(self._question) <= _LONGEST_KEPT and len(self.known) < _MOST_KEPT:
            self.known[self._question] = self.learnt[self._question] = answer
        return answer


def start(commands: list[list[str]], scratch: str) -> None:
    for command in commands:
        if tuple(command) not in _running:
            import subprocess

            pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            pipes["env"] = {**os.environ, "TMPDIR": scratch}
            with contextlib.suppress(OSError):
                _running[tuple(command)] = _Remembering(subprocess.Popen(command, **pipes))


def share() -> None:
    """In a replay, makes a helper that starts one of these get the one that is running."""
    if _running:
        subprocess: Any = sys.modules["subprocess"]
        start_anew = subprocess.Popen
        subprocess.Popen = lambda words, **options: (
            _running.get(tuple(words)) or start_anew(words, **options)
        )


def learnt() -> list[dict[str, str]]:
    return [each.learnt for each in _running.values()]


def remember(answers: list[dict[str, str]]) -> None:
    for each, own in zip(_running.values(), answers):  # noqa: B905 (this runs on Python 3.9)
        each.known.update(own)


def stop() -> None:
    while _running:
        process = _running.popitem()[1].process
        process.kill()
        process.wait()
