"""A container's limits, read from mock trees of control groups. It needs no extra."""

import os

import pytest

from forog.solver.making import cgroups

NO_LIMIT_IN_VERSION_1 = 9223372036854771712


@pytest.fixture
def process(tmp_path):
    """Make a mock of /proc/self, for one tree of groups with some files in it."""

    def make(groups, mount, files, top="/"):
        tree = tmp_path / "a tree"
        for name, text in files.items():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            (tree / name).write_text(f"{text}\n", newline="\n")
        folder = str(tree).replace("\\", r"\134").replace(" ", r"\040")
        mounts = (
            f"1 0 8:1 / / rw - ext4 /dev/sda rw\n2 1 0:9 {top} {folder} rw shared:4 - {mount}\n"
        )
        (tmp_path / "mountinfo").write_bytes(os.fsencode(mounts))
        (tmp_path / "cgroup").write_bytes(os.fsencode(groups + "\n"))
        return tmp_path

    return make


def test_a_limit_on_a_parent_binds_and_only_cached_files_count_as_free(process):
    files = {
        "pod/memory.max": 1000,
        "pod/memory.current": 900,
        "pod/memory.stat": "anon 200\nfile 700\nshmem 100\nactive_file 250\ninactive_file 350",
        "pod/cpu.max": "150000 100000",
        "pod/us/memory.max": "max",
        "pod/us/cpu.max": "max 100000",
        "pod/other/memory.max": 1,
    }
    mock = process("0::/pod/us", "cgroup2 none rw", files)
    assert (cgroups.memory_left(mock), cgroups.processor_quotas(mock)) == ([700], [1.5])


def test_a_group_that_is_over_its_soft_limit_has_nothing_left(process):
    mock = process("0::/", "cgroup2 cgroup rw", {"memory.high": 500, "memory.current": 600})
    assert cgroups.memory_left(mock) == [0]


def test_version_1_tells_of_a_parent_that_the_container_cannot_see(process):
    files = {
        "memory.limit_in_bytes": NO_LIMIT_IN_VERSION_1,
        "memory.usage_in_bytes": 500,
        "memory.stat": "inactive_file 1\nhierarchical_memory_limit 1000\ntotal_inactive_file 300",
    }
    mock = process("4:memory:/docker/x\n0::/", "cgroup cgroup rw,memory", files, top="/docker/x")
    assert cgroups.memory_left(mock) == [800]


def test_version_1_has_its_quota_in_two_files(process):
    files = {
        "a/cpu.cfs_quota_us": 50000,
        "a/cpu.cfs_period_us": 100000,
        "a/b/cpu.cfs_quota_us": -1,
        "a/b/cpu.cfs_period_us": 100000,
    }
    mock = process("3:cpuset:/\n2:cpu,cpuacct:/a/b", "cgroup cgroup rw,cpu,cpuacct", files)
    assert cgroups.processor_quotas(mock) == [0.5]


@pytest.mark.parametrize(("group", "top"), [("/../outside", "/"), ("/us", "/others")])
def test_the_limits_of_another_branch_do_not_bind(process, group, top):
    mock = process(f"0::{group}", "cgroup2 none rw", {"memory.max": 1}, top)
    assert cgroups.memory_left(mock) == []


def test_what_is_missing_or_garbled_is_no_limit(process, tmp_path):
    assert (cgroups.memory_left(tmp_path), cgroups.processor_quotas(tmp_path)) == ([], [])
    files = {"memory.max": "", "memory.stat": "x", "cpu.max": "1 0", "a/cpu.max": "1 2 3"}
    mock = process("nonsense\n0::/a", "cgroup2 none rw", files)
    assert (cgroups.memory_left(mock), cgroups.processor_quotas(mock)) == ([], [])
