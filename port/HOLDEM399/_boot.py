"""Runs before boot.py, and mounts the filesystem."""

import sys

import rp2
import vfs


def _mount() -> None:
    flash, start = rp2.Flash(), bytearray(16)
    try:
        # After version 1.0 a piece of its filesystem lies here, and littlefs might take a folder
        # of that for its root. Only a root has this word.
        if not any(flash.readblocks(block, start, 0) or b"littlefs" in start for block in (0, 1)):
            raise OSError
        files = vfs.VfsLfs2(flash, progsize=256)
    except OSError:
        vfs.VfsLfs2.mkfs(flash, progsize=256)
        files = vfs.VfsLfs2(flash, progsize=256)
    vfs.mount(files, "/")


_mount()
# No old copy of the game on the filesystem is imported in place of the frozen one.
sys.path[:] = [".frozen", "/rom", "", "/lib"]
del sys, rp2, vfs, _mount
