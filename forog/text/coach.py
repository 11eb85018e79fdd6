"""What the coach says. "By force" and "exact" are kept for what is proven; all else "looks"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES, SIDES, TRIO, Move, Position, Side, owner
from forog.records.record import move_number, numbered
from forog.text.message import Message
from forog.text.narration import A_MARBLE, Names, listing

if TYPE_CHECKING:
    from forog.computer import Idea, Mistake

# Verdicts.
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

# Reasons, by the values of `Why`. Importing that would load the computer.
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

# What sets a mistake apart from a better move, by the values of `Flaw`.
DIFFERENCES = {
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

# The story of a game.
SLIPPED = Message("slipped at move {number}")
MISSED = Message("missed a win at move {number}")
LOST_AT = Message("lost the game at move {number}")
STORY = Message("{name} {events}.")

# Hints and analysis.
HINT = Message("Hint: {move}. {reason}")
IDEA = Message("{move}: {reason}")
LINE = Message("Then: {moves}")
SHORT_VERDICTS = {"win": Message("win"), "draw": Message("draw"), "loss": Message("loss")}
SHORT_WIN_IN = Message("win {count}")
SHORT_LOSS_IN = Message("loss {count}")
IDEAS = Message("Best moves")
IDEAS_SO_FAR = Message("Thinking…")

# The review.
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
    """Give the verdict on an idea for a game's next move, and the reasons for it.

    If even the idea that `is_best` loses, the position is blamed and not the move.
    """
    other = names[OPPONENT[game.position.turn]]
    return _joined(
        _verdict(idea, other, is_best), _about_the_move(idea, names), _about_scores(idea, names)
    )


def _joined(*sentences: str) -> str:
    """Join the sentences that are not empty."""
    return " ".join(sentence for sentence in sentences if sentence)


def _verdict(idea: Idea, other: str, is_best: bool) -> str:
    if idea.wins_in == 1:
        return WINS_NOW()
    if idea.wins_in:
        return WINS_BY_FORCE(count=idea.wins_in)
    if idea.loses_in and is_best:
        return LOST_IN(other=other, count=idea.loses_in)
    if idea.loses_in:
        return LOSES_BY_FORCE(other=other, count=idea.loses_in)
    if is_best and idea.verdict == "loss":
        return LOST() if idea.exact else LOOKS_LOST()
    if idea.exact:
        return EXACTLY[idea.verdict]()
    return BY_ESTIMATE[idea.verdict]()


def _about_the_move(idea: Idea, names: Names) -> str:
    """Give the first reason that is about the move itself, if there is one."""
    for fact in idea.reasons:
        if fact.why in REASONS:
            say = REASONS[fact.why]
            return say(name=names[fact.side], pot=POT_NAMES[fact.pot], count=fact.number)
    return ""


def _about_scores(idea: Idea, names: Names) -> str:
    """Say who scores after the move, if anybody does, and what the other side does about it."""
    scoring = [fact for fact in idea.reasons if fact.why in SCORING]
    if not scoring:
        return ""
    first = scoring[0]
    other = names[OPPONENT[first.side]]
    say = SCORING[first.why] if first.number == 1 else SCORING_AGAIN[first.why]
    deed = say(name=names[first.side], pot=POT_NAMES[first.pot], times=_times(first.number))

    if idea.wins_in or idea.loses_in:
        return UNSTOPPABLE(deed=deed, other=other)
    last = idea.reasons[-1]
    if last.why == "ends_in_a_win" and last.side == first.side:
        return AND_WINS(deed=deed)
    if len(scoring) > 1:
        return ANSWERED(deed=deed, other=other, times=_times(scoring[1].number))
    return UNANSWERED(deed=deed)


def _times(count: int) -> str:
    if count == 1:
        return ONCE()
    if count == 2:
        return TWICE()
    return TIMES(count=count)


def hint(idea: Idea, game: Game, names: Names) -> str:
    """Offer the best idea as a hint, with its reasons."""
    return HINT(move=idea.move, reason=explanation(idea, game, names, is_best=True))


def short_verdict(idea: Idea) -> str:
    """Give a verdict in a word, with a tilde for an estimate or the length of a proven win."""
    if idea.wins_in:
        return SHORT_WIN_IN(count=idea.wins_in)
    if idea.loses_in:
        return SHORT_LOSS_IN(count=idea.loses_in)
    word = SHORT_VERDICTS[idea.verdict]()
    return word if idea.exact else f"~{word}"


def numbered_line(first_ply: int, moves: Sequence[Move]) -> str:
    """Write out some moves, with a number before the first and before each new pair."""
    words = []
    for ply, move in enumerate(moves, first_ply):
        begins_a_pair = ply % 2 == 1
        words.append(numbered(ply, move) if begins_a_pair or ply == first_ply else str(move))
    return " ".join(words)


def described(idea: Idea, game: Game, sentence: str) -> Iterator[str]:
    """Give a sentence about an idea for a game's next move, and then the line that follows it."""
    yield sentence
    if idea.continuation:
        ply_of_the_idea = len(game.moves) + 1
        yield LINE(moves=numbered_line(ply_of_the_idea + 1, idea.continuation))


def analysis(ideas: Sequence[Idea], game: Game, names: Names) -> Iterator[str]:
    """Give a paragraph for each idea, the first of which is the best."""
    for number, idea in enumerate(ideas):
        reason = explanation(idea, game, names, is_best=number == 0)
        yield "\n  ".join(described(idea, game, IDEA(move=idea.move, reason=reason)))


def heading(mistake: Mistake, game: Game, names: Names) -> str:
    """Name a mistake's move and its player."""
    name = names[_player_of(mistake, game)]
    return MOVE_BY(move=numbered(mistake.ply, mistake.played), name=name)


def _player_of(mistake: Mistake, game: Game) -> Side:
    return game.positions[mistake.ply - 1].turn


def gravity(mistake: Mistake) -> str:
    """Say what was at stake, with no word of the better move. It may be empty."""
    played, better = mistake.played_idea, mistake.better_idea
    if mistake.lost_the_game:
        return LOST_THE_GAME() if played.exact and better.exact else SEEMS_TO_HAVE_LOST()
    if better.verdict == "win":
        return MISSED_A_WIN() if better.exact else SEEMS_A_MISSED_WIN()
    return ""


def harm(mistake: Mistake, game: Game, names: Names) -> str:
    """Say what was wrong with a mistake in a game."""
    before = game.at(mistake.ply - 1)
    return _joined(
        gravity(mistake),
        explanation(mistake.played_idea, before, names),
        difference(mistake.played_idea, mistake.better_idea, before, names),
    )


def remedy(mistake: Mistake, game: Game, names: Names) -> str:
    """Say what would have been better than a mistake in a game, and why."""
    reason = explanation(mistake.better_idea, game.at(mistake.ply - 1), names)
    return BETTER(move=mistake.better, reason=reason)


def difference(played: Idea, better: Idea, game: Game, names: Names) -> str:
    """Say what sets two ideas for a game's next move apart. It may be empty."""
    # Two people who only play never load the computer.
    from forog.computer.differences import plainest_difference

    found = plainest_difference(game.position, played, better)
    if not found:
        return ""
    return DIFFERENCES[found.flaw](
        played=played.move,
        better=better.move,
        name=names[found.side],
        pot=POT_NAMES[found.pot],
        marble=A_MARBLE[found.marble]() if found.marble else "",
        worse=found.after_played,
        best=found.after_better,
    )


def step(game: Game, idea: Idea, number: int, names: Names) -> str:
    """Comment on one move of an idea's continuation. It may be empty.

    That move is `number`, counted from 1, and is the last move of `game`.
    """
    rest = idea.continuation[number:]
    comment = _about_the_last_move(game, rest, names)
    if rest or game.outcome:
        return comment
    plies_since_the_idea = number + 1
    mover = game.positions[len(game.moves) - plies_since_the_idea].turn
    outlook = STEP_LAST[idea.verdict](name=names[mover], other=names[OPPONENT[mover]])
    return _joined(comment, outlook)


def _about_the_last_move(game: Game, rest: Sequence[Move], names: Names) -> str:
    """Say what it scored, or which pot it made ready, or how near the next score in `rest` is."""
    before, after = game.positions[-2:]
    scored = game.moves[-1].scored
    if scored:
        return _about_a_score(after, scored, names[before.turn])
    for pot, pot_name in enumerate(POT_NAMES):
        if rules.scorable(after, pot) and not rules.scorable(before, pot):
            return STEP_OPENS(name=names[owner(pot)], pot=pot_name)
    for move in rest:
        if move.scored:
            return _about_a_filling_pot(after, move.pot, names)
    return ""


def _about_a_score(after: Position, scored: str, name: str) -> str:
    marble = A_MARBLE[scored]()
    count = after.centre.count(scored)
    if rules.winner(after):
        return STEP_WINS(name=name, marble=marble)
    if count == TRIO:
        return STEP_TRIO(name=name, marble=marble)
    return STEP_SCORES(name=name, marble=marble, count=count)


def _about_a_filling_pot(position: Position, pot: int, names: Names) -> str:
    """Say how far a pot is from holding enough to score, unless it already does."""
    count = len(position.pots[pot])
    threshold = rules.threshold(position, owner(pot))
    if count >= threshold:
        return ""
    return STEP_BUILDS(pot=POT_NAMES[pot], count=count, name=names[owner(pot)], threshold=threshold)


def story(mistakes: Sequence[Mistake], game: Game, names: Names) -> str:
    """Tell the game in a sentence for each player who made a mistake."""
    sentences = []
    for side in SIDES:
        events = [_event(mistake) for mistake in mistakes if _player_of(mistake, game) == side]
        if events:
            sentences.append(STORY(name=names[side], events=listing(events)))
    return " ".join(sentences)


def _event(mistake: Mistake) -> str:
    number = move_number(mistake.ply)
    if mistake.lost_the_game:
        return LOST_AT(number=number)
    if mistake.better_idea.verdict == "win":
        return MISSED(number=number)
    return SLIPPED(number=number)
