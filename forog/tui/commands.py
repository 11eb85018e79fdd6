"""The table of commands. The keys, the footer, the buttons, the menu and the help all read it."""

from collections.abc import Iterator, Mapping
from enum import Flag, auto
from typing import NamedTuple

from forog.engine.position import MARBLES, SIDES
from forog.flow import actions as act
from forog.flow.actions import IGNORED, Action, Page
from forog.flow.controller import Controller
from forog.text import labels as say
from forog.text.message import Message


class Phase(Flag):
    NEVER = 0
    BETWEEN_TURNS = auto()
    IN_TURN = auto()
    OVER = auto()
    IDLE = BETWEEN_TURNS | OVER
    ALWAYS = IDLE | IN_TURN


class Command(NamedTuple):
    """It is offered only while the controller allows its action, and in the phases given."""

    keys: Mapping[str, Action]
    label: Message | None = None
    help: Message | None = None
    footer: Phase = Phase.NEVER
    button: Phase = Phase.NEVER
    menu: Message | None = None
    on_board: bool = True  # False if its key works only in the menu.

    @property
    def key(self) -> str:
        return next(iter(self.keys))

    @property
    def action(self) -> Action:
        return self.keys[self.key]


# Keys that do what another does. The first three are 1, 2 and 3 on a French keyboard.
ALIASES = {"&": "1", "é": "2", '"': "3", "=": "+", "f1": "?", "delete": "-"}

_TURN, _OVER, _IDLE, _ALWAYS = Phase.IN_TURN, Phase.OVER, Phase.IDLE, Phase.ALWAYS
_GO_ON, _AGAIN = ("enter", "n"), ("enter", "u", "backspace", "escape")

# A key that stands in several rows goes to the first whose action means something now.
# fmt: off
COMMANDS = [
    Command({str(n + 1): act.LiftOwn(n) for n in range(3)}, say.LIFT, say.LIFT_HELP, _IDLE),
    Command({side.lower(): act.NameSide(side) for side in SIDES}, help=say.PRINTED_HELP),
    Command({m.lower(): act.Drop(m) for m in MARBLES}, say.DROP, say.DROP_HELP, _TURN),
    Command({m.lower(): act.Score(m) for m in MARBLES}, say.SCORE, footer=_TURN),
    Command({"+": act.Score()}, say.SCORE, say.SCORE_HELP, _TURN),
    Command({"enter": act.EndTurn()}, say.PLAY, say.PLAY_HELP, _TURN, _TURN),
    Command({"backspace": act.TakeBack()}, say.TAKE_BACK, say.TAKE_BACK_HELP, _TURN, _TURN),
    Command({"escape": act.PutBack()}, say.PUT_BACK, say.PUT_BACK_HELP, _TURN),
    Command({"enter": act.LetItPlay()}, say.LET_IT_PLAY, button=_IDLE),

    Command({"enter": act.NextSlide()}, say.NEXT, None, _IDLE, _IDLE),
    Command({"f": act.NextKeySlide()}, say.FAST_FORWARD, None, _IDLE, _IDLE),
    Command({"v": act.Reveal()}, say.SHOW_ME, None, _IDLE, _IDLE),
    Command(dict.fromkeys(_GO_ON, act.GoOn()), say.NEXT, None, _IDLE, _IDLE),
    Command(dict.fromkeys(_GO_ON, act.Leave(Page.FIRST_GAME)), say.FINISH, None, _IDLE, _IDLE),
    Command(dict.fromkeys(_AGAIN, act.Jump(0)), say.AGAIN, None, _IDLE, _IDLE),
    Command({"n": act.Jump(1)}, say.SKIP, None, _IDLE, _IDLE),
    Command({"g": act.Leave()}, say.LEAVE, None, _IDLE, _IDLE),
    Command({"p": act.Jump(-1)}, say.PREVIOUS, None, _IDLE),
    Command({"o": act.NextPlayer()}, say.WHOSE_MOVES, None, _IDLE),

    Command({"r": act.Rematch()}, say.REMATCH, say.REMATCH_HELP, _OVER, _OVER, say.REMATCH),
    Command({"k": act.Rematch(evened=True)}, say.EVEN_OUT, say.EVEN_HELP, _OVER,
            menu=say.EVEN_REMATCH),
    Command({"p": act.Pause()}, say.PAUSE, say.PAUSE_HELP, _ALWAYS),
    Command({"p": act.Resume()}, say.RESUME, None, _ALWAYS, _IDLE),
    Command({"v": act.Show(Page.REVIEW)}, say.REVIEW, say.REVIEW_HELP, _OVER, _OVER, say.REVIEW),
    Command({"x": act.BackToGame()}, say.BACK_TO_GAME, None, _IDLE, _IDLE, say.BACK_TO_GAME),
    Command({"f": act.Follow()}, say.FOLLOW, say.FOLLOW_HELP, _IDLE, menu=say.FOLLOW_BEST),
    Command({"5": act.Follow(1), "6": act.Follow(2)}, help=say.OTHER_IDEAS_HELP),
    Command({"y": act.Redo()}, say.REDO, say.REDO_HELP, _IDLE, menu=say.REDO_MOVE),
    Command({"u": act.Undo()}, say.UNDO, say.UNDO_HELP, _IDLE, menu=say.UNDO_MOVE),
    Command({"home": act.GoTo(0), "end": act.GoTo(None)}, help=say.ENDS_HELP),
    Command({"h": act.Hint()}, say.HINT, say.HINT_HELP, _IDLE, menu=say.HINT),
    Command({"i": act.NextSideLine()}, say.SIDE_LINE, say.SIDE_LINE_HELP, _IDLE,
            menu=say.NEXT_SIDE_LINE),
    Command({"j": act.Show(Page.PLAY_ON)}, help=say.FROM_HERE_HELP, menu=say.FROM_HERE),
    Command({";": act.Show(Page.COMMENT)}, say.COMMENT, say.COMMENT_HELP, _IDLE,
            menu=say.COMMENT_ON),
    Command({"!": act.Mark()}, say.MARK, say.MARK_HELP, _IDLE, menu=say.CHANGE_MARK),
    Command({"-": act.Show(Page.DELETE_LINE)}, help=say.DELETE_LINE_HELP, menu=say.DELETE_LINE),
    Command({"z": act.Show(Page.EDITOR)}, help=say.SET_UP_HELP, menu=say.SET_UP),
    Command({"x": act.Study()}, help=say.STUDY_HELP, menu=say.STUDY),
    Command({"r": act.Show(Page.RESIGN)}, menu=say.RESIGN, on_board=False),
    Command({"d": act.Show(Page.DRAW)}, menu=say.AGREE_DRAW, on_board=False),

    Command({"g": act.Show(Page.MENU)}, say.MENU, say.MENU_HELP, _IDLE, _IDLE),
    Command({"n": act.Show(Page.NEW_GAME)}, say.NEW, say.NEW_HELP, _IDLE, _OVER, say.NEW_GAME),
    Command({"o": act.Show(Page.SAVED_GAMES)}, say.OPEN, say.OPEN_HELP, _IDLE, menu=say.OPEN_GAME),
    Command({"s": act.Show(Page.SETTINGS)}, menu=say.SETTINGS, on_board=False),
    Command({"l": act.Show(Page.TUTORIAL)}, help=say.TUTORIAL_HELP, menu=say.TUTORIAL),
    Command({"p": act.Show(Page.PUZZLES)}, menu=say.PUZZLES, on_board=False),
    Command({"?": act.Show(Page.HELP)}, say.HELP, footer=_ALWAYS, menu=say.HELP),
    Command({"q": act.Quit()}, say.QUIT, say.QUIT_HELP, _ALWAYS, menu=say.QUIT),
]
# fmt: on


def action_of(key: str, controller: Controller) -> Action | None:
    """What a key on the board means now. The action may still be refused."""
    bound = (row.keys[key] for row in COMMANDS if row.on_board and key in row.keys)
    return next((action for action in bound if controller.why_not(action) is not IGNORED), None)


def phase_of(controller: Controller) -> Phase:
    view = controller.view
    return Phase.IN_TURN if view.hand else Phase.OVER if view.game.outcome else Phase.BETWEEN_TURNS


def footer(controller: Controller) -> Iterator[tuple[list[str], Message]]:
    """The keys that work now, with their labels."""
    phase = phase_of(controller)
    for row in COMMANDS:
        if row.label and phase in row.footer:
            first_keys = {action: key for key, action in reversed(list(row.keys.items()))}
            allowed = [(k, a) for a, k in reversed(first_keys.items()) if not controller.why_not(a)]
            if keys := [key for key, action in allowed if action_of(key, controller) == action]:
                yield keys, row.label


def buttons(controller: Controller) -> dict[Action, Command]:
    rows = (row for row in COMMANDS if phase_of(controller) in row.button)
    return {row.action: row for row in rows if not controller.why_not(row.action)}


def key_name(key: str) -> str:
    return say.KEY_NAMES[key]() if key in say.KEY_NAMES else key.replace("l", "L")  # Not a 1.
