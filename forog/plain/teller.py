"""Saying a scene in plain lines. After an action, only what it has changed is said."""

import sys

from forog.engine.position import SIDES
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core.actions import LiftOwn
from forog.flow.core.jobs import Ideas
from forog.flow.core.scene import Scene
from forog.records import Record
from forog.records.format.writing import move_rows
from forog.text import hints, line_mode, narration
from forog.text.message import Notice

_BELL = "\a"


def say(*lines: str) -> None:
    """Print the lines that are not empty."""
    for line in lines:
        if line:
            print(line, flush=True)


class Teller:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._last: Scene | None = None
        self._was_paused = False
        self._knows_players = True
        self._ideas: Ideas | None = None
        self._notices: list[Notice] = []
        self._save_warning = ""

    def say_players(self) -> None:
        scene = self._controller.scene
        # While puzzles are being read, it is not yet known who plays.
        self._knows_players = not (scene.heading and scene.is_covered)
        if not self._knows_players:
            return
        sentences = list(line_mode.players(scene.record))
        say(*sentences)
        # A rematch's handicap is a notice too, and is not to be said twice.
        self._notices += [notice for notice in scene.notices if notice() in sentences]

    def say_what_has_changed(self) -> None:
        scene = self._scene_with_the_savers_notices()
        last, is_paused = self._last, self._controller.is_paused
        if scene.hand:
            say(*_suggestion(scene))
        elif scene.ideas and scene.ideas.best and scene.ideas is not self._ideas:
            say(*hints.analysis(scene.ideas.best, scene.game, scene.names))
        elif not last or _place(scene) != _place(last):
            self.say_everything()
        elif is_paused != self._was_paused:
            self.say_clocks()
        elif scene.sentences[0] != last.sentences[0]:
            self.say_everything()
        else:
            say(*self._fresh_notices(scene), scene.feedback)
        self._was_paused, self._ideas = is_paused, scene.ideas
        if not scene.hand:
            self._last = scene

    def say_everything(self) -> None:
        scene = self._scene_with_the_savers_notices()
        if not self._knows_players:
            self.say_players()
        print()
        say(*_place(scene), *self._fresh_notices(scene))
        self.say_clocks()
        say(*(scene.spoken() if scene.spoken else self._sentences(scene)))
        self._last, self._was_paused = scene, self._controller.is_paused

    def say_clocks(self) -> None:
        controller = self._controller
        if controller.scene.shows_clocks:
            say(line_mode.times(map(controller.seconds_on_show, SIDES), controller.scene.names))
            say(line_mode.PAUSED() if controller.is_paused else "")

    def say_moves(self) -> None:
        """Say the moves that have led to the position on show, a pair to a line."""
        game = self._controller.scene.game
        say(*move_rows(Record(game)) if game.moves else [line_mode.NO_MOVES()])

    def warn_if_time_is_short(self) -> None:
        controller = self._controller
        side = controller.take_time_warning()
        if side:
            time = narration.clock_face(controller.seconds_left(side))
            bell = _BELL if controller.state.settings.bell and sys.stdout.isatty() else ""
            say(narration.SHORT_OF_TIME(name=controller.scene.names[side], time=time) + bell)

    def _scene_with_the_savers_notices(self) -> Scene:
        """Wait for the disk, so that what is said about saving is said with its move."""
        saver = self._controller.saver
        if saver:
            saver.retry()
            saver.wait()
        self._controller.notify()
        return self._controller.scene

    def _fresh_notices(self, scene: Scene) -> list[str]:
        """Give each notice, and any warning about saving, only once."""
        fresh = [notice() for notice in scene.notices if notice not in self._notices]
        if scene.save_warning != self._save_warning:
            fresh.append(scene.save_warning)
        self._notices, self._save_warning = list(scene.notices), scene.save_warning
        return fresh

    def _sentences(self, scene: Scene) -> list[str]:
        """Say what the board would, and then what can be typed."""
        controller = self._controller
        choices = [word.name() for word in offers.words_to_offer(controller)]
        if any(not controller.why_not(LiftOwn(number)) for number in range(3)):
            choices.insert(0, line_mode.A_MOVE())
        return [
            "" if scene.two_boards else line_mode.status(scene.game, scene.names),
            *(sentence.text for sentence in scene.sentences),
            *(scene.two_boards.in_words(scene.names) if scene.two_boards else ()),
            line_mode.FOR_EXAMPLE(move=scene.example) if scene.example else "",
            line_mode.TYPE(choices=narration.listing(choices, narration.EITHER)),
        ]


def _place(scene: Scene) -> list[str]:
    """Say where the players are: the last move, its notes, and the marbles."""
    if scene.is_covered:
        return [scene.heading]
    if scene.two_boards:
        return [scene.badge]
    return [
        scene.heading,
        scene.badge,
        scene.caption,
        *line_mode.last_move(scene.game, scene.names, scene.line.marks),
        *(narration.COMMENT(text=text) for text in scene.comments),
        *line_mode.board(scene.game.position, scene.names),
    ]


def _suggestion(scene: Scene) -> list[str]:
    """Say the move that has been laid out for the player."""
    assert scene.hand
    hint = scene.hand.hint
    if scene.objection:
        return [scene.objection, line_mode.PLAY_ANYWAY(move=scene.hand.turn.finish())]
    move = f"{line_mode.PLAY_THIS(move=scene.hand.turn.finish())} {line_mode.ACCEPT_HINT()}"
    return [hints.hint(hint, scene.game, scene.names) if hint else "", move]
