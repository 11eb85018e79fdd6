import pytest

from forog.flow.actions import Jump, Play
from forog.flow.tutorial import Tutorial
from forog.text.lessons import LESSONS


def objection_to(move, number):
    tutorial = Tutorial()
    for _ in range(number):
        tutorial.do(Jump(1))
    assert tutorial.lesson is LESSONS[number]
    refusal = tutorial.do(Play(move))
    return refusal() if refusal else tutorial.fault


@pytest.mark.parametrize("number", range(len(LESSONS)), ids=[each.title.text for each in LESSONS])
def test_a_lessons_solution_passes_and_its_wrong_try_gets_a_reason(number):
    assert objection_to(LESSONS[number].solution, number) == ""
    assert objection_to(LESSONS[number].wrong, number)
