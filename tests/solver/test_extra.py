"""What `forog solve` says when its extra is missing or broken. It needs no extra."""

import sys

import pytest


def test_without_the_extra_solve_says_how_to_get_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "forog.solver.making.solver", None)
    status, _, err = run("solve", "--scored", 14)
    assert status == 1
    assert 'pip install ".[solver]"' in err


@pytest.mark.parametrize("kind", [ImportError, OSError, RuntimeError, ValueError])
def test_solve_says_why_the_extra_does_not_load(run, monkeypatch, kind):
    def fail(name):
        raise kind("Numba needs NumPy 2.0\x1b or less.")

    monkeypatch.setattr("forog.cli.solving.import_module", fail)
    assert "(Numba needs NumPy 2.0? or less)" in run("solve", "--scored", 14)[2]
