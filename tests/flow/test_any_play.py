"""The controller under any actions, with late answers and a disk that comes and goes."""

import errno
import random
import tempfile
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import forog
from forog.flow import actions as act
from forog.flow.clock import running
from forog.flow.controller import Controller
from forog.flow.jobs import Advice, Declined, Reviewed, Task
from forog.flow.saver import Saver
from forog.records import Record, disk, folder, lines, read_record
from forog.records.match import is_followed
from forog.records.record import main_line
from forog.records.terms import parse_clock
from forog.tui.commands import COMMANDS, footer
from tests.games import CIRCLE_START, MIDGAME, WIN_IN_ONE, record_at

RECORDS = st.builds(
    Record,
    st.sampled_from(
        [record_at(p).game for p in (str(forog.START), MIDGAME, WIN_IN_ONE, CIRCLE_START)]
    ),
    computer=st.sampled_from([None, "A", "B"]),
    clock=st.sampled_from([{}, parse_clock("1+2/0.5")]),
    match=st.sampled_from([None, 1]),
    aids=st.sampled_from(["both", "both", "B", "none"]),
)
ACTIONS = st.one_of(
    st.sampled_from([action for command in COMMANDS for action in command.keys.values()]),
    st.sampled_from([act.Undo(), act.Redo(), act.Hint(), act.EndTurn(), act.Show(None)]),
    st.sampled_from([act.Resign(), act.OfferDraw(), act.Rematch()]),
    st.sampled_from([act.Study(), act.BackToGame(), act.NextSideLine(), act.PlayOn()]),
    st.builds(act.Lift, st.integers(0, 5)),
    st.builds(act.GoTo, st.integers(0, 6)),
)


def moves_to(record, path, ply):
    moves = ()
    for line in lines.along(main_line(record), path):
        moves = moves[: line.ply - 1] + line.moves
    return moves[:ply]


def positions_in(record):
    start, places = forog.Game(record.game.start), lines.places(main_line(record))
    return {start.play_all(moves_to(record, *place[:2])).position for place in places}


class AnyPlay(RuleBasedStateMachine):
    @initialize(record=RECORDS, overwrites=st.booleans())
    def sit_down(self, record, overwrites):
        self.home = tempfile.TemporaryDirectory()
        self.is_full, self.jobs, self.chance = False, [], random.Random(0)
        real = disk.write

        def write(*arguments, **options):
            if self.is_full:
                raise OSError(errno.ENOSPC, "No space left on device")
            real(*arguments, **options)

        self.patches = [
            mock.patch.object(folder, "user_folder", lambda _: Path(self.home.name)),
            mock.patch.object(disk, "write", write),
            mock.patch("os.fsync"),
        ]
        for patch in self.patches:
            patch.start()
        self.now = 0.0
        self.controller = Controller(record, Saver(), overwrites=overwrites, now=lambda: self.now)

    def teardown(self):
        if hasattr(self, "controller"):
            self.controller.saver.wait()
            for patch in self.patches:
                patch.stop()
            self.home.cleanup()

    @rule(action=ACTIONS)
    def do(self, action):
        before, foreseen = self.controller.view, self.controller.why_not(action)
        assert self.controller.view is before
        refusal = self.controller.do(action)
        assert (refusal and refusal()) == (foreseen and foreseen())
        assert not refusal or self.controller.view is before
        if self.controller.view.file is before.file:
            self.nothing_much_is_lost(before, self.controller.view, action)

    def nothing_much_is_lost(self, before, after, action):
        old, kept = before.record.game, positions_in(after.record)
        if before.history.studying and action != act.PlayOn():
            assert after.record.game == old
        if is_followed(before.record) or (old.outcome and old.outcome.ending == "time"):
            assert after.record.game == old
        spared = () if old.outcome else old.positions[-2:]
        assert positions_in(before.record) - kept <= set(spared)

    @rule(count=st.integers(1, 4))
    def play(self, count):
        for _ in range(count):
            view = self.controller.view
            if not view.game.outcome:
                move = forog.random_move(view.game.position, self.chance)
                is_allowed = not self.controller.why_not(act.Play(move))
                self.do(act.Play(move))
                played = self.controller.view.game.positions[view.history.ply + 1 :][:1]
                assert played == (forog.play(view.game.position, move),) * is_allowed
                is_usual = view.record.aids == "both" and not view.record.game.outcome
                assert not is_usual or is_allowed != view.is_computers_turn

    @rule(seconds=st.sampled_from([1.25, 20, 40]))
    def wait(self, seconds):
        def times():
            return [self.controller.seconds_left(side) for side in record.clock]

        record, side = self.controller.view.record, running(self.controller.view)
        before = times()
        self.now += seconds
        self.controller.tick()
        for each, had, has in zip(record.clock, before, times(), strict=True):
            assert has == pytest.approx(max(had - seconds, 0) if each == side else had)
            if each == side and not has and side != record.computer:
                assert self.controller.view.game.outcome.ending == "time"

    @rule(record=RECORDS)
    def begin(self, record):
        self.do(act.Begin(record))

    @rule(n=st.integers(0, 9))
    def open(self, n):
        if paths := sorted(folder.saved_games()):
            self.do(act.Open(paths[n % len(paths)]))

    @precondition(lambda self: self.jobs)
    @rule(age=st.integers(0, 2), fails=st.sampled_from([False, False, True]))
    def answer(self, age, fails):
        job, before = self.jobs[-1 - age % len(self.jobs)], self.controller.view
        move = None if job.game.outcome else forog.random_move(job.game.position, self.chance)
        answers = {
            Task.MOVE: move,
            Task.HINT: Advice(move, lambda: "Try this."),
            Task.DRAW: self.chance.random() < 0.5 or Declined(lambda: "No."),
            Task.REVIEW: Reviewed(job.game, 1),
        }
        is_late = job != self.controller.job
        self.controller.answer(job, OSError() if fails else answers[job.task])
        assert (self.controller.view is before) == is_late
        assert is_late or job.task is Task.REVIEW or self.controller.job != job

    @rule()
    def fill_or_free_the_disk(self):
        self.is_full = not self.is_full
        self.controller.saver.retry()

    @invariant()
    def the_view_and_the_game_agree(self):
        view, job = self.controller.view, self.controller.job
        history = view.history
        assert view.game.moves == moves_to(view.record, history.path, history.ply)
        assert history.studying or view.game.outcome in (None, view.record.game.outcome)
        assert not view.turn or view.turn.position == view.game.position
        assert not (view.hand and (view.game.outcome or view.is_computers_turn))
        assert self.controller.sentences()[0].text
        assert [keys for keys, _ in footer(self.controller)][-1] == ["q"]
        self.jobs += [job] if job and job not in self.jobs[-1:] else []

    @invariant()
    def the_file_holds_the_game_or_the_players_are_told(self):
        self.controller.saver.wait()
        self.controller.tell()
        view = self.controller.view
        if view.trouble():
            assert self.is_full
        elif view.record.game.moves:
            assert read_record(view.file.path.read_bytes()) == view.record


TestAnyPlay = AnyPlay.TestCase
TestAnyPlay.settings = settings(
    derandomize=True,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    max_examples=60,
    stateful_step_count=50,
)
