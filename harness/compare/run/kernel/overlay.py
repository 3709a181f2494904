"""Answers a confined program's file calls from a layer, so that it seems to write where it likes.

A call that changes a path is made again here, on that path's copy. So is a call that looks at a
path which has been changed. The kernel makes all others itself, and refuses what Landlock bars.
"""

import ctypes
import errno
import os
import re
from collections.abc import Iterable
from functools import lru_cache

from harness.compare.run.kernel import syscalls as calls
from harness.compare.run.kernel.layers import BASE, Layer, layers_in
from harness.compare.run.kernel.libc import syscall
from harness.compare.run.kernel.seccomp import Request

_NO_FOLLOW, _MOST_LINKS, _LARGEST_ANSWER = 0x100, 40, 1 << 16
_real_folder = lru_cache(4096)(os.path.realpath)


@lru_cache(4096)
def _links_in(folder: str) -> set[str] | None:
    """The names in it that lead elsewhere. None if a link leads there, or it cannot be listed."""
    if not folder or _real_folder(folder) != folder or calls.is_special(folder + "/"):
        return None
    try:
        with os.scandir(folder) as entries:
            return {"", ".", "..", *(each.name for each in entries if each.is_symlink())}
    except OSError:
        return None


class Overlay:
    def __init__(self, scratch: str, absent: Iterable[str]) -> None:
        """`absent` has paths that the program is not to find, though they are on the disk."""
        self._scratch, self._folder = scratch + "/", layers_in(scratch)
        self._base = Layer(f"{self._folder}/{BASE}", absent=absent)
        self._layers: dict[str, Layer] = {}
        self._prefix = re.compile(rf"{re.escape(self._folder)}/\w+(/\.listing-\w+)?(?=/)")

    def answer(self, request: Request) -> int | None:
        call, layer = request.call, self._base
        if self._layers:
            layer = self._layers.get(str(os.getpgid(request.pid)), layer)
        writes = call.kind != calls.LOOK and (
            call.kind != calls.OPEN or bool(request.flags & calls.WRITING_FLAGS)
        )
        if layer.is_untouched and not writes:
            return None
        named = request.paths()
        if call.kind == calls.LOOK and not any(named):
            return self._looked_at_open_file(request, layer)
        if not writes and self._is_far_from_changes(named[0], layer):
            return None
        paths = [self._resolved(each, layer, _follows_links(request)) for each in named]
        folder, name = os.path.split(paths[0])
        if folder == self._folder and call.kind == calls.MAKE:
            self._layers[name] = Layer(paths[0], self._base)
        if call.kind == calls.CHANGE and os.path.isdir(layer.locate(paths[0])):
            # A folder's mode is not worth a copy of all that it holds.
            return 0
        if all(map(self._is_left_alone, paths)):
            if call.kind != calls.CHANGE:
                return None
            places = paths
        elif writes:
            places = self._taken(request, layer, paths)
        else:
            is_listed = call.kind == calls.OPEN and os.path.isdir(layer.locate(paths[0]))
            places = [layer.listing_of(paths[0]) if is_listed else layer.locate(paths[0])]
            if places == paths and not self._prefix.match(named[0]):
                return None
        # Landlock does not cover a file's mode, so that changes nowhere but in scratch space.
        if call.kind == calls.CHANGE and not os.path.realpath(places[0]).startswith(self._scratch):
            raise OSError(errno.EACCES, "")
        return _made_again(request, places)

    def _is_far_from_changes(self, path: str, layer: Layer) -> bool:
        """A quick test, since a runtime may look at ten thousand of its own files as it starts."""
        folder, _, name = path.rpartition("/")
        links = _links_in(folder)
        is_plain = links is not None and name not in links and not path.startswith(self._scratch)
        return is_plain and not layer.bears_on(path)

    def _looked_at_open_file(self, request: Request, layer: Layer) -> int | None:
        """A listing must pass for its folder, or `rmtree` takes it for a link and gives up."""
        link = f"/proc/{request.pid}/fd/{ctypes.c_int(request.arguments[0]).value}"
        opened = os.readlink(link) if os.path.islink(link) else ""
        if not ((prefix := self._prefix.match(opened)) and prefix[1]):
            return None
        request.arguments[0] = folder = os.open(layer.locate(opened[prefix.end() :]), os.O_PATH)
        try:
            return _made_again(request, [""] * len(request.call.paths))
        finally:
            os.close(folder)

    def _is_left_alone(self, path: str) -> bool:
        return not path or path.startswith(self._scratch) or calls.is_special(path)

    def _resolved(self, path: str, layer: Layer, follows_links: bool) -> str:
        """One name for each file. A folder that was opened in a layer gets its own name back."""
        path = self._prefix.sub("", path, 1)
        for _ in range(_MOST_LINKS):
            if self._is_left_alone(path):
                return path
            folder, name = os.path.split(path.rstrip("/") or "/")
            is_on_disk = layer.locate(folder) == folder
            folder = _real_folder(folder) if is_on_disk else self._resolved(folder, layer, True)
            path = os.path.normpath(os.path.join(folder, name))
            if not (follows_links and os.path.islink(place := layer.locate(path))):
                return path
            path = os.path.join(os.path.dirname(path), os.readlink(place))
        raise OSError(errno.ELOOP, "")

    def _taken(self, request: Request, layer: Layer, paths: list[str]) -> list[str]:
        kind = request.call.kind
        if kind in (calls.MAKE, calls.LINK) and layer.exists(paths[-1]):
            raise OSError(errno.EEXIST, "")
        if kind == calls.OPEN and os.path.isdir(layer.locate(paths[0])):
            raise OSError(errno.EISDIR, "")
        is_lost = kind in (calls.REMOVE, calls.MOVE) or (
            kind == calls.OPEN and request.flags & os.O_TRUNC
        )
        return [
            each
            if self._is_left_alone(each)
            else layer.take(each, with_content=not (is_lost and each == paths[-1]))
            for each in paths
        ]


def _follows_links(request: Request) -> bool:
    call = request.call
    if call.kind == calls.OPEN:
        return not request.flags & os.O_NOFOLLOW
    if call.kind == calls.LOOK:
        return not (call.name.startswith(("lstat", "readlink")) or request.flags & _NO_FOLLOW)
    return call.kind == calls.CHANGE


def _made_again(request: Request, places: list[str]) -> int:
    call, arguments = request.call, list[object](request.arguments)
    for position, place in zip(call.paths, places, strict=True):
        arguments[position] = os.fsencode(place)
    if call.name.startswith("symlink"):
        arguments[0] = os.fsencode(request.text(0))
    if call.answer is not None:
        size = call.answer_bytes or min(request.arguments[call.answer + 1], _LARGEST_ANSWER)
        arguments[call.answer] = buffer = ctypes.create_string_buffer(size)
    result = syscall(call.number or 0, *arguments)
    if call.answer is not None:
        request.write(call.answer, buffer.raw[: call.answer_bytes or result])
    if call.kind != calls.OPEN:
        return result
    try:
        return request.share(result)
    finally:
        os.close(result)
