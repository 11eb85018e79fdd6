"""The limits that Linux's control groups, and so containers, put on this process.

A limit on any group above the process's own binds it too. Both versions of cgroups are read, as a
system may mount both. Where there are none, as on other systems, no limit is found.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

_THIS_PROCESS = Path("/proc/self")
_VERSION_2 = ""  # What stands for a controller's name in version 2, which has one tree for all.

# The file of each limit on memory, with that of what counts against it.
_MEMORY_FILES = {
    "memory.max": "memory.current",
    "memory.high": "memory.current",  # Above this, a process is slowed almost to a stop.
    "memory.limit_in_bytes": "memory.usage_in_bytes",  # Version 1.
}


class _Mount(NamedTuple):
    """A place where a tree of groups, or a branch of one, can be read."""

    controllers: list[str]
    top_group: str
    folder: Path


def memory_left(process: Path = _THIS_PROCESS) -> list[int]:
    """List how many more bytes each limit on memory allows."""
    amounts = []
    for group in _groups("memory", process):
        statistics = _memory_statistics(group)
        for limit_file, usage_file in _MEMORY_FILES.items():
            limit = _number_in(group / limit_file)
            if limit is None:
                continue
            # Version 1 also tells of a lower limit on a group that a container cannot see.
            limit = min(limit, statistics.get("hierarchical_memory_limit", limit))
            usage = _number_in(group / usage_file) or 0
            held = max(usage - _page_cache(statistics), 0)
            amounts.append(max(limit - held, 0))
    return amounts


def processor_quotas(process: Path = _THIS_PROCESS) -> list[float]:
    """List how many cores' worth of time each limit on the processor allows."""
    quotas = []
    for group in _groups("cpu", process):
        words = _read(group / "cpu.max").split()
        if not words:  # Version 1.
            words = [_read(group / "cpu.cfs_quota_us"), _read(group / "cpu.cfs_period_us")]
        with suppress(ValueError):  # No limit is a missing file, or else "max" or -1.
            quota, period = map(int, words)
            if quota > 0 and period > 0:
                quotas.append(quota / period)
    return quotas


def _groups(controller: str, process: Path) -> Iterator[Path]:
    """Yield the folder of the process's group for a controller, and of each group above it."""
    own_groups = _own_groups(process)
    for mount in _mounts(process):
        for name in (controller, _VERSION_2):
            if name not in mount.controllers or name not in own_groups:
                continue
            group = own_groups[name]
            if group.is_relative_to(mount.top_group) and ".." not in group.parts:
                branch = group.relative_to(mount.top_group)
                yield from (mount.folder / each for each in (branch, *branch.parents))


def _own_groups(process: Path) -> dict[str, PurePosixPath]:
    """Map each controller to the process's group, from lines such as "3:cpu,cpuacct:/a/b"."""
    groups = {}
    for controllers, group in re.findall(r"(?m)^\d+:(.*?):(.*)$", _read(process / "cgroup")):
        for controller in controllers.split(","):
            groups[controller] = PurePosixPath(group)
    return groups


def _mounts(process: Path) -> Iterator[_Mount]:
    """Yield the mounts of cgroups, from among all those that the process sees."""
    line = r"(?m)^\S+ \S+ \S+ (\S+) (\S+) .* - (cgroup2?) \S* (\S+)$"
    for top_group, folder, kind, options in re.findall(line, _read(process / "mountinfo")):
        controllers = [_VERSION_2] if kind == "cgroup2" else options.split(",")
        yield _Mount(controllers, _unescaped(top_group), Path(_unescaped(folder)))


def _unescaped(field: str) -> str:
    """Undo the octal escapes in which the list of mounts writes spaces and backslashes."""
    return re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), field)


def _memory_statistics(group: Path) -> dict[str, int]:
    pairs = re.findall(r"(\w+) (\d+)", _read(group / "memory.stat"))
    return {name: int(number) for name, number in pairs}


def _page_cache(statistics: dict[str, int]) -> int:
    """Count the bytes of cached files, which the system gives up when memory is wanted.

    Shared memory is not among them. In version 1, only the totals take in the groups below.
    """
    return sum(
        statistics.get(f"total_{name}", statistics.get(name, 0))
        for name in ("active_file", "inactive_file")
    )


def _number_in(path: Path) -> int | None:
    """Read a file's one number, or None if it is missing or says "max"."""
    try:
        return int(_read(path))
    except ValueError:
        return None


def _read(path: Path) -> str:
    """Read one of the system's files, or nothing if it is missing or hidden."""
    try:
        return os.fsdecode(path.read_bytes())
    except OSError:
        return ""
