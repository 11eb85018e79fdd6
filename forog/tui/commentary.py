"""What is said under the board during a game."""

from forog.engine.position import POT_NAMES
from forog.text import narration
from forog.tui.controls import Controls
from forog.tui.kit.canvas import Span
from forog.tui.screens.board import BoardScreen
from forog.tui.seat import Seat


def commentary(board: BoardScreen, seat: Seat) -> list[Span]:
    """What is asked for; then a refusal, or news and advice; then any trouble with saving."""
    theme, table, controls = board.app.palette, board.table, board.controls
    if outcome := table.game.outcome:
        ending = narration.ending(outcome, table.names)
        first = (f"★ {ending} ★" if outcome.winner else ending, theme.chosen)
    else:
        thinking = narration.THINKING() if seat.job else ""
        first = (thinking or board.why_no_move() or board.question(), theme.strong)
    if controls.refusal not in ("", first[0]):
        second = (controls.refusal, theme.alarm)
    else:
        news = [] if controls.turn else table.news
        second = (" ".join([*news, seat.remark or _advice(controls)]).strip(), theme.gentle)
    return [first, second, (table.trouble, theme.alarm)]


def _advice(controls: Controls) -> str:
    table, turn = controls.table, controls.turn
    if table.game.outcome:
        score = narration.MATCH(a=table.names["A"], b=table.names["B"], points=table.points)
        return f"{narration.GAME_LENGTH(count=table.ply)} {score}"
    if table.is_computers_turn:
        return ""
    if not turn and table.can_redo:
        return narration.LOOKING_BACK(ply=table.ply, total=table.length)
    if not turn:
        return narration.advice(table.game, table.names)
    if turn.scorable and not controls.scoring:
        return narration.MAY_SCORE_FIRST()
    if turn.sown + turn.scored and 0 < len(turn.targets) < len(turn.hand):
        return narration.STAY(count=len(turn.hand) - len(turn.targets), pot=POT_NAMES[turn.pot])
    return narration.repetition_warning(table.game)
