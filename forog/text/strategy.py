"""How to play well, as the help and `forog strategy` give it.

`docs/strategy.md` has each example's position, and a test proves it. The player in
`tests/bench/opponents.py` follows `METHOD` to the letter, so change the two together.
"""

from typing import NamedTuple

from forog.coach_codes import Theme
from forog.text.message import Message


class Tip(NamedTuple):
    """One theme, as it is taught."""

    name: Message
    advice: Message
    example: Message


TERMS = [
    (
        Message("The idea"),
        Message(
            "Every marble that you send over helps your opponent to fill a pot, so send few. A "
            "waiting move sends none: all its marbles fall in your own pots. A pot is ready when "
            "its owner could score from it. You need only two colours: those of which you have "
            "scored most. These tips are usually right, but not always. In the examples, you "
            "are A, and both sides have a trio unless it says otherwise."
        ),
    ),
]

# In the order in which they are best learnt.
TIPS = {
    Theme.WIN: Tip(
        Message("Take the win"),
        Message("Before anything else, look for a score that finishes your second trio."),
        Message("you lack one topaz, and it is among four marbles in A1. Score it."),
    ),
    Theme.THREAT: Tip(
        Message("Stop their win"),
        Message("Before you move, check that they could not then finish their second trio."),
        Message(
            "B lacks one emerald, and B1 holds three marbles. As you sow A2, drop the emerald "
            "in A3, not in B1."
        ),
    ),
    Theme.HOARD: Tip(
        Message("Send few marbles"),
        Message("Send as few marbles as you can: each one helps them to fill a pot and score."),
        Message("three marbles in A2 would send two over. One in A3 sends only one. Play A3."),
    ),
    Theme.WAIT: Tip(
        Message("Wait"),
        Message("They need marbles to score, so look for a pot that sends them none."),
        Message("A1 holds one marble, and A3 two. Play A1, and B gets nothing."),
    ),
    Theme.SPARE: Tip(
        Message("Keep a waiting move"),
        Message("Keep a waiting move, which sends nothing over, and leave your opponent none."),
        Message(
            "A1 and A2 hold one marble each. Play A2 first, and you can still wait with A1. "
            "Play A1 first, and A2 is too full to wait with."
        ),
    ),
    Theme.SQUEEZE: Tip(
        Message("The squeeze"),
        Message(
            "You need marbles to score. When all their pots must send you some, make a move that "
            "sends none back."
        ),
        Message("all of B's marbles are in B3. Wait with A1, and B has to empty it."),
    ),
    Theme.FILL: Tip(
        Message("Don't fill their pot"),
        Message("Don't drop the marble that lets one of their pots score."),
        Message("B1 holds three marbles, and playing A3 would add the fourth. Play A1."),
    ),
    Theme.PREPARE: Tip(
        Message("Get a pot ready"),
        Message("Build a pot up until it can score, and don't empty it for nothing."),
        Message("A3 holds three marbles. Leave it, and play A2 to add the fourth."),
    ),
    Theme.PATIENCE: Tip(
        Message("Don't rush to score"),
        Message(
            "A full pot can wait: first play the pots that send fewer marbles, and score after "
            "those."
        ),
        Message("a score from A3 would send B three marbles. Wait with A1, and A3 stays ready."),
    ),
    Theme.GIFT: Tip(
        Message("No gifts"),
        Message("Keep the colours that they need off their side, above all their nearest trio's."),
        Message("B lacks one emerald. As you sow A2, drop it in A3, and send B the magentas."),
    ),
    Theme.HOME: Tip(
        Message("Keep your colours"),
        Message("Drop the colours that you need in your own pots: you can only score from there."),
        Message("you lack one topaz. As you sow A2, drop it in A3, and send B the magenta."),
    ),
    Theme.COLOUR: Tip(
        Message("Finish a colour"),
        Message("Score the colour of which you have scored most, or else hold most."),
        Message(
            "you have no trio yet, and have scored two topazes but no magenta. A1 holds both "
            "colours. Score the topaz."
        ),
    ),
    Theme.COUNT: Tip(
        Message("The count"),
        Message(
            "Count what this move and your next send over: marbles fill pots, and full pots score."
        ),
        Message(
            "a marble in your pots counts 1, and one scored 2. You hold 5 and have scored 4, so "
            "your count is 13. B holds 3 and has scored 4, which makes 11. Play each pot a turn "
            "or two on in your head, and choose the one that leaves you furthest ahead."
        ),
    ),
    Theme.WOOD: Tip(
        Message("Pass the wood"),
        Message("Drop the wooden marble in their fullest pot: a pot that holds it cannot score."),
        Message("as you sow A1, the wood would block A2, which is nearly ready. Drop it in B2."),
    ),
}

METHOD = [
    (
        Message("When tips disagree"),
        Message(
            "Take a win, and leave them none. Otherwise play the cheapest move. Each marble that "
            "you send over costs 1, or 2 if it is of the colour that they are nearest to "
            "finishing. Then look at the board as you would leave it. Add 1 if you have no "
            "waiting move, 1 if they have one, and 1 for each ready pot of theirs. Take off 1 "
            "for each ready pot of yours, and 1 if you scored."
        ),
    ),
    (
        Message("When moves cost the same"),
        Message(
            "Leave your second pot as empty as you can, since it soon gets too full to wait "
            "with. After that, score your nearest colour, keep your colours, and pass the wood."
        ),
    ),
]

_NAMED_ADVICE = Message("Idea: {theme}. {advice}")
_TIP = Message("{advice} For example: {example}")


def name(theme: Theme) -> str:
    """Give a theme's name, as a title."""
    return TIPS[theme].name()


def advice(theme: Theme) -> str:
    """Give a theme's one sentence of advice."""
    return TIPS[theme].advice()


def named_advice(theme: Theme) -> str:
    """Give a theme's name, and then its advice."""
    return _NAMED_ADVICE(theme=name(theme), advice=advice(theme))


def sections() -> list[tuple[str, str]]:
    """Give the advice on how to play well, as titles, each with its paragraph."""
    tips = [(tip.name(), _TIP(advice=tip.advice(), example=tip.example())) for tip in TIPS.values()]
    return [
        *((title(), text()) for title, text in TERMS),
        *tips,
        *((title(), text()) for title, text in METHOD),
    ]
