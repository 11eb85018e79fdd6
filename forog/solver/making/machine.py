"""What this computer has."""

import psutil
from numba import config


def cores() -> int:
    """Count the cores that this process may use, unless `NUMBA_NUM_THREADS` gives a number."""
    return int(config.NUMBA_NUM_THREADS)


def memory() -> int:
    """Return the bytes of memory in all, as the system can free much of what is in use."""
    return psutil.virtual_memory().total
