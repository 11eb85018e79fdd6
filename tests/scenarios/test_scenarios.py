"""Each scenario in this folder's TOML files is a test."""

from pathlib import Path

import pytest

from tests.scenarios import runner

SCENARIOS = runner.collect(Path(__file__).parent)


@pytest.mark.parametrize("scenario", [pytest.param(s, id=label) for label, s in SCENARIOS])
def test_rule(scenario):
    try:
        runner.run(scenario)
    except runner.ScenarioError as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


def test_every_outcome_and_every_refusal_has_a_scenario():
    expectations = [s.get("expect", {}) for _, s in SCENARIOS if isinstance(s, dict)]
    assert {e.get("outcome", runner.GOING_ON) for e in expectations} >= {*runner.OUTCOMES.values()}
    assert {e.get("refusal") for e in expectations} >= {*runner.REFUSALS}
