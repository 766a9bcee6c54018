"""Runs before boot.py, and mounts the filesystem."""

import sys

import vfs
from _rp2 import Flash

flash = Flash()
try:
    files = vfs.VfsLfs2(flash, progsize=256)
    # After version 1.0 a piece of its filesystem lies here. littlefs may mount that, with no root.
    files.ilistdir("/")
except OSError:
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    files = vfs.VfsLfs2(flash, progsize=256)
vfs.mount(files, "/")

# No old copy of the game on the filesystem is imported in place of the frozen one.
sys.path[:] = [".frozen", "/rom", "", "/lib"]
del sys, vfs, Flash, flash, files
