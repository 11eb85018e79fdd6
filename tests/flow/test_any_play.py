"""Two copies of Forog under any actions, in every mode, with late answers and a failing disk.

The rules of fair play are stated again here, from the manual and without the referee's code, and
are checked after every step.
"""

import errno
import random
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

import pytest

import forog
from forog.cli.playing import resume
from forog.coach_codes import Theme
from forog.computer import Idea, Mistake, Review
from forog.computer.coach.advice import Judged
from forog.computer.coach.explanation import explain
from forog.computer.coach.mistakes import Habit
from forog.engine.position import OPPONENT
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.state import Question
from forog.flow.game_list import GameList
from forog.flow.modes import playing_guide as guide
from forog.flow.modes.playing import PlayingMode
from forog.flow.modes.review import ReviewMode
from forog.flow.modes.review_jobs import JudgeTry, Reviewed, ReviewGame
from forog.flow.modes.study import DeleteLine, StudyMode
from forog.flow.storage.saver import Saver
from forog.records import Record, read_record
from forog.records.format import lines
from forog.records.format.record import main_line, time_left
from forog.records.format.terms import parse_clock
from forog.records.matches import new_terms
from forog.records.store import disk, folder, places
from forog.records.store.index import Index
from forog.text.storage import MOVED_ON, TOO_LATE
from tests.flow.evening import PATIENCE
from tests.games import CIRCLE_START, MIDGAME, WIN_IN_ONE, record_at

STARTS = [str(forog.START), MIDGAME, WIN_IN_ONE, CIRCLE_START]
STEPS_A_SEED = 250
# Left to chance among all the commands, these would come too seldom to meet each other.
FAVOURITES = [
    *[act.Undo()] * 4,
    *[act.OpenStudy(), act.PlayOn(), act.Leave(), act.Rematch(), act.Close()] * 2,
    *(act.Resign(), act.OfferDraw(), act.Hint(), act.Analyse(), act.Redo(), act.EndTurn()),
    *(act.Pause(), act.Resume(), act.Resume(), act.Resume(), act.Pause(), act.Comment("so")),
    *(act.BeginHere(), act.SetUp(record_at(MIDGAME).game.start), act.OpenReview()),
]


def any_record(chance):
    return Record(
        record_at(chance.choice(STARTS)).game,
        {"A": "Léa", "B": "Sam"},
        computer=chance.choice([None, None, "A", "B"]),
        clock=chance.choice([{}, parse_clock("1+2/0.5"), parse_clock("2")]),
        match=chance.choice([None, 1, 2]),
        aids=chance.choice(["both", "A", "B", "none"]),
        guide=chance.choice(["", "", "", "A", "both"]),
    )


def moves_to(record, route, ply):
    moves = ()
    for line in lines.along(main_line(record), route):
        moves = moves[: line.ply - 1] + line.moves
    return moves[:ply]


def positions_in(record):
    start, places = forog.Game(record.game.start), lines.places(main_line(record))
    return {start.play_all(moves_to(record, place.route, place.ply)).position for place in places}


def has_aids(record, side):
    return record.aids in ("both", OPPONENT[record.computer] if record.computer else side)


def moves_kept(old, new):
    return max(
        n for n in range(len(old.moves) + 1) if old.positions[: n + 1] == new.positions[: n + 1]
    )


def is_timed(record):
    return bool(record.clock and record.game.moves and not record.game.outcome)


class Copy:
    """One copy of Forog, and the reasons that its players have given the clock to stop."""

    def __init__(self, table, takes_back_any_move):
        self.takes_back_any_move = takes_back_any_move
        self.start(table)

    def start(self, table):
        record, saver = any_record(table.chance), Saver(PATIENCE)
        self.controller = Controller(record, saver, table.time, self.takes_back_any_move)
        self.is_away = False
        self.jobs = []


class Table:
    """The state machine. Each step is one of its `rules`, taken by one of the two copies."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.now = 0.0
        self.is_disk_full = False
        self.copies = [Copy(self, takes_back_any_move=False), Copy(self, takes_back_any_move=True)]
        self.followed = set()  # The files of the games whose rematch is known to the disk.
        self.rematch_of = {}
        self.paths = {}  # Of the saved games, in the order in which they were made.
        self.seen = Counter()

    def time(self):
        return self.now

    def step(self, copy):
        rules = [self.command] * 6 + [self.favourite] * 12 + [self.move] * 10 + [self.answer] * 5
        rules += [self.wait] * 3 + [
            self.begin,
            self.change_the_terms,
            self.quit_and_reopen,
            self.open,
            self.open,
            self.race,
            self.leave_a_clock_running,
            self.fill_or_free_the_disk,
        ]
        self.chance.choice(rules)(copy)
        copy.controller.saver.wait()
        copy.controller.notify()
        self.paths[copy.controller.state.file.path] = None
        self.the_scene_and_the_game_agree(copy)
        self.a_running_clock_is_that_of_the_player_who_is_asked(copy)
        self.the_marbles_are_covered_for_a_player_without_aids(copy)
        self.the_file_holds_the_game_or_the_players_are_told(copy)

    # The rules

    def command(self, copy):
        page = copy.controller.state.page
        row = self.chance.choice(copy.controller.commands)
        actions = [*row.keys.values(), *(it for it in row.words.values() if not callable(it))]
        self.do(copy, page.action if isinstance(page, Question) else self.chance.choice(actions))

    def favourite(self, copy):
        goes_to = act.GoTo(self.chance.randrange(6))
        self.do(
            copy, self.chance.choice([*FAVOURITES, goes_to, act.Lift(self.chance.randrange(6))])
        )

    def move(self, copy):
        scene, record = copy.controller.scene, copy.controller.state.record
        if scene.game.outcome:
            return
        move = forog.random_move(scene.game.position, self.chance)
        is_in_the_game = isinstance(copy.controller.state.mode, PlayingMode)
        is_computers_turn = scene.game.position.turn == record.computer
        refusal = self.do(copy, act.Play(move))
        is_being_checked = isinstance(copy.controller.job, guide.CheckMove)
        if is_in_the_game and not refusal and not is_being_checked:
            played = copy.controller.scene.game.positions[scene.ply + 1]
            assert played == forog.play(scene.game.position, move)
        if is_in_the_game and record.aids == "both" and not record.game.outcome:
            assert refusal is TOO_LATE or bool(refusal) == is_computers_turn

    def answer(self, copy):
        controller = copy.controller
        if not copy.jobs:
            return
        job = copy.jobs[-1] if self.chance.random() < 0.7 else self.chance.choice(copy.jobs)
        before, times, is_late = controller.state, self.times(copy), job != controller.job
        with self.a_copy_that_is_behind_changes_nothing(copy):
            answer = OSError() if self.chance.random() < 0.1 else self.any_answer(job)
            controller.answer(job, answer)
        assert (controller.state is before) == is_late
        self.the_change_is_fair(copy, before, times, action=None)

    def wait(self, copy, seconds=None):
        seconds = seconds or self.chance.choice([1.25, 1.25, 20, 40])
        before = [(each.controller.running_clock, self.times(each)) for each in self.copies]
        self.now += seconds
        for each, (running, times) in zip(self.copies, before, strict=True):
            file = each.controller.state.file
            with self.a_copy_that_is_behind_changes_nothing(each):
                each.controller.tick()
            if each.controller.state.file is not file:
                each.is_away = False
                self.seen["a flag that does not fall"] += 1
                continue
            for side, has in self.times(each).items():
                assert has == pytest.approx(max(times[side] - seconds * (side == running), 0))
                if side == running and not has and side != each.controller.state.record.computer:
                    assert each.controller.scene.game.outcome == (OPPONENT[side], "time")
                    self.seen["a loss on time"] += 1

    def begin(self, copy):
        self.do(copy, act.Begin(any_record(self.chance)))

    def change_the_terms(self, copy):
        """Do as the new-game dialog does, for the same players in the same match."""
        last = copy.controller.state.record
        chosen = replace(
            any_record(self.chance), names=last.names, computer=last.computer, match=last.match
        )
        self.do(copy, act.Begin(new_terms.with_score_kept(last, chosen)))

    def quit_and_reopen(self, copy):
        """Quit or be killed, and start again. The match on the board must be as it was."""
        if self.is_disk_full:
            return
        if self.chance.random() < 0.5:
            self.do(copy, act.Quit())
        before = copy.controller.state
        was_last = before.file.path == folder.last_game() and not self.is_behind(copy)
        copy.start(self)
        resume(copy.controller)
        if before.record.score and was_last:
            assert copy.controller.state.record == before.record
            self.seen["a match that is reopened"] += 1

    def open(self, copy):
        """Open a saved game, and most often the one that the other copy has."""
        others = [each.controller.state.file.path for each in self.copies if each is not copy]
        paths = [*list(self.paths)[-3:], *others * 3]
        if path := self.chance.choice(paths):
            self.do(copy, act.Open(path))

    def race(self, copy):
        """With one finished game in both copies, one begins the rematch and the other goes back."""
        (other,) = (each for each in self.copies if each is not copy)
        state = copy.controller.state
        if state.record.game.outcome and state.file.path:
            self.do(other, act.Open(state.file.path))
            self.do(copy, act.Rematch())
            for action in (act.OpenStudy(), act.Undo(), act.PlayOn()):
                self.do(other, action)

    def leave_a_clock_running(self, copy):
        """The other copy has the same game open, and is forgotten while this one plays on."""
        (other,) = (each for each in self.copies if each is not copy)
        state = copy.controller.state
        if is_timed(state.record) and state.file.path:
            self.do(other, act.Open(state.file.path))
            self.do(other, act.Resume())
            self.move(copy)
            self.wait(copy, seconds=130)

    def fill_or_free_the_disk(self, copy):
        self.is_disk_full = not self.is_disk_full and self.chance.random() < 0.3
        for each in self.copies:
            each.controller.saver.retry()
            each.controller.saver.wait()

    def do(self, copy, action):
        controller = copy.controller
        before, times, foreseen = controller.state, self.times(copy), controller.why_not(action)
        assert controller.state is before
        was_behind = self.is_behind(copy)
        with self.a_copy_that_is_behind_changes_nothing(copy):
            refusal = controller.do(action)
        if controller.state.notices[:1] == (MOVED_ON,) and controller.state.file is not before.file:
            assert was_behind
            assert refusal is (None if action == act.Quit() else TOO_LATE)
            copy.is_away = False
            self.seen["a copy that catches up"] += 1
            return refusal
        assert (refusal and refusal()) == (foreseen and foreseen())
        if refusal:
            assert controller.state is before
            return refusal
        if action == act.Quit():
            copy.is_away = True
        self.seen[type(before.mode).__name__] += 1
        self.the_change_is_fair(copy, before, times, action)
        return None

    def times(self, copy):
        controller = copy.controller
        return {side: controller.seconds_left(side) for side in controller.state.record.clock}

    def any_idea(self, game, move=None):
        move = move or forog.random_move(game.position, self.chance)
        after = game.play(move)
        replies = () if after.outcome else (forog.random_move(after.position, self.chance),)
        return Idea(move, "draw", False, self.chance.random(), None, None, replies, ())

    def any_mistake(self, game, move):
        played, better = self.any_idea(game, move), self.any_idea(game)
        ply = len(game.moves) + 1
        why = explain(game.position, move, better.move)
        return Mistake(ply, move, better.move, 1, 0, None, None, played, better, why, is_sure=True)

    def any_answer(self, job):
        """Answer at random, as real thought would take too long."""
        match job:
            case jobs.ChooseMove(game):
                return self.any_idea(game).move
            case jobs.FindHint(game):
                return jobs.Suggestion(self.any_idea(game))
            case jobs.QuickAnalysis(game) | jobs.DeepAnalysis(game):
                return jobs.Ideas((self.any_idea(game),))
            case jobs.ConsiderDraw():
                return jobs.DrawReply(self.chance.random() < 0.5, is_exact=False)
            case JudgeTry(game, move, mistake):
                verdict = self.chance.choice(["holds", "fails", "unsure"])
                why = explain(game.position, move, mistake.better)
                return Judged(verdict, why, self.any_idea(game, move))
            case guide.CheckMove(game, move):
                return guide.Checked(self.chance.choice([None, self.any_mistake(game, move)]))
            case ReviewGame(game):
                ply = self.chance.randint(1, len(game.moves))
                mistake = self.any_mistake(game.at(ply - 1), game.moves[ply - 1])
                prospects = (0,) * len(game.moves)
                habits = (Habit(mistake.side, self.chance.choice(list(Theme)), 2),)
                return Reviewed(Review(prospects, (mistake,), is_finished=True, habits=habits))
        return job.run(lambda: False, None)

    # What must hold of every change

    def is_behind(self, copy):
        file = copy.controller.state.file
        return bool(file.path) and file.path.read_bytes() != file.content

    @contextmanager
    def a_copy_that_is_behind_changes_nothing(self, copy):
        """Unless a failing disk left it with moves of its own, which then get a new file."""
        controller = copy.controller
        before = controller.state
        is_behind = self.is_behind(copy) and not controller.saver.unsaved_records()
        on_disk = self.files_of(before.record) if is_behind else None
        yield
        controller.saver.wait()
        after = controller.state
        if is_behind and after.file is before.file:
            assert after.record == before.record
        if is_behind:
            assert self.files_of(before.record) == on_disk

    def files_of(self, record):
        tag = f'[GameId "{record.identity}"]'.encode()
        files = {path: path.read_bytes() for path in folder.saved_games()}
        return {path: content for path, content in files.items() if tag in content}

    def a_score_is_on_the_disk_as_soon_as_its_game_begins(self, state):
        if state.record.score and not state.file.is_opened and not self.is_disk_full:
            assert read_record(folder.last_game().read_bytes()).score == state.record.score
            self.seen["a game that begins with a score"] += 1

    def the_change_is_fair(self, copy, before, times, action):
        after = copy.controller.state
        if after.file is not before.file:
            copy.is_away = False
            self.a_score_is_on_the_disk_as_soon_as_its_game_begins(after)
            if isinstance(action, act.Rematch):
                self.a_game_has_one_rematch_which_keeps_its_start_and_terms(before, after)
            return
        self.nothing_much_is_lost(before, after, action)
        self.help_and_take_backs_need_the_aids(copy, before, after)
        self.a_result_changes_only_by_its_losers_take_back(before.record, after.record, after.file)
        self.only_a_take_back_returns_time(before.record, after.record, times, self.times(copy))

    def nothing_much_is_lost(self, before, after, action):
        old = before.record.game
        if not isinstance(before.mode, PlayingMode) and isinstance(after.mode, type(before.mode)):
            assert after.record.game == old
        spared = () if old.outcome else old.positions[-2:]
        if after.record is not before.record and action != DeleteLine():
            assert positions_in(before.record) - positions_in(after.record) <= set(spared)

    def help_and_take_backs_need_the_aids(self, copy, before, after):
        record, old, new = before.record, before.record.game, after.record.game
        if (kept := moves_kept(old, new)) < len(old.moves):
            assert has_aids(record, old.positions[kept].turn)
            self.seen["a take-back"] += 1
        if not new.outcome and not has_aids(record, new.position.turn):
            scene, job = copy.controller.scene, copy.controller.job
            if scene.record.game.start == new.start:  # And not a puzzle's or a lesson's.
                assert not isinstance(after.mode, StudyMode | ReviewMode)
                assert not (scene.ideas or scene.objection or (scene.hand and scene.hand.hint))
                assert not isinstance(job, jobs.FindHint | jobs.QuickAnalysis | guide.CheckMove)

    def a_result_changes_only_by_its_losers_take_back(self, old, new, file):
        outcome = old.game.outcome
        if not outcome or new.game == old.game:
            return
        losers = [OPPONENT[outcome.winner]] if outcome.winner else ["A", "B"]
        assert any(has_aids(old, side) for side in losers)
        assert outcome.ending != "time"
        assert not old.followed and file.path not in self.followed
        self.seen["a changed result"] += 1

    def only_a_take_back_returns_time(self, old, new, had, has):
        kept = moves_kept(old.game, new.game)
        if kept < len(old.game.moves):
            return
        for side in old.clock:
            moves = sum(position.turn == side for position in new.game.positions[kept:-1])
            earned = moves * old.clock[side].increment
            assert has[side] == pytest.approx(had[side] + earned, abs=0.11)

    def a_game_has_one_rematch_which_keeps_its_start_and_terms(self, before, after):
        old, new = before.record, after.record
        if after.file.is_opened:
            assert new.previous and new.identity != old.identity
            self.seen["going on to the newest game"] += 1
            return
        if not self.is_disk_full:
            self.followed.add(before.file.path)
        assert new.previous == old.identity
        assert self.rematch_of.setdefault(old.identity, new.identity) == new.identity
        assert len([it for it in self.saved_records() if it.previous == old.identity]) <= 1
        kept = ("names", "computer", "clock", "match", "aids", "guide")
        assert all(getattr(new, term) == getattr(old, term) for term in kept)
        if str(old.game.start)[:-1] in (MIDGAME[:-1], CIRCLE_START[:-1]):
            assert new.game.start == old.game.start._replace(turn=OPPONENT[old.game.start.turn])
        assert all(time_left(new, side) == 60 * new.clock[side].minutes for side in new.clock)

    # What must hold of every state

    def the_scene_and_the_game_agree(self, copy):
        controller = copy.controller
        scene, job = controller.scene, controller.job
        assert scene.game.moves == moves_to(scene.record, scene.route, scene.ply)
        assert not scene.turn or scene.turn.position == scene.game.position
        assert not (scene.hand and scene.game.outcome)
        assert scene.sentences[0].text
        self.seen["a move that the coach holds back"] += bool(scene.objection)
        assert not scene.is_waiting or job or controller.state.page
        if self.chance.random() < 0.1:
            assert [keys for _, keys in offers.footer(controller)][-1] == ["q"]
            assert not scene.spoken or any(scene.spoken())
        if job and job not in copy.jobs[-1:]:
            copy.jobs.append(job)

    def a_running_clock_is_that_of_the_player_who_is_asked(self, copy):
        controller = copy.controller
        state, scene, running = controller.state, controller.scene, controller.running_clock
        is_in_the_game = isinstance(state.mode, PlayingMode)
        has_a_reason = state.page or copy.is_away or controller.is_paused or not is_in_the_game
        is_being_checked = isinstance(controller.job, guide.CheckMove)
        if has_a_reason or is_being_checked or not is_timed(state.record):
            assert not running
        elif scene.game == state.record.game:
            side = scene.game.position.turn
            is_held = side == state.record.computer and state.mode.holds_computer
            assert running == (None if is_held else side)
        elif has_aids(state.record, state.record.game.position.turn):
            assert not running
        else:
            assert running == state.record.game.position.turn
            said = " ".join(sentence.text for sentence in scene.sentences)
            assert f"time is running for {scene.names[running]}" in said
            self.seen["looking back while time runs"] += 1

    def the_marbles_are_covered_for_a_player_without_aids(self, copy):
        controller = copy.controller
        state, record = controller.state, controller.state.record
        if isinstance(state.mode, PlayingMode):
            is_stopped = bool(state.page or copy.is_away or controller.is_paused)
            must_be = (
                is_stopped and is_timed(record) and not has_aids(record, record.game.position.turn)
            )
            assert controller.scene.is_covered == must_be
            self.seen["covered marbles"] += must_be

    def the_file_holds_the_game_or_the_players_are_told(self, copy):
        state = copy.controller.state
        if state.save_warning:
            assert self.is_disk_full
        elif state.record.game.moves:
            stored = read_record(state.file.content)
            assert replace(stored, identity=state.record.identity) == state.record

    def saved_records(self):
        return [read_record(path.read_bytes()) for path in folder.saved_games()]

    def each_game_counts_once(self):
        games = GameList(folder.game_files().files)
        for entry in games.entries:
            games.learn(entry, Index().summarise(entry.file))
        counted = sum(it.wins + it.draws + it.losses for it in games.tallies.in_order)
        finished = [it.identity for it in self.saved_records() if it.game.outcome]
        assert counted == len(set(finished))


def play_at_random(seed, monkeypatch, home):
    monkeypatch.setattr(places, "_usual_folder", lambda _: home / str(seed))
    monkeypatch.setattr(places, "_IS_MACOS", False)
    table, real = Table(seed), disk.write

    def write(*arguments, **options):
        if table.is_disk_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", write)
        patch.setattr("os.fsync", lambda _: None)
        copy = table.copies[0]
        for _ in range(STEPS_A_SEED):
            if table.chance.random() < 0.15:
                copy = table.chance.choice(table.copies)
            table.step(copy)
    table.each_game_counts_once()
    return table.seen


@pytest.mark.parametrize(
    "seeds", [range(15), pytest.param(range(15, 200), marks=pytest.mark.slow)], ids=len
)
def test_fair_play_holds_whatever_is_done(seeds, monkeypatch, home):
    seen = sum((play_at_random(seed, monkeypatch, home) for seed in seeds), Counter())
    assert set(seen) >= {
        *("PlayingMode", "StudyMode", "ReviewMode", "LoadingMode", "PuzzleMode", "LessonMode"),
        "a loss on time",
        "a take-back",
        "a changed result",
        "a copy that catches up",
        "a flag that does not fall",
        "a game that begins with a score",
        "a match that is reopened",
        "going on to the newest game",
        "looking back while time runs",
        "covered marbles",
        "a move that the coach holds back",
    }
