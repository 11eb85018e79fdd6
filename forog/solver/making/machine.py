"""What this computer has to spare."""

import math
import os
import shutil
import sys
from pathlib import Path

import psutil

from forog.solver.making import cgroups


def cores() -> int:
    """Count the cores that this process can keep busy, within its affinity and its container."""
    process = psutil.Process()
    if hasattr(process, "cpu_affinity"):
        allowed = len(process.cpu_affinity())
    else:  # macOS has no such mask.
        allowed = os.cpu_count() or 1
    return math.ceil(min([allowed, *cgroups.processor_quotas()]))


def free_memory() -> int:
    """Return how many bytes this process can still take, within `ulimit -v` and its container."""
    amounts = [psutil.virtual_memory().available, *cgroups.memory_left()]
    if sys.platform == "linux":
        process = psutil.Process()
        address_space, _ = process.rlimit(psutil.RLIMIT_AS)
        if address_space != psutil.RLIM_INFINITY:
            amounts.append(max(address_space - process.memory_info().vms, 0))
    return int(min(amounts))


def free_disk(folder: Path) -> int:
    """Return how many bytes are free on a folder's disk."""
    return shutil.disk_usage(folder).free
