"""What the coach says. "By force" and "exact" are kept for what is proven; all else "looks"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES, SIDES, TRIO, Move, owner
from forog.records.record import move_number, numbered
from forog.text.message import Message
from forog.text.narration import Names, listing

if TYPE_CHECKING:
    from forog.computer import Idea, Mistake

WINS_NOW = Message("It wins the game.")
WINS_BY_FORCE = Message("It wins by force in {count} moves.")
LOSES_BY_FORCE = Message(
    "It lets {other} win at once.", "It lets {other} win by force in {count} moves."
)
EXACTLY = {
    "win": Message("It wins, by exact values."),
    "draw": Message("It draws, by exact values."),
    "loss": Message("It loses, by exact values."),
}
BY_ESTIMATE = {
    "win": Message("It looks winning."),
    "draw": Message("The game then looks level."),
    "loss": Message("It looks losing."),
}
LOST_IN = Message(
    "The position is lost: whatever is played, {other} can win at once.",
    "The position is lost: {other} wins within {count} moves. This is the longest defence found.",
)
LOST = Message("The position is lost, by exact values. This looks the longest defence.")
LOOKS_LOST = Message("The position looks lost. This looks the longest defence.")

REASONS = {
    "completes_a_trio": Message("It completes a trio."),
    "fills_their_pot": Message("It brings {pot} to {count} marbles, enough to score."),
    "too_soon_to_score": Message("Scoring now would bring {pot} to {count} marbles, for {name}."),
    "stops_a_win": Message("Other moves let {name} win from {pot}."),
    "stops_a_score": Message("Other moves let {name} score from {pot}."),
}
SCORING = {
    "scores": Message("{name} then scores from {pot}"),
    "fills_and_scores": Message("{name} then fills {pot} and scores"),
}
SCORING_AGAIN = {
    "scores": Message("{name} then scores {times}, first from {pot}"),
    "fills_and_scores": Message("{name} then fills {pot} and scores {times}"),
}
ONCE, TWICE, TIMES = Message("once"), Message("twice"), Message("{count} times")
UNSTOPPABLE = Message("{deed}, and {other} cannot stop it.")
AND_WINS = Message("{deed}, and wins.")
ANSWERED = Message("{deed}; {other} scores {times}.")
UNANSWERED = Message("{deed}.")

CONTRASTS = {
    "passes_a_score": Message("{played} passes up {marble} from {pot}, which {better} scores."),
    "wrong_colour": Message("{better} scores {marble}, which is nearer to a trio."),
    "gives_a_marble": Message(
        "Unlike {better}, {played} puts {marble} in {pot}, where {name} later scores one."
    ),
    "wastes_a_marble": Message(
        "Unlike {played}, {better} leaves {marble} in {pot}, where {name} later scores one."
    ),
    "hands_a_colour_over": Message(
        "Unlike {better}, {played} puts {marble} on the side of {name}, who later scores one."
    ),
    "fills_their_pot": Message(
        "{played} leaves {worse} in {pot}, where {name} will score; {better} only {best}."
    ),
    "empties_own_pot": Message(
        "{better} leaves {best} in {pot}, to score from later; {played} only {worse}."
    ),
    "their_colours_home": Message(
        "{played} leaves {name} {worse} marbles of their colours at home; {better} only {best}."
    ),
    "own_colours_away": Message(
        "{better} keeps {best} marbles of {name}'s colours at home; {played} only {worse}."
    ),
}
A_MARBLE = {
    "R": Message("a ruby"),
    "T": Message("a topaz"),
    "M": Message("a magenta"),
    "S": Message("a sapphire"),
    "E": Message("an emerald"),
    "C": Message("a cyan"),
}
STEP_WINS = Message("{name} scores {marble}, and wins.")
STEP_TRIO = Message("{name} scores {marble}, and has a trio.")
STEP_SCORES = Message("{name} scores {marble}: {count} of the 3 for that trio.")
STEP_OPENS = Message("Now {name} can score from {pot}.")
STEP_BUILDS = Message("{pot} now holds {count}; {name} needs {threshold} to score there.")
STEP_LAST = {
    "win": Message("From here, {name} should win."),
    "draw": Message("From here, neither side should be able to force a win."),
    "loss": Message("From here, {other} should win."),
}
SLIPPED = Message("slipped at move {number}")
MISSED = Message("missed a win at move {number}")
LOST_AT = Message("lost the game at move {number}")
STORY = Message("{name} {events}.")

HINT = Message("Hint: {move}. {reason}")
IDEA = Message("{move}: {reason}")
LINE = Message("Then: {moves}")
SHORT_VERDICTS = {"win": Message("win"), "draw": Message("draw"), "loss": Message("loss")}
IDEAS = Message("Best moves")
IDEAS_SO_FAR = Message("Thinking…")

MOVE_BY = Message("{move}, by {name}")
LOST_THE_GAME = Message("This is the move that lost the game.")
SEEMS_TO_HAVE_LOST = Message("This looks like the move that lost the game.")
MISSED_A_WIN = Message("There was a win here.")
SEEMS_A_MISSED_WIN = Message("It looks as if there was a win here.")
BETTER = Message("Better is {move}. {reason}")
NO_MISTAKE = Message("By the computer's estimate, no move changed the course of this game.")
EXACTLY_NO_MISTAKE = Message("By exact values, no move changed the course of this game.")
GRAPH = Message("Who stood better, by estimate:")
EXACT_GRAPH = Message("Who stood to win, by exact values:")


def explanation(idea: Idea, game: Game, names: Names, is_best: bool = False) -> str:
    """The verdict and the reasons, for the next move of a game."""
    other = names[OPPONENT[game.position.turn]]
    return " ".join([_verdict(idea, other, is_best), *_reasons(idea, names)])


def _verdict(idea: Idea, other: str, is_best: bool) -> str:
    if idea.wins_in:
        return WINS_NOW() if idea.wins_in == 1 else WINS_BY_FORCE(count=idea.wins_in)
    if idea.loses_in:
        return (LOST_IN if is_best else LOSES_BY_FORCE)(other=other, count=idea.loses_in)
    if is_best and idea.verdict == "loss":
        return LOST() if idea.exact else LOOKS_LOST()
    return (EXACTLY if idea.exact else BY_ESTIMATE)[idea.verdict]()


def _reasons(idea: Idea, names: Names) -> Iterator[str]:
    """One about the move itself, and one about the scores that follow."""
    for why, side, pot, number, _ in [it for it in idea.reasons if it.why in REASONS][:1]:
        yield REASONS[why](name=names[side], pot=POT_NAMES[pot], count=number)
    scoring = [reason for reason in idea.reasons if reason.why in SCORING]
    if not scoring:
        return
    (why, side, pot, number, _), *answer = scoring
    say, other = (SCORING if number == 1 else SCORING_AGAIN)[why], names[OPPONENT[side]]
    deed = say(name=names[side], pot=POT_NAMES[pot], times=_times(number))
    if idea.wins_in or idea.loses_in:
        yield UNSTOPPABLE(deed=deed, other=other)
    elif idea.reasons[-1][:2] == ("ends_in_a_win", side):
        yield AND_WINS(deed=deed)
    elif answer:
        yield ANSWERED(deed=deed, other=other, times=_times(answer[0].number))
    else:
        yield UNANSWERED(deed=deed)


def _times(count: int) -> str:
    return {1: ONCE, 2: TWICE}.get(count, TIMES)(count=count)


def hint(idea: Idea, game: Game, names: Names) -> str:
    return HINT(move=idea.move, reason=explanation(idea, game, names, is_best=True))


def short_verdict(idea: Idea) -> str:
    """A tilde marks an estimate. A number is that of the winner's moves."""
    word, moves = SHORT_VERDICTS[idea.verdict](), idea.wins_in or idea.loses_in
    return f"{word} {moves}" if moves else word if idea.exact else f"~{word}"


def numbered_line(first_ply: int, moves: Sequence[Move]) -> str:
    plies = enumerate(moves, first_ply)
    return " ".join(numbered(n, m) if n % 2 or n == first_ply else str(m) for n, m in plies)


def described(idea: Idea, game: Game, sentence: str) -> Iterator[str]:
    yield sentence
    if idea.continuation:
        yield LINE(moves=numbered_line(len(game.moves) + 2, idea.continuation))


def analysis(ideas: Sequence[Idea], game: Game, names: Names) -> Iterator[str]:
    for n, idea in enumerate(ideas):
        reason = explanation(idea, game, names, is_best=not n)
        yield "\n  ".join(described(idea, game, IDEA(move=idea.move, reason=reason)))


def heading(mistake: Mistake, game: Game, names: Names) -> str:
    name = names[game.positions[mistake.ply - 1].turn]
    return MOVE_BY(move=numbered(mistake.ply, mistake.played_idea.move), name=name)


def gravity(mistake: Mistake) -> str:
    """What was at stake, with no word of the better move. It may be empty."""
    played, better = mistake.played_idea, mistake.better_idea
    if mistake.lost_the_game:
        return LOST_THE_GAME() if played.exact and better.exact else SEEMS_TO_HAVE_LOST()
    if better.verdict == "win":
        return MISSED_A_WIN() if better.exact else SEEMS_A_MISSED_WIN()
    return ""


def harm(mistake: Mistake, game: Game, names: Names) -> str:
    reason = explanation(mistake.played_idea, game.at(mistake.ply - 1), names)
    apart = difference(mistake.played_idea, mistake.better_idea, game.at(mistake.ply - 1), names)
    return " ".join(filter(None, (gravity(mistake), reason, apart)))


def remedy(mistake: Mistake, game: Game, names: Names) -> str:
    reason = explanation(mistake.better_idea, game.at(mistake.ply - 1), names)
    return BETTER(move=mistake.better_idea.move, reason=reason)


def difference(played: Idea, better: Idea, game: Game, names: Names) -> str:
    """It may be empty."""
    from forog.computer.contrast import contrast  # Two people who only play never load it.

    if not (found := contrast(game.position, played, better)):
        return ""
    return CONTRASTS[found.kind](
        played=played.move,
        better=better.move,
        name=names[found.side],
        pot=POT_NAMES[found.pot],
        marble=A_MARBLE[found.marble]() if found.marble else "",
        worse=found.worse,
        best=found.better,
    )


def step(game: Game, idea: Idea, number: int, names: Names) -> str:
    """About that move of an idea's continuation, from 1, which is the last move of `game`."""
    mover, rest = game.positions[-number - 2].turn, idea.continuation[number:]
    said = _change(game, next((move.pot for move in rest if move.scored), None), names)
    if rest or game.outcome:
        return said
    return (
        f"{said} {STEP_LAST[idea.verdict](name=names[mover], other=names[OPPONENT[mover]])}".strip()
    )


def _change(game: Game, next_to_score: int | None, names: Names) -> str:
    before, after = game.positions[-2:]
    if scored := game.moves[-1].scored:
        count = after.centre.count(scored)
        say = STEP_WINS if rules.winner(after) else STEP_TRIO if count == TRIO else STEP_SCORES
        return say(name=names[before.turn], marble=A_MARBLE[scored](), count=count)
    for pot, name in enumerate(POT_NAMES):
        if rules.scorable(after, pot) and not rules.scorable(before, pot):
            return STEP_OPENS(name=names[owner(pot)], pot=name)
    if (due := next_to_score) is None:
        return ""
    count, threshold = len(after.pots[due]), rules.threshold(after, owner(due))
    facts = {"pot": POT_NAMES[due], "name": names[owner(due)], "threshold": threshold}
    return STEP_BUILDS(count=count, **facts) if count < threshold else ""


def story(mistakes: Sequence[Mistake], game: Game, names: Names) -> str:
    """The game in a sentence for each player."""

    def event(mistake: Mistake) -> str:
        is_missed = mistake.better_idea.verdict == "win"
        say = LOST_AT if mistake.lost_the_game else MISSED if is_missed else SLIPPED
        return say(number=move_number(mistake.ply))

    events = {
        side: [event(it) for it in mistakes if game.positions[it.ply - 1].turn == side]
        for side in SIDES
    }
    return " ".join(STORY(name=names[s], events=listing(events[s])) for s in SIDES if events[s])
