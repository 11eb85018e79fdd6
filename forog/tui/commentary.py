"""What is said under the board during a game."""

from forog.engine.position import POT_NAMES
from forog.text import play
from forog.tui.board import BoardScreen
from forog.tui.canvas import Span
from forog.tui.controls import Controls
from forog.tui.seat import Seat


def commentary(board: BoardScreen, seat: Seat) -> list[Span]:
    """What is asked for; then a refusal, or news and advice; then any trouble with saving."""
    look, table, controls = board.app.look, board.table, board.controls
    if outcome := table.game.outcome:
        ending = play.ending(outcome, table.names)
        first = (f"★ {ending} ★" if outcome.winner else ending, look.chosen)
    else:
        thinking = play.THINKING() if seat.job else ""
        first = (thinking or board.why_no_move() or board.question(), look.strong)
    if controls.refusal not in ("", first[0]):
        second = (controls.refusal, look.alarm)
    else:
        news = [] if controls.turn else table.news
        second = (" ".join([*news, seat.remark or _advice(controls)]).strip(), look.gentle)
    return [first, second, (table.trouble, look.alarm)]


def _advice(controls: Controls) -> str:
    table, turn = controls.table, controls.turn
    if table.game.outcome:
        score = play.MATCH(a=table.names["A"], b=table.names["B"], points=table.points)
        return f"{play.GAME_LENGTH(count=table.ply)} {score}"
    if table.is_computers_turn:
        return ""
    if not turn and table.can_redo:
        return play.LOOKING_BACK(ply=table.ply, total=table.length)
    if not turn:
        return play.advice(table.game, table.names)
    if turn.scorable and not controls.scoring:
        return play.MAY_SCORE_FIRST()
    if turn.sown + turn.scored and 0 < len(turn.targets) < len(turn.hand):
        return play.STAY(count=len(turn.hand) - len(turn.targets), pot=POT_NAMES[turn.pot])
    return play.repetition_warning(table.game)
