import pytest

from forog.flow.controller import Controller
from forog.flow.core.actions import OpenLessons, Play, Skip
from forog.records import Record
from forog.text.lessons import LESSONS


def objection_to(move, number):
    controller = Controller(Record())
    controller.do(OpenLessons())
    for _ in range(number):
        controller.do(Skip())
    assert controller.state.mode.lesson is LESSONS[number]
    refusal = controller.do(Play(move))
    return refusal() if refusal else controller.state.mode.objection


@pytest.mark.parametrize("number", range(len(LESSONS)), ids=[each.title.text for each in LESSONS])
def test_a_lessons_solution_passes_and_its_wrong_try_gets_a_reason(number):
    assert objection_to(LESSONS[number].solution, number) == ""
    assert objection_to(LESSONS[number].wrong, number)
