"""What the game shows and says. `playing.py` decides what may be done, and this file words it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from forog.engine import rules
from forog.engine.game import Game, played_only
from forog.engine.position import OPPONENT
from forog.flow.core.finale import finale_of
from forog.flow.core.hand import Hand
from forog.flow.core.jobs import Ideas
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import State, Stop
from forog.flow.modes.playing_guide import Objection
from forog.flow.referee import clock, fair_play
from forog.flow.shared.commentary import advice_on_hand, next_step, notices_and_comments, said
from forog.records import Record
from forog.records.format.record import numbered
from forog.records.matches import match
from forog.text import line_mode, narration
from forog.text.message import Notice, joined
from forog.text.narration import Names


class Situation(NamedTuple):
    """What the mode knows about the position on show."""

    game: Game
    hand: Hand | None
    feedback: Notice | None
    ideas: Ideas | None
    is_waiting: bool  # For a hint, or the answer to a draw offer.
    is_being_checked: bool  # The coach is looking at the move in hand.
    objection: Objection | None
    is_computers_turn: bool
    holds_computer: bool
    shows_the_finale: bool
    may_move: bool  # False in the past, where the aids allow no take-back.


def scene_of(state: State, situation: Situation) -> Scene:
    record, game = state.record, situation.game
    scene = Scene(
        record,
        game,
        sentences=(),
        hand=situation.hand,
        last_move=_last_move(record, situation, narration.last_move_on_the_board),
        threats=_threats(state, situation),
        feedback=said(situation.feedback),
        notices=state.notices,
        ideas=situation.ideas,
        score=_match_score(record),
        finale=finale_of(record) if situation.shows_the_finale else None,
        shows_clocks=bool(record.clock),
        is_waiting=situation.is_waiting,
        awaits_key=Stop.JUST_OPENED in state.clock.stops,
    )
    if situation.objection and situation.hand:
        reason = situation.objection.reason()
        held_back = (Sentence(reason, Tone.ALARM), Sentence(narration.HELD_BACK(), Tone.NOTE))
        return replace(
            scene,
            sentences=held_back,
            objection=reason,
            marked=situation.objection.pots,
            spoken=partial(_spoken, state, scene, situation),
        )
    if situation.hand:
        note = scene.feedback or advice_on_hand(situation.hand, game, scene.names)
    else:
        note = joined(notices_and_comments(scene), scene.feedback or _advice(scene, situation))
    sentences = (
        _first_sentence(state, scene, situation),
        Sentence(_whose_time_runs(state, scene), Tone.ALARM),
        Sentence(narration.threat(game.position, scene.threats, scene.names), Tone.ALARM),
        Sentence(note, Tone.NOTE),
        Sentence(narration.goal(game) if game.moves or situation.hand else "", Tone.ASIDE),
    )
    return replace(scene, sentences=sentences, spoken=partial(_spoken, state, scene, situation))


def _last_move(record: Record, situation: Situation, say: Callable[[Game, Names], str]) -> str:
    """Tell of the last move until the next is begun. Before the first, the goal has its place."""
    game = situation.game
    has_ended_since = played_only(game) is not game
    if situation.hand or has_ended_since:
        return ""
    return say(game, narration.names_of(record)) or narration.goal(game)


def _threats(state: State, situation: Situation) -> list[int]:
    """Find the pots from which the opponent could win. To be told is help, like a hint."""
    game = situation.game
    is_wanted = state.settings.threats and fair_play.may_have_a_hint(state.record, game)
    if not is_wanted or game.outcome or situation.is_computers_turn:
        return []
    return rules.winning_pots(game.position, OPPONENT[game.position.turn])


def _match_score(record: Record) -> str:
    """Give the score of the match, or nothing for a game on its own."""
    return narration.score(match.points(record).values()) if match.is_in_a_match(record) else ""


def _is_looking_back(record: Record, game: Game) -> bool:
    return game != record.game


def _first_sentence(state: State, scene: Scene, situation: Situation) -> Sentence:
    """Give the result, or else what is asked for."""
    outcome = scene.game.outcome
    if outcome:
        tone = Tone.PROMPT if scene.finale else Tone.RESULT  # The picture is banner enough.
        return Sentence(narration.ending(outcome, scene.names), tone)
    return Sentence(_question(state, scene, situation), Tone.PROMPT)


def _question(state: State, scene: Scene, situation: Situation) -> str:
    if scene.awaits_key:
        return narration.AWAITS_KEY()
    if clock.is_paused(state):
        return narration.PAUSED()
    if not situation.may_move:
        return narration.ONLY_LOOKING()
    if situation.is_computers_turn and situation.holds_computer:
        return narration.ITS_TURN()
    if situation.hand and situation.is_being_checked:
        return narration.CHECKING(move=situation.hand.turn.finish())
    if situation.is_computers_turn or situation.is_waiting:
        return narration.THINKING() if scene.record.computer else narration.FINDING_A_HINT()
    if situation.hand:
        return next_step(situation.hand, scene.names)
    return narration.LIFT(name=scene.names[scene.game.position.turn])


def _whose_time_runs(state: State, scene: Scene) -> str:
    """Warn that a clock is running, if the position on show is not the one that it runs for."""
    side = clock.running(state)
    if side and _is_looking_back(state.record, scene.game):
        return narration.TIME_IS_RUNNING(name=scene.names[side])
    return ""


def _advice(scene: Scene, situation: Situation) -> str:
    """Say the most useful thing about the position on show, between two turns."""
    record, game = scene.record, scene.game
    is_looking_back = _is_looking_back(record, game)
    if not situation.may_move:
        return narration.STEP_FORWARD()
    if is_looking_back and _has_side_line(scene):
        return narration.HAS_SIDE_LINE()
    if game.outcome:
        return "" if scene.finale else narration.match_result(record)
    if is_looking_back and not situation.is_computers_turn:
        if not game.moves:
            return narration.AT_THE_START()
        return narration.LOOKING_BACK(move=numbered(scene.ply, game.moves[-1]))
    # The computer replies too soon for a person to have read what their own move did.
    events = narration.events(game, scene.names, moves=2 if record.computer else 1)
    return joined(*events, _advice_to_the_mover(scene, situation))


def _advice_to_the_mover(scene: Scene, situation: Situation) -> str:
    if scene.game.outcome or situation.is_computers_turn:
        return ""
    return narration.advice(scene.game, scene.names)


def _has_side_line(scene: Scene) -> bool:
    return any(line.ply == scene.ply for line in scene.record.side_lines)


def _spoken(state: State, scene: Scene, situation: Situation) -> list[str]:
    """Say the same in line mode, which has words in the place of keys, and no colours."""
    record, game = scene.record, scene.game
    last_move = _last_move(record, situation, narration.last_move)
    lines = [last_move, *narration.events(game, scene.names)]
    if game.moves:
        lines.append(narration.goal(game))
    lines.append(narration.threat(game.position, scene.threats, scene.names))
    if _has_side_line(scene):
        lines.append(line_mode.HAS_SIDE_LINE())
    lines.append(scene.feedback)
    if scene.score and not game.outcome:
        lines.append(narration.match_result(record))
    if situation.may_move:
        status = line_mode.status(game, scene.names)
        lines.append(joined(status, _advice_to_the_mover(scene, situation)))
    else:
        lines.append(joined(narration.ONLY_LOOKING(), line_mode.STEP_FORWARD()))
    lines.append(_whose_time_runs(state, scene))
    if game.outcome:
        score = narration.match_result(record) if scene.score else ""
        lines += [finale_of(record).margin, score, line_mode.NEXT_GAME()]
    return lines
