"""The screen of the tutorial: the real board, with a lesson's task and verdict."""

from collections.abc import Callable

from forog.flow.tutorial import Tutorial
from forog.text import labels, lessons, narration
from forog.tui.dialogs.help import HelpDialog
from forog.tui.kit.canvas import Canvas, Span
from forog.tui.kit.widget import CanvasWidget
from forog.tui.screens.board import BoardScreen
from forog.tui.widgets.players import COLOURS_WIDTH, draw_colours
from forog.tui.widgets.prompt import KeyHint


class LessonHeading(CanvasWidget):
    def __init__(self, tutorial: Tutorial) -> None:
        super().__init__()
        self._tutorial = tutorial

    def draw(self, canvas: Canvas) -> None:
        number, title = self._tutorial.number + 1, self._tutorial.lesson.title()
        canvas.fill(canvas.size.region, self.theme.panel)
        heading = lessons.HEADING(number=number, total=len(lessons.LESSONS), title=title)
        end = canvas.write(1, 0, heading, self.theme.accent)
        x, label = canvas.width - COLOURS_WIDTH - 1, lessons.YOUR_COLOURS()
        draw_colours(canvas, x, "A")
        if end + len(label) + 2 < x:
            canvas.write(x - len(label) - 1, 0, label, self.theme.text)


class LessonScreen(BoardScreen):
    prompt_rows = 3

    def __init__(self, number: int, left: Callable[[int | None], None]) -> None:
        """`left` is told at which lesson the learner leaves, or None after the last."""
        self.tutorial, self._left = Tutorial(number), left
        super().__init__(self.tutorial.table)

    def record_widgets(self) -> tuple[list[CanvasWidget], list[CanvasWidget]]:
        return [], [LessonHeading(self.tutorial)]

    def command(self, key: str) -> bool:
        tutorial, number = self.tutorial, self.tutorial.number
        if key == "enter" and tutorial.tried:
            key = "again" if tutorial.fault else "n"
        match key:
            case "n" if tutorial.is_last:
                self.app.pop_screen()
                self._left(None)
            case "n":
                self._go_to(number + 1)
            case "p":
                self._go_to(number - 1)
            case "again" | "u":
                self._go_to(number)
            case "backspace" | "escape" if tutorial.tried:
                self._go_to(number)
            case "g":
                self.app.pop_screen()
                self._left(number)
            case "?" | "f1":
                self.app.push_screen(HelpDialog())
            case _:
                if tutorial.tried and tutorial.fault and self.controls.lifts(key):
                    self._go_to(number)  # Lifting a pot is plainly another go.
                return False
        return True

    def _go_to(self, number: int) -> None:
        self.tutorial.go_to(number)
        self.controls.put_back()

    def why_no_move(self) -> str:
        if not self.tutorial.tried:
            return ""
        return (lessons.ENTER_TRIES_AGAIN if self.tutorial.fault else lessons.ENTER_GOES_ON)()

    def buttons(self) -> dict[str, str]:
        tutorial = self.tutorial
        if not tutorial.tried:
            return {"n": lessons.SKIP(), "g": lessons.LEAVE()}
        if tutorial.fault:
            return {"again": lessons.AGAIN(), "n": lessons.SKIP(), "g": lessons.LEAVE()}
        return {"n": (lessons.FINISH if tutorial.is_last else lessons.NEXT)(), "g": lessons.LEAVE()}

    def sentences(self) -> list[Span]:
        theme, tutorial = self.app.palette, self.tutorial
        if tutorial.tried:
            fault = tutorial.fault
            verdict = (
                (fault, theme.alarm) if fault else (f"★ {tutorial.lesson.praise()}", theme.accent)
            )
            return [verdict, (self.why_no_move(), theme.strong)]
        turn, refusal = self.controls.turn, self.controls.refusal
        question = self.question() if turn else ""
        if turn and turn.scorable and not self.controls.scoring and tutorial.lesson.solution.scored:
            question = narration.MAY_SCORE_FIRST()
        said = (refusal, theme.alarm) if refusal else (tutorial.lesson.task(), theme.gentle)
        return [said, (question, theme.strong)]

    def key_hints(self) -> list[KeyHint]:
        hints = super().key_hints()
        if self.tutorial.tried:
            hints.append(KeyHint(labels.ENTER_KEY(), next(iter(self.buttons().values())), "enter"))
        if not self.controls.turn:
            hints += [KeyHint("g", lessons.LEAVE(), "g")]
            hints += [] if self.tutorial.tried else [KeyHint("n", lessons.SKIP(), "n")]
            hints += [KeyHint("p", lessons.PREVIOUS(), "p")] if self.tutorial.number else []
        return hints
