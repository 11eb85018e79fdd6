import pytest

from forog import IllegalMoveError
from forog.flow.tutorial import Tutorial
from forog.text.lessons import LESSONS
from forog.text.refusals import explain


def objection_to(move, number):
    tutorial = Tutorial(number)
    try:
        tutorial.table.play(move)
    except IllegalMoveError as error:
        return explain(error)
    return tutorial.fault


@pytest.mark.parametrize("number", range(len(LESSONS)), ids=[each.title.text for each in LESSONS])
def test_a_lessons_solution_passes_and_its_wrong_try_gets_a_reason(number):
    assert objection_to(LESSONS[number].solution, number) == ""
    assert objection_to(LESSONS[number].wrong, number)
