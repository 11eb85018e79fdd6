"""What this computer has to spare."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import psutil

_CONTAINER_LIMITS = ("memory.max", "memory/memory.limit_in_bytes")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def free_memory() -> int:
    limits = [psutil.virtual_memory().available]
    if sys.platform == "linux":
        process = psutil.Process()
        if (most := process.rlimit(psutil.RLIMIT_AS)[0]) != psutil.RLIM_INFINITY:
            limits.append(max(most - process.memory_info().vms, 0))
        for name in _CONTAINER_LIMITS:
            with suppress(OSError, ValueError):
                limits.append(int(Path("/sys/fs/cgroup", name).read_text()))
    return int(min(limits))


def free_disk(folder: Path) -> int:
    return shutil.disk_usage(folder).free
