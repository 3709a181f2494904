"""Copy-on-write views of the file system, kept in scratch space.

A layer *owns* each path that was changed through it, with all that lies below that path. The truth
about an owned path is at `root + path`, where a missing file means that it was deleted. Every other
path is looked up in the layer below, and at last on the disk.
"""

import errno
import os
import shutil
import stat
import tempfile
from collections.abc import Iterable

from harness.core.limits import COPIED_BYTES

BASE = "base"
"""The layer of all processes that have none of their own."""


def layers_in(scratch: str | os.PathLike[str]) -> str:
    """A process group gets a fresh layer by making a folder here that is named for its number."""
    return os.path.join(scratch, "layers")


class Layer:
    def __init__(self, root: str, below: "Layer | None" = None, absent: Iterable[str] = ()) -> None:
        self.root, self._below = root, below
        self._owned = set(absent)
        self._copied = 0
        self._folders = {os.path.dirname(path) for path in self._owned}
        for folder in self._folders:
            if not self._owns(folder):
                os.makedirs(root + folder, exist_ok=True)

    @property
    def is_untouched(self) -> bool:
        return not self._owned and (self._below is None or self._below.is_untouched)

    def _owns(self, path: str) -> bool:
        while path and path not in self._owned:
            path = path.rpartition("/")[0]
        return bool(path)

    def bears_on(self, path: str) -> bool:
        """Whether it has changed this path, or a name in this folder."""
        is_own = path in self._folders or self._owns(path)
        return is_own or (self._below is not None and self._below.bears_on(path))

    def locate(self, path: str) -> str:
        if self._owns(path):
            return self.root + path
        return self._below.locate(path) if self._below else path

    def exists(self, path: str) -> bool:
        return os.path.lexists(self.locate(path))

    def _changed_in(self, folder: str) -> set[str]:
        own = {name for parent, name in map(os.path.split, self._owned) if parent == folder}
        return own | self._below._changed_in(folder) if self._below else own

    def names_in(self, folder: str) -> list[str]:
        names = dict.fromkeys([*os.listdir(self.locate(folder)), *sorted(self._changed_in(folder))])
        return [name for name in names if self.exists(os.path.join(folder, name))]

    def listing_of(self, folder: str) -> str:
        """A folder with the names that this one has in the layer. Their contents are not in it."""
        if self._owns(folder) or not self._changed_in(folder):
            return self.locate(folder)
        names = self.names_in(folder)
        listing = tempfile.mkdtemp(prefix=".listing-", dir=self.root) + folder
        os.makedirs(listing, exist_ok=True)
        for name in names:
            source, entry = self.locate(os.path.join(folder, name)), os.path.join(listing, name)
            if os.path.islink(source):
                os.symlink(os.readlink(source), entry)
            elif os.path.isdir(source):
                os.mkdir(entry)
            else:
                os.mknod(entry)
        return listing

    def take(self, path: str, with_content: bool = True) -> str:
        """Makes the path its own, by copying what is there, and returns where it now lies."""
        if self._owns(path):
            return self.root + path
        source, copy = self.locate(path), self.root + path
        if not os.path.isdir(self.locate(os.path.dirname(path))):
            raise OSError(errno.ENOENT, "")
        os.makedirs(os.path.dirname(copy), exist_ok=True)
        if os.path.lexists(source):
            self._copy(path, os.lstat(source), with_content)
        self._owned.add(path)
        self._folders.add(os.path.dirname(path))
        return copy

    def _copy(self, path: str, status: os.stat_result, with_content: bool) -> None:
        source, copy = self.locate(path), self.root + path
        if stat.S_ISLNK(status.st_mode):
            os.symlink(os.readlink(source), copy)
        elif stat.S_ISDIR(status.st_mode):
            names = self.names_in(path)
            if names and not with_content:
                raise OSError(errno.ENOTEMPTY, "")
            os.makedirs(copy, exist_ok=True)
            for name in names:
                self.take(os.path.join(path, name))
        elif not stat.S_ISREG(status.st_mode):
            # A pipe, a socket or a device leads to something that no copy stands for.
            raise OSError(errno.EACCES, "")
        elif not with_content:
            os.mknod(copy, status.st_mode)
        else:
            self._copied += status.st_size
            if self._copied > COPIED_BYTES:
                raise OSError(errno.EDQUOT, "")
            shutil.copy2(source, copy)
