"""What this computer has to spare."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import psutil

# Where a container's limit on memory is, under each of the two versions of cgroups.
_CONTAINER_LIMITS = (
    Path("/sys/fs/cgroup/memory.max"),
    Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"),
)


def cores() -> int:
    """Count the processor's cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def free_memory() -> int:
    """Return how many bytes this process can still take, within `ulimit -v` and its container."""
    limits = [psutil.virtual_memory().available]
    if sys.platform == "linux":
        process = psutil.Process()
        address_space, _ = process.rlimit(psutil.RLIMIT_AS)
        if address_space != psutil.RLIM_INFINITY:
            limits.append(max(address_space - process.memory_info().vms, 0))
        for path in _CONTAINER_LIMITS:
            with suppress(OSError, ValueError):  # It may be missing, or say "max".
                limits.append(int(path.read_text()))
    return int(min(limits))


def free_disk(folder: Path) -> int:
    """Return how many bytes are free on a folder's disk."""
    return shutil.disk_usage(folder).free
