import json

import pytest

from forog.engine.moves import legal_moves
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core.actions import Leave, OpenLessons, Page, Play
from forog.flow.storage.saver import Saver
from forog.records import Record
from forog.records.store.passed_lessons import lessons_file, load_passed_lessons, save_passed_lesson
from forog.records.store.progress import progress_file
from forog.text.lessons import LESSONS

NAMES = [lesson.name for lesson in LESSONS]
BEFORE_A_GAME = LESSONS[: NAMES.index("winning") + 1]


def visit(number=None):
    controller = Controller(Record(), Saver())
    assert controller.do(OpenLessons(number)) is None
    return controller


def on_show(controller):
    return controller.state.mode.lesson


def press(controller, key):
    assert controller.do(offers.action_of_key(controller, key)) is None


def pass_it(controller):
    controller.do(Play(on_show(controller).solution))
    controller.saver.wait()


def objection_to(move, name):
    controller = Controller(Record())
    controller.do(OpenLessons(NAMES.index(name) + 1))
    refusal = controller.do(Play(move))
    return refusal() if refusal else controller.state.mode.objection


def store(data):
    lessons_file().parent.mkdir(parents=True, exist_ok=True)
    lessons_file().write_bytes(data)


# The lessons


@pytest.mark.parametrize("lesson", LESSONS, ids=NAMES)
def test_a_lessons_solution_passes_and_its_wrong_try_gets_a_reason(lesson):
    assert objection_to(lesson.solution, lesson.name) == ""
    assert objection_to(lesson.wrong, lesson.name)


@pytest.mark.parametrize("name", ["notation", "send-few", "waiting-move", "patience"])
def test_only_one_move_passes(name):
    lesson = LESSONS[NAMES.index(name)]
    passing = [move for move in legal_moves(lesson.position) if not objection_to(move, name)]
    assert passing == [lesson.solution]


def test_no_two_lessons_have_the_same_name():
    assert len(set(NAMES)) == len(NAMES)


def test_the_way_to_a_first_game_is_short():
    texts = [text() for each in BEFORE_A_GAME for text in (each.title, each.task, each.praise)]
    assert len(BEFORE_A_GAME) <= 11
    assert len(" ".join(texts).split()) <= 425


def test_enter_leads_to_a_game_before_the_variants():
    controller = visit()
    for lesson in BEFORE_A_GAME:
        assert on_show(controller) is lesson
        pass_it(controller)
        press(controller, "enter")
    assert controller.state.page is Page.NEW_GAME


def test_the_variants_can_be_taken_instead_of_that_game():
    controller = visit(len(BEFORE_A_GAME))
    pass_it(controller)
    press(controller, "n")
    assert on_show(controller).name == "limit"


# Remembering


def test_a_visit_begins_where_the_last_one_stopped():
    controller = visit()
    for _ in range(2):
        pass_it(controller)
        press(controller, "enter")
    assert on_show(visit()) is LESSONS[2]


def test_a_lesson_that_was_missed_and_skipped_comes_back():
    controller = visit()
    controller.do(Play(LESSONS[0].wrong))
    press(controller, "n")
    pass_it(controller)
    assert on_show(visit()) is LESSONS[0]


def test_the_tutorial_begins_again_once_all_is_passed():
    for name in NAMES:
        save_passed_lesson(name)
    assert on_show(visit()) is LESSONS[0]


def test_a_number_opens_its_lesson_though_it_is_passed():
    save_passed_lesson(NAMES[4])
    assert on_show(visit(5)) is LESSONS[4]


def test_a_lesson_is_no_puzzle_result():
    pass_it(visit())
    assert not progress_file().exists()


def test_unknown_names_and_keys_are_kept():
    store(b'{"format": 1, "passed": ["later"], "stars": 3}')
    pass_it(visit())
    stored = json.loads(lessons_file().read_bytes())
    assert stored == {"format": 1, "passed": ["later", "sowing"], "stars": 3}


@pytest.mark.parametrize(
    "data", [b"{", b"[]", b'{"format": 2, "passed": []}', b'{"format": 1, "passed": [1]}']
)
def test_a_damaged_file_is_reported_and_left_alone(data):
    store(data)
    controller = visit()
    assert "lessons.json" in controller.scene.sentences[1].text
    pass_it(controller)
    assert lessons_file().read_bytes() == data
    assert not controller.saver.warning


def test_with_a_damaged_file_the_place_is_kept_until_the_program_ends():
    store(b"{")
    controller = visit()
    pass_it(controller)
    controller.do(Leave())
    controller.do(OpenLessons())
    assert on_show(controller) is LESSONS[1]


def test_a_lesson_that_cannot_be_saved_is_said_and_saved_once_it_can_be():
    controller = visit()
    lessons_file().mkdir(parents=True)
    pass_it(controller)
    assert "tutorial is not being saved" in controller.saver.warning()
    lessons_file().rmdir()
    controller.saver.close()
    assert load_passed_lessons() == {"sowing"}


# The command


def test_piped_input_begins_at_the_first_lesson(run):
    save_passed_lesson("sowing")
    assert "Lesson 1 of" in run("learn")[1]


def test_piped_input_can_be_given_a_number_and_stores_nothing(run, home):
    _, out, _ = run("learn", 5, typed=str(LESSONS[4].solution))
    assert LESSONS[4].praise() in out
    assert not list(home.iterdir())


def test_a_number_that_is_too_large_gets_a_sentence(run):
    status, _, errors = run("learn", 14)
    assert status == 2
    assert "is not a lesson: give a whole number from 1 to 13." in errors
