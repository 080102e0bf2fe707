"""Settings of the server's process that suit many short frames from many users."""

import ctypes
import gc
import platform
from functools import cache

from threadpoolctl import threadpool_limits

M_ARENA_MAX = -8  # glibc's name for this option of mallopt


@cache
def prepare_process() -> None:
    # Frames multiply small matrices, and users run side by side: BLAS threads would only fight.
    threadpool_limits(1)
    # The libraries' objects never die, so the collector need not walk them in mid-drag.
    gc.freeze()
    # Each frame runs in a new thread, and glibc would give threads heaps that others cannot reuse.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
