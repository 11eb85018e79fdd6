"""The words for each theme and case: what the bad move does, and what the good one does."""

from typing import NamedTuple

from forog.coach_codes import Case, Theme
from forog.text.message import Message
from forog.text.strategy import TIPS


class Words(NamedTuple):
    """`count` is how many marbles the move sends over, and `size` how many it leaves in `pot`."""

    fault: Message | None  # The bare count has none: its boards tell the difference.
    merit: Message  # A clause, as it follows the name of its move.
    tip: Message | None = None  # If the theme's own advice is too general.


_KEEPS_FROM_THEM = Message("it keeps {marble} from {other}, who needs it")
_KEEPS_AT_HOME = Message("it keeps {marble} at home, to be scored later")
_LEAVES_IT_READY = Message("it leaves {pot} full enough to score from")
_SENDS_FEWER = Words(
    Message(
        "It sends {other} {count} marble, when there was no need to.",
        "It sends {other} {count} marbles, when fewer would do.",
    ),
    Message("it sends {other} fewer marbles"),
    TIPS[Theme.HOARD].advice,
)
_HURRIES = Words(
    Message(
        "It hurries to score, and so sends {other} {count} marble.",
        "It hurries to score, and so sends {other} {count} marbles.",
    ),
    Message("the score can wait, and {other} gets fewer marbles"),
    TIPS[Theme.PATIENCE].advice,
)
SCORES = Message("that is one more for a trio")

WORDS: dict[Theme | Case, Words] = {
    Theme.WIN: Words(
        Message("Scoring {marble} from {pot} wins at once."),
        Message("it finishes a second trio, and wins"),
    ),
    Theme.THREAT: Words(
        Message("It lets {other} win at once, by scoring {marble} from {pot}."),
        Message("it stops {other} from winning with {pot}"),
    ),
    Theme.WOOD: Words(
        Message("It misses the chance to block {pot} with the wooden marble."),
        Message("it blocks {pot} with the wooden marble"),
    ),
    Theme.FILL: Words(
        Message("It makes {pots} ready: {other} can now score there."),
        Message("it keeps {other} from scoring with {pots}"),
    ),
    Theme.PATIENCE: _HURRIES,
    Case.SCORE_WITH_A_GIFT: Words(
        Message("It hurries to score, and sends {other} {marble} that could stay home."),
        _KEEPS_FROM_THEM,
        Message("Before you score, see whether the rest would give them a colour that they need."),
    ),
    Theme.SQUEEZE: Words(
        Message(
            "It sends {other} {count} marble, just when {other} was forced to send some back.",
            "It sends {other} {count} marbles, just when {other} was forced to send some back.",
        ),
        Message("it sends nothing over, and {other} must then send marbles back"),
    ),
    Theme.COLOUR: Words(
        Message("It scores {scored}, though another colour is nearer to a trio."),
        Message("that colour is nearer to a trio"),
    ),
    Case.COLOUR_AT_HOME: Words(
        Message("It scores {scored}, though more of another colour are at home to follow."),
        Message("that colour has more marbles at home"),
    ),
    Theme.PREPARE: Words(
        Message("It misses the chance to have {pot} ready to score."), _LEAVES_IT_READY
    ),
    Case.READY_POT_EMPTIED: Words(
        Message("It empties {pot}, which was ready, and scores nothing."), _LEAVES_IT_READY
    ),
    Theme.GIFT: Words(
        Message("It drops {marble} in {pot}, and {other} needs that colour."), _KEEPS_FROM_THEM
    ),
    Case.SEVERAL_GIFTS: Words(
        Message("It drops colours that {other} needs in {pots}."), _KEEPS_FROM_THEM
    ),
    Theme.SPARE: Words(
        Message(
            "It leaves only pots that send {other} marbles next turn. {pot} was the one to keep."
        ),
        Message("it keeps {pot} in reserve, as a move that sends nothing over"),
        Message(
            "Picture your next turn: keep a pot that will send nothing, even if that costs a "
            "marble now."
        ),
    ),
    Case.THEIR_WAITING_MOVE: Words(
        Message("It lets {other} play {pot} without sending any marble over."),
        Message("every pot that {other} can play then sends marbles over"),
        Message(
            "You need marbles to score. Leave them no pot small enough to stay on their side, and "
            "they must send you some."
        ),
    ),
    Theme.WAIT: Words(
        Message(
            "It sends {other} {count} marble, when another pot would send none.",
            "It sends {other} {count} marbles, when another pot would send none.",
        ),
        Message("it sends nothing over to {other}"),
    ),
    Theme.HOARD: _SENDS_FEWER,
    Theme.HOME: Words(
        Message("It sends {marble} away to {pot}, and that colour is needed at home."),
        _KEEPS_AT_HOME,
    ),
    Case.SEVERAL_SENT_AWAY: Words(
        Message("It sends colours that are needed at home away to {pots}."), _KEEPS_AT_HOME
    ),
    Theme.COUNT: Words(None, Message("the next moves then cost fewer marbles")),
    Case.FREE_SCORE: Words(
        Message("A score would have sent {other} no more marbles than this move."),
        SCORES,
        Message("Take a score when it sends them no more marbles than your other moves."),
    ),
    Case.EARLY_SCORE: _HURRIES,
    Case.MORE_SENT: _SENDS_FEWER,
    Case.THIRD_COLOUR: Words(
        Message("It scores {scored}, though two other colours are nearer to trios."),
        Message("it keeps to the two colours that are nearest to trios"),
        Message("Two trios win, so score only your two best colours."),
    ),
    Case.SECOND_POT: Words(
        Message(
            "It leaves {size} marbles in {pot}: too many to play without sending {other} some."
        ),
        Message("it keeps {pot} from filling up, so later moves send fewer marbles over"),
        Message(
            "Keep your second pot nearly empty, as from two marbles it sends some over. Save up "
            "for scores in your third."
        ),
    ),
}
