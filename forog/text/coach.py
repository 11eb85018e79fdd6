"""What the coach says. Only what is proven is said flatly. All else "looks" or "seems" so."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from forog.coach_codes import Theme, Why
from forog.engine import rules
from forog.engine.game import Ending, Game
from forog.engine.position import OPPONENT, POT_NAMES, SIDES, TRIO, Move, Position, Side, owner
from forog.records.format.record import move_number, numbered
from forog.text import themes
from forog.text.message import Message
from forog.text.narration import A_MARBLE, EITHER, Names, listing

if TYPE_CHECKING:
    from forog.computer import Idea, Mistake, Review
    from forog.computer.coach.explanation import Explanation
    from forog.computer.coach.mistakes import Habit
    from forog.computer.coach.review import NeedlessLoss
    from forog.solver.tables import Verdict

# Verdicts.
WINS_NOW = Message("It wins the game.")
WINS_BY_FORCE = Message("It wins by force in {count} moves.")
LOSES_BY_FORCE = Message(
    "It lets {other} win at once.", "It lets {other} win by force in {count} moves."
)
EXACTLY: dict[Verdict, Message] = {
    "win": Message("It wins, by exact values."),
    "draw": Message("It draws, by exact values."),
    "loss": Message("It loses, by exact values."),
}
BY_ESTIMATE: dict[Verdict, Message] = {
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

# Reasons.
REASONS = {
    Why.COMPLETES_A_TRIO: Message("It completes a trio."),
    Why.FILLS_THEIR_POT: Message("It brings {pot} to {count} marbles, enough to score."),
    Why.TOO_SOON_TO_SCORE: Message("{move} would bring {pot} to {count} marbles, for {name}."),
    Why.STOPS_A_WIN: Message("{move} would let {name} win from {pot}."),
    Why.STOPS_A_SCORE: Message("{move} would let {name} score from {pot}."),
}
# These tell of one line of play. Even in a proof, another defence may lead to other scores.
SCORING = {
    Why.SCORES: Message(
        "In the best line found, {name} scores from {pot}.",
        "In the best line found, {name} scores {times}, first from {pot}.",
    ),
    Why.FILLS_AND_SCORES: Message(
        "In the best line found, {name} fills {pot} and scores.",
        "In the best line found, {name} fills {pot} and scores {times}.",
    ),
}
TWICE = Message("twice")
MANY_TIMES = Message("{count} times")
BEWARE = Message("Beware of {move}, which looks worse.")
LITTLE_AT_STAKE = Message("No other move looks much worse.")

# The moves of a line, one at a time.
STEP_WINS = Message("{name} scores {marble}, and wins.")
STEP_TRIO = Message("{name} scores {marble}, and has a trio.")
STEP_SCORES = Message("{name} scores {marble}: {count} of the 3 for that trio.")
STEP_OPENS = Message("Now {name} can score from {pot}.")
STEP_BUILDS = Message("{pot} now holds {count}; {name} needs {threshold} to score there.")
STEP_LAST: dict[Verdict, Message] = {
    "win": Message("From here, {name} should win."),
    "draw": Message("From here, neither side should be able to force a win."),
    "loss": Message("From here, {other} should win."),
}


class _Claim(NamedTuple):
    """Two ways to say one thing: as proven, and as the computer's estimate."""

    flat: Message
    hedged: Message

    def worded(self, is_proven: bool) -> Message:
        return self.flat if is_proven else self.hedged


# The verdict on a mistake.
MISSED_A_WIN_IN_ONE = Message("There was a win in one move here.")
LOST_THE_GAME = _Claim(
    Message("This is the move that lost the game."),
    Message("This looks like the move that lost the game."),
)
MAY_HAVE_LOST = Message("This may be the move that lost the game.")
FIRST_AS_IT_LOST = _Claim(
    Message("It comes first, as it lost the game."),
    Message("It comes first, as it seems to have lost the game."),
)
FIRST_AS_IT_MAY_HAVE_LOST = Message("It comes first, as it may have lost the game.")
FIRST_AS_THE_COSTLIEST = Message("It comes first, as no other looks costlier.")
WIN_TO_DRAW = _Claim(
    Message("It turns a win into a draw."), Message("It seems to turn a win into a draw.")
)
WIN_TO_LOSS = _Claim(
    Message("It turns a win into a loss."), Message("It seems to turn a win into a loss.")
)
DRAW_TO_LOSS = _Claim(
    Message("It turns a draw into a loss."), Message("It seems to turn a draw into a loss.")
)
BETTER = _Claim(Message("Better is {move}."), Message("{move} looks better."))

# The story of a game. What a player did is one or more of the three deeds below.
DID = _Claim(Message("{name} {deeds}."), Message("{name} seems to have {deeds}."))
SLIPPED = Message("slipped at move {numbers}", "slipped at moves {numbers}")
MISSED = Message("missed a win at move {numbers}", "missed a win at moves {numbers}")
LOST_AT = Message("lost the game at move {numbers}")
AND_ALSO = Message("{first}, and {last}")  # The comma tells it from the "and" between two numbers.
MAY_HAVE_LOST_AT = Message("{name} may have lost the game at move {numbers}.")
RESIGNED_NEEDLESSLY = _Claim(
    Message("{name} resigned a game that was not lost."),
    Message("By the computer's estimate, {name} resigned a game that was not lost."),
)
LOST_ONLY_ON_TIME = _Claim(
    Message("{name} ran out of time in a game that was not lost."),
    Message("By the computer's estimate, {name} ran out of time in a game that was not lost."),
)
NO_MISTAKE = _Claim(
    Message("By exact values, no move changed the course of this game."),
    Message("The computer finds no clear mistake in this game."),
)
NO_MISTAKE_BY = Message("The review finds no mistake by {name}.")
HABIT = Message("One idea came up {times} for {name}: {theme}.")
PRACTISE = Message("To practise it: forog puzzle --theme {code}")

# Hints and analysis.
HINT = Message("Hint: {move}. {reason}")
IDEA = Message("{move}: {reason}")
LINE = Message("Then: {moves}")
SHORT_VERDICTS: dict[Verdict, Message] = {
    "win": Message("win"),
    "draw": Message("draw"),
    "loss": Message("loss"),
}
SHORT_WIN_IN = Message("win {count}")
SHORT_LOSS_IN = Message("loss {count}")
IDEAS = Message("Best moves")
IDEAS_SO_FAR = Message("Thinking…")

# The review.
MOVE_BY = Message("{move}, by {name}")
GRAPH = Message("Who stood better, by estimate:")
EXACT_GRAPH = Message("Who stood to win, by exact values:")


def explanation(idea: Idea, game: Game, names: Names, is_best: bool = False) -> str:
    """Give the verdict on an idea for a game's next move, and the reasons for it.

    If even the idea that `is_best` loses, the position is blamed and not the move.
    """
    other = names[OPPONENT[game.position.turn]]
    verdict = outlook(idea, other, is_best)
    if idea.wins_in == 1:
        return verdict
    if idea.flaw:
        flaw = themes.why_wrong(idea.flaw, game.position, idea.move, names)
        return flaw if idea.flaw.theme is Theme.THREAT else _joined(verdict, flaw)
    return _joined(verdict, _merit(idea, game, names), about_scores(idea, names))


def _joined(*sentences: str) -> str:
    """Join the sentences that are not empty."""
    return " ".join(sentence for sentence in sentences if sentence)


def outlook(idea: Idea, other: str, is_best: bool = False) -> str:
    """Say how the game stands after an idea. `other` is the name of its player's opponent."""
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


def _merit(idea: Idea, game: Game, names: Names) -> str:
    """Say what a move does well: by its theme, or else by a fact about it. It may be empty."""
    if idea.explanation and idea.explanation.theme:
        return themes.why_right(idea.explanation, game.position, idea.move, names)
    for fact in idea.reasons:
        if fact.why in REASONS:
            return REASONS[fact.why](
                name=names[fact.side], pot=POT_NAMES[fact.pot], count=fact.number, move=fact.instead
            )
    return ""


def about_scores(idea: Idea, names: Names, sides: Sequence[Side] = SIDES) -> str:
    """Say which of these sides scores in the line that follows a move, if any does."""
    for fact in idea.reasons:
        if fact.why in SCORING and fact.side in sides:
            say = SCORING[fact.why]
            pot, count = POT_NAMES[fact.pot], fact.number
            return say(name=names[fact.side], pot=pot, count=count, times=_times(count))
    return ""


def _times(count: int) -> str:
    """Say how many times something happened, if that is more than once."""
    return TWICE() if count == 2 else MANY_TIMES(count=count)


def hint(idea: Idea, game: Game, names: Names) -> str:
    """Offer the best idea as a hint, with its theme, or else with what is at stake."""
    reason = explanation(idea, game, names, is_best=True)
    if not (idea.wins_in or idea.verdict == "loss" or _merit(idea, game, names)):
        reason = _joined(reason, BEWARE(move=idea.worse[0]) if idea.worse else LITTLE_AT_STAKE())
    return HINT(move=idea.move, reason=reason)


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


def heading(mistake: Mistake, names: Names) -> str:
    """Name a mistake's move and its player."""
    return MOVE_BY(move=numbered(mistake.ply, mistake.played), name=names[mistake.side])


def verdict(mistake: Mistake, names: Names) -> str:
    """Say what a mistake cost, flatly only if that is proven. It names no better move."""
    said = _joined(_missed_win(mistake), _forced_loss(mistake, names), _blame(mistake))
    return said or _change_of_value(mistake)


def stakes(mistake: Mistake, names: Names, is_first_of_several: bool) -> str:
    """Say what a mistake cost, to a player who is to try again, and why it comes first if it does.

    A win in one move is told, as it shows what to look for. A longer one is left to `consequence`.
    """
    allowed_win = _forced_loss(mistake, names) if mistake.loses_in == 1 else ""
    wins_in_one = _joined(_missed_win(mistake), allowed_win)
    if not is_first_of_several:
        return _joined(wins_in_one, _blame(mistake)) or _change_of_value(mistake)
    if not mistake.is_sure:
        return _joined(wins_in_one, FIRST_AS_IT_MAY_HAVE_LOST())
    if mistake.lost_the_game:
        return _joined(wins_in_one, FIRST_AS_IT_LOST.worded(mistake.is_loss_proven)())
    return _joined(wins_in_one or _change_of_value(mistake), FIRST_AS_THE_COSTLIEST())


def consequence(mistake: Mistake, why: Explanation, game: Game, names: Names) -> str:
    """Say what is wrong with a mistake in a game, and what follows, but not its `stakes` again."""
    reason = fault(mistake._replace(explanation=why), game, names)
    if why.theme is Theme.THREAT or why.repeats or mistake.loses_in == 1:
        return reason
    if mistake.loses_in:
        return _joined(reason, _forced_loss(mistake, names))
    opponent = OPPONENT[mistake.side]
    scores = "" if why.sequel else about_scores(mistake.played_idea, names, [opponent])
    # The stakes of a missed win in one do not say how the game then stands.
    if mistake.wins_in == 1 or not (why.theme or why.marble or scores):
        return _joined(reason, scores, outlook(mistake.played_idea, names[opponent]))
    return _joined(reason, scores)


def verdict_after_fault(mistake: Mistake, names: Names) -> str:
    """Give the verdict, less a win in one of which the `fault` has just told. It may be empty."""
    if mistake.explanation.theme is Theme.WIN:
        return _joined(_forced_loss(mistake, names), _blame(mistake))
    if mistake.explanation.theme is Theme.THREAT:
        return _blame(mistake)
    return verdict(mistake, names)


def _missed_win(mistake: Mistake) -> str:
    return MISSED_A_WIN_IN_ONE() if mistake.wins_in == 1 else ""


def _forced_loss(mistake: Mistake, names: Names) -> str:
    if not mistake.loses_in:
        return ""
    return LOSES_BY_FORCE(other=names[OPPONENT[mistake.side]], count=mistake.loses_in)


def _blame(mistake: Mistake) -> str:
    """Say that a mistake lost the game, or that it may have. It is empty for any other."""
    if not mistake.is_sure:
        return MAY_HAVE_LOST()
    if mistake.lost_the_game:
        return LOST_THE_GAME.worded(mistake.is_loss_proven)()
    return ""


def _change_of_value(mistake: Mistake) -> str:
    if mistake.better_idea.verdict != "win":
        claim = DRAW_TO_LOSS
    elif mistake.played_idea.verdict == "loss":
        claim = WIN_TO_LOSS
    else:
        claim = WIN_TO_DRAW
    return claim.worded(mistake.exact)()


def fault(mistake: Mistake, game: Game, names: Names) -> str:
    """Say what is wrong with a mistake in a game: its theme's sentence, or its consequence.

    That the opponent may score is left out if they have a forced win, which will be said next.
    """
    why = mistake.explanation
    if mistake.loses_in and why.theme and why.sequel and why.sequel.scored:
        why = why._replace(sequel=None)
    return themes.why_wrong(why, game.positions[mistake.ply - 1], mistake.played, names)


def harm(mistake: Mistake, game: Game, names: Names) -> str:
    """Say what is wrong with a mistake in a game, and then what it cost."""
    return _joined(fault(mistake, game, names), verdict_after_fault(mistake, names))


def better_move(mistake: Mistake) -> str:
    """Name the move that is better than a mistake."""
    return BETTER.worded(mistake.exact)(move=mistake.better)


def remedy(mistake: Mistake, game: Game, names: Names) -> str:
    """Say what would have been better than a mistake in a game, and why."""
    if mistake.wins_in == 1:
        return _joined(better_move(mistake), WINS_NOW())
    position = game.positions[mistake.ply - 1]
    merit = themes.why_right(mistake.explanation, position, mistake.better, names)
    verdict = outlook(mistake.better_idea, names[OPPONENT[mistake.side]])
    return _joined(better_move(mistake), merit, verdict)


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


def story(review: Review, names: Names) -> str:
    """Tell the game in a few sentences, from its finished review. Only what is proven is flat."""
    sentences: list[str] = []
    # The loser's part comes last, as it ends with the loss.
    losers = {mistake.side for mistake in review.mistakes if _is_blamed(mistake)}
    for side in sorted(SIDES, key=lambda side: side in losers):
        own = [mistake for mistake in review.mistakes if mistake.side == side]
        sentences += _story_of_a_player(own, names[side])
    if not review.mistakes:
        sentences.append(_no_mistake(review, names))
    if review.needless_loss:
        sentences.append(_about_a_needless_loss(review.needless_loss, names))
    return _joined(*sentences)


def _is_blamed(mistake: Mistake) -> bool:
    """Tell whether a mistake is listed as the one that lost the game, or as one that may have."""
    return mistake.lost_the_game or not mistake.is_sure


class _Deed(NamedTuple):
    """Something that a player did, as a part of a sentence."""

    words: str
    is_proven: bool


def _story_of_a_player(mistakes: Sequence[Mistake], name: str) -> Iterator[str]:
    """Tell of a player's slips, then of the wins that they missed, and then of their loss.

    Those that are equally sure share a sentence.
    """
    deeds = list(_slips_and_misses([mistake for mistake in mistakes if not _is_blamed(mistake)]))
    blamed = [mistake for mistake in mistakes if _is_blamed(mistake)]
    is_loss_placed = len(blamed) == 1 and blamed[0].is_sure
    if is_loss_placed:
        deeds.append(_Deed(LOST_AT(numbers=move_number(blamed[0].ply)), blamed[0].is_loss_proven))

    for is_proven, alike in groupby(deeds, key=lambda deed: deed.is_proven):
        words = listing([deed.words for deed in alike], AND_ALSO)
        yield DID.worded(is_proven)(name=name, deeds=words)
    if blamed and not is_loss_placed:
        yield MAY_HAVE_LOST_AT(name=name, numbers=listing(_move_numbers(blamed), EITHER))


def _slips_and_misses(mistakes: Sequence[Mistake]) -> Iterator[_Deed]:
    slips = [mistake for mistake in mistakes if mistake.better_idea.verdict != "win"]
    misses = [mistake for mistake in mistakes if mistake.better_idea.verdict == "win"]
    for say, alike in ((SLIPPED, slips), (MISSED, misses)):
        if alike:
            words = say(numbers=listing(_move_numbers(alike)), count=len(alike))
            yield _Deed(words, is_proven=all(mistake.exact for mistake in alike))


def _move_numbers(mistakes: Sequence[Mistake]) -> list[str]:
    return [str(move_number(mistake.ply)) for mistake in mistakes]


def _no_mistake(review: Review, names: Names) -> str:
    if review.side:
        return NO_MISTAKE_BY(name=names[review.side])
    return NO_MISTAKE.worded(review.exact and bool(review.prospects))()


def _about_a_needless_loss(loss: NeedlessLoss, names: Names) -> str:
    claim = LOST_ONLY_ON_TIME if loss.ending is Ending.TIME else RESIGNED_NEEDLESSLY
    return claim.worded(loss.exact)(name=names[loss.side])


def habit(found: Habit, names: Names) -> str:
    """Name the theme that a player's mistakes have in common, with its advice."""
    return _joined(habit_in_brief(found, names), themes.advice(found.theme))


def habit_in_brief(found: Habit, names: Names) -> str:
    """Name that theme without its advice, for a player who has just been given it."""
    return HABIT(times=_times(found.times), name=names[found.side], theme=themes.name(found.theme))
