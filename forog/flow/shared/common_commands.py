"""The commands that stand in the tables of several modes."""

from forog.engine.position import MARBLES, SIDES
from forog.flow.core import actions as act
from forog.flow.core.actions import Page
from forog.flow.core.commands import Command, When
from forog.text import labels, words

# These take the keys 1 2 3, a b, r t m s e c w, +, Enter, Backspace and Escape.
MAKING_A_MOVE = (
    Command(
        keys={"1": act.LiftOwn(0), "2": act.LiftOwn(1), "3": act.LiftOwn(2)},
        label=labels.LIFT,
        footer=When.IDLE,
        help=labels.LIFT_HELP,
    ),
    Command(
        keys={side.lower(): act.NameSide(side) for side in SIDES},
        help=labels.PRINTED_HELP,
    ),
    Command(
        keys={marble.lower(): act.Drop(marble) for marble in MARBLES},
        label=labels.DROP,
        footer=When.IN_TURN,
        help=labels.DROP_HELP,
    ),
    # After +, a drop means nothing, so the same letters come to this row.
    Command(
        keys={marble.lower(): act.Score(marble) for marble in MARBLES},
        label=labels.SCORE,
        footer=When.IN_TURN,
    ),
    Command(
        keys={"+": act.Score()},
        label=labels.SCORE,
        footer=When.IN_TURN,
        help=labels.SCORE_HELP,
    ),
    Command(
        keys={"enter": act.EndTurn()},
        label=labels.PLAY,
        footer=When.IN_TURN,
        button=When.IN_TURN,
        help=labels.PLAY_HELP,
    ),
    Command(
        keys={"backspace": act.PickUp()},
        label=labels.TAKE_BACK,
        footer=When.IN_TURN,
        button=When.IN_TURN,
        help=labels.TAKE_BACK_HELP,
    ),
    Command(
        keys={"escape": act.PutBack()},
        label=labels.PUT_BACK,
        footer=When.IN_TURN,
        help=labels.PUT_BACK_HELP,
    ),
)

LOOKING_THROUGH = (
    Command(
        keys={"y": act.Redo()},
        words={words.REDO: act.Redo()},
        label=labels.REDO,
        footer=When.IDLE,
        menu=labels.REDO_MOVE,
        help=labels.REDO_HELP,
    ),
    Command(
        keys={"u": act.Undo()},
        words={words.UNDO: act.Undo()},
        label=labels.UNDO,
        footer=When.IDLE,
        menu=labels.UNDO_MOVE,
        help=labels.UNDO_HELP,
    ),
    Command(keys={"home": act.GoTo(0), "end": act.GoTo(None)}, help=labels.ENDS_HELP),
)

HINT = Command(
    keys={"h": act.Hint()},
    words={words.HINT: act.Hint()},
    label=labels.HINT,
    footer=When.IDLE,
    menu=labels.HINT,
    help=labels.HINT_HELP,
)
ANALYSE = Command(words={words.ANALYSE: act.Analyse()})
SIDE_LINE = Command(
    keys={"i": act.NextSideLine()},
    words={words.SIDE: act.NextSideLine()},
    label=labels.SIDE_LINE,
    footer=When.IDLE,
    menu=labels.NEXT_SIDE_LINE,
    help=labels.SIDE_LINE_HELP,
)
STUDY = Command(
    keys={"x": act.OpenStudy()},
    words={words.STUDY: act.OpenStudy()},
    menu=labels.STUDY,
    help=labels.STUDY_HELP,
)

AFTER_A_GAME = (
    Command(
        keys={"r": act.Rematch()},
        words={words.REMATCH: act.Rematch()},
        label=labels.REMATCH,
        footer=When.OVER,
        button=When.OVER,
        menu=labels.REMATCH,
        help=labels.REMATCH_HELP,
    ),
    Command(
        keys={"k": act.Rematch(evened=True)},
        words={words.HANDICAP: act.Rematch(evened=True)},
        label=labels.EVEN_OUT,
        footer=When.OVER,
        menu=labels.EVEN_REMATCH,
        help=labels.EVEN_HELP,
    ),
)
REVIEW = Command(
    keys={"v": act.OpenReview()},
    words={words.REVIEW: act.OpenReview()},
    label=labels.REVIEW,
    footer=When.OVER,
    button=When.OVER,
    menu=labels.REVIEW,
    help=labels.REVIEW_HELP,
)

OTHER_THINGS_TO_DO = (
    Command(
        keys={"g": act.Show(Page.MENU)},
        label=labels.MENU,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.MENU_HELP,
    ),
    Command(
        keys={"n": act.Show(Page.NEW_GAME)},
        label=labels.NEW,
        footer=When.IDLE,
        button=When.OVER,
        menu=labels.NEW_GAME,
        help=labels.NEW_HELP,
    ),
    Command(
        keys={"o": act.Show(Page.SAVED_GAMES)},
        label=labels.OPEN,
        footer=When.IDLE,
        menu=labels.OPEN_GAME,
        help=labels.OPEN_HELP,
    ),
    Command(keys={"s": act.Show(Page.SETTINGS)}, menu=labels.SETTINGS, only_in_menu=True),
    Command(keys={"l": act.OpenLessons()}, menu=labels.TUTORIAL, help=labels.TUTORIAL_HELP),
    Command(
        keys={"p": act.OpenPuzzles()},
        words={words.PUZZLE: act.OpenPuzzles()},
        menu=labels.PUZZLES,
        only_in_menu=True,
    ),
)

# For the modes that set one task after another.
GO_ON = Command(
    keys={"enter": act.GoOn(), "n": act.GoOn()},
    words={words.NEXT: act.GoOn(), words.SKIP: act.GoOn()},
    label=labels.NEXT,
    footer=When.IDLE,
    button=When.IDLE,
    help=labels.GO_ON_HELP,
)
TRY_AGAIN = Command(
    keys=dict.fromkeys(("enter", "u", "backspace", "escape"), act.TryAgain()),
    words={words.NEXT: act.TryAgain()},
    label=labels.AGAIN,
    footer=When.IDLE,
    button=When.IDLE,
    help=labels.AGAIN_HELP,
)
SKIP = Command(
    keys={"n": act.Skip()},
    words={words.SKIP: act.Skip(), words.NEXT: act.Skip()},
    label=labels.SKIP,
    footer=When.IDLE,
    button=When.IDLE,
    help=labels.SKIP_HELP,
)
LEAVE = Command(
    keys={"g": act.Leave()},
    words={words.GAME: act.Leave()},
    label=labels.LEAVE,
    footer=When.IDLE,
    button=When.IDLE,
    help=labels.LEAVE_HELP,
)
PREVIOUS = Command(
    keys={"p": act.Previous()},
    words={words.PREVIOUS: act.Previous()},
    label=labels.PREVIOUS,
    footer=When.IDLE,
    help=labels.PREVIOUS_HELP,
)

# Every table ends with these two, as the footer always has room for its last two.
HELP_AND_QUIT = (
    Command(
        keys={"?": act.Show(Page.HELP)},
        label=labels.HELP,
        footer=When.ALWAYS,
        menu=labels.HELP,
    ),
    Command(
        keys={"q": act.Quit()},
        label=labels.QUIT,
        footer=When.ALWAYS,
        menu=labels.QUIT,
        help=labels.QUIT_HELP,
    ),
)
