"""Line mode: the whole game in plain lines, for screen readers, braille displays and scripts."""

import sys
from collections.abc import Iterable

from forog.engine.errors import ForogError, IllegalMoveError
from forog.engine.game import refuse_if_over
from forog.engine.notation import parse_move, parse_pot
from forog.engine.position import POT_NAMES, Move
from forog.engine.turn import Turn
from forog.flow import computer
from forog.flow.table import Table
from forog.text import labels, line_mode, narration, rulebook
from forog.text.refusals import explain
from forog.text.safety import excerpt


class RefusedError(Exception):
    """Its message is the sentence for the player."""


class LineMode:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._trouble = ""
        self._hinted: Move | None = None

    def run(self, typed: Iterable[str], interactive: bool) -> int:
        """Obey each line. In a script, a refusal ends it, lest later moves be misapplied."""
        _say(line_mode.WELCOME(), *line_mode.players(self.table.record))
        self._carry_on()
        for number, line in enumerate(typed, 1):
            text = line.lstrip("\ufeff").strip()
            if _command(text) == "quit":
                break
            try:
                self._obey(text)
            except (ForogError, RefusedError) as error:
                cause = explain(error, self.table.names) if isinstance(error, ForogError) else error
                if not interactive:
                    stopped = line_mode.STOPPED(line=number, text=excerpt(text), cause=cause)
                    print(f"forog: {stopped}", file=sys.stderr)
                    return 1
                _say(str(cause), line_mode.status(self.table.game, self.table.names))
        return 0

    def _obey(self, text: str) -> None:
        table = self.table
        match _command(text):
            case "help":
                commands = line_mode.COMMANDS.values()
                _say(
                    line_mode.HOW_TO_MOVE(),
                    *(line_mode.COMMAND(word=w(), meaning=m()) for w, m in commands),
                )
                return
            case "rules":
                _say(*(f"{title()}. {text()}" for title, text in rulebook.SECTIONS))
                return
            case "hint":
                self._hinted, sentence = computer.hint(table.record, table.game)
                _say(f"{sentence} {line_mode.ACCEPT_HINT()}")
                return
            case "ok":
                if not self._hinted:
                    raise RefusedError(line_mode.NO_HINT())
                table.play(self._hinted)
            case "board":
                self._report()
                return
            case "undo" if not table.can_undo:
                raise RefusedError(labels.AT_START())
            case "undo":
                table.undo()
            case "redo" if not table.can_redo:
                raise RefusedError(labels.AT_END())
            case "redo":
                table.redo()
            case "resign":
                table.resign()
            case "draw":
                if table.record.computer and not computer.accepts_draw(table.record, table.game):
                    _say(narration.DECLINED())
                    return
                table.agree_draw()
            case _ if not text:
                return
            case _:
                table.play(self._move(text))
        self._carry_on()

    def _carry_on(self) -> None:
        self._hinted = None
        self._report()
        if self.table.awaits_computer:
            self.table.play(computer.reply(self.table.record, self.table.game))
            self._report()

    def _move(self, text: str) -> Move:
        if text in ("1", "2", "3"):  # As on the board.
            text = self.table.game.position.turn + text
        if text.upper() not in POT_NAMES:
            if ":" not in text:
                raise RefusedError(line_mode.NOT_A_COMMAND(text=excerpt(text)))
            return parse_move(text)
        refuse_if_over(self.table.game.outcome)
        turn = Turn(self.table.game.position, parse_pot(text))
        try:
            return turn.finish()
        except IllegalMoveError as error:
            example = line_mode.SPELL_IT(move=Move(turn.pot, turn.hand))
            raise RefusedError(f"{explain(error)} {example}") from error

    def _report(self) -> None:
        table, game, names = self.table, self.table.game, self.table.names
        table.saver.retry()
        table.saver.wait()
        _say(
            "",
            *line_mode.last_move(game, names),
            *line_mode.board(game.position, names),
            *table.news,
        )
        table.notices.clear()
        if table.trouble and table.trouble != self._trouble:
            _say(table.trouble)
        self._trouble = table.trouble
        advice = "" if game.outcome or table.is_computers_turn else narration.advice(game, names)
        _say(f"{line_mode.status(game, names)} {advice}".rstrip())


def _command(text: str) -> str:
    """The English name of a command, typed in English or in the players' language."""
    word = text.lower()
    return next((name for name, (w, _) in line_mode.COMMANDS.items() if word in (name, w())), "")


def _say(*said: str) -> None:
    print(*said, sep="\n", flush=True)
