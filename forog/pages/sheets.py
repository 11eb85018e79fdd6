"""The sheets to print: the rules, the strategy, and a worksheet of puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from forog.coach_codes import Theme
from forog.computer.puzzles import Puzzle
from forog.engine import rules
from forog.engine.notation import parse_move, parse_position, parse_variants
from forog.engine.position import POT_NAMES, Move, Position, start
from forog.pages.rendering import render
from forog.records import Record
from forog.records.store.kept_mistakes import KeptMistake
from forog.text import narration, puzzle_labels, reasons, rulebook, sheet_labels, strategy
from forog.text.message import joined

# What `rulebook.EXAMPLE` tells of.
EXAMPLE_POSITION = parse_position("RR/RTTMS/MM/S/TEEE/SCCC - A")
EXAMPLE_MOVE = parse_move("A2:T+RTMS")

# What each of `strategy.TIPS` tells of. They are proven from their table in `docs/strategy.md`.
TIP_POSITIONS = {
    Theme.WIN: parse_position("TMMM/-/-/-/-/EC RRRTTSSSEECC A"),
    Theme.THREAT: parse_position("-/ME/TC/MMC/-/- RRRTTSSSEEC A"),
    Theme.HOARD: parse_position("M/TCC/C/-/-/ME RRRTTMSSSEE A"),
    Theme.WAIT: parse_position("T/-/MM/-/E/CC RRRTTMSSSEEC A"),
    Theme.SPARE: parse_position("E/T/-/MMS/E/- RRRTTMSSECCC A"),
    Theme.SQUEEZE: parse_position("E/T/M/-/-/MMC RRRTTSSSEECC A"),
    Theme.FILL: parse_position("T/-/M/MCC/E/ME RRRTTSSSEC A"),
    Theme.PREPARE: parse_position("-/TC/MME/M/-/- RRRTTSSSEECC A"),
    Theme.PATIENCE: parse_position("MC/M/TMECC/-/-/T RRRTSSSEE A"),
    Theme.GIFT: parse_position("T/TMME/-/-/CC/M RRRTSSSEEC A"),
    Theme.HOME: parse_position("-/TM/MEC/M/EC/- RRRTTSSSEC A"),
    Theme.COLOUR: parse_position("RTMEC/-/C/M/M/C RRTTSSSEE A"),
    Theme.COUNT: parse_position("T/-/TMCC/ME/E/- RRRTMSSSEC A"),
    Theme.WOOD: parse_position("TMMCW/ECC/-/-/-/- RRRTTMSSSEE A", parse_variants("wood")),
}


class Exercise(NamedTuple):
    """A puzzle or a drill, as a worksheet sets it and answers it."""

    title: str
    position: Position
    task: str
    solutions: list[Move]
    remark: str  # It follows the first solution.


def rules_page() -> str:
    """Give the rules, on two sides of paper, and then a board to play on."""
    return render(
        "rules.html",
        labels=sheet_labels,
        rulebook=rulebook,
        start=start(),
        before=EXAMPLE_POSITION,
        move=EXAMPLE_MOVE,
        after=rules.play(EXAMPLE_POSITION, EXAMPLE_MOVE),
        pot_names=POT_NAMES,
        colours=narration.COLOURS,
    )


def strategy_page() -> str:
    """Give the advice, with each example drawn."""
    return render("strategy.html", labels=sheet_labels, strategy=strategy, positions=TIP_POSITIONS)


def worksheet(tasks: Sequence[Puzzle | KeptMistake]) -> str:
    """Give some puzzles or drills, and then their answers on a page of their own."""
    return render(
        "worksheet.html",
        labels=sheet_labels,
        exercises=[_puzzle(task) if isinstance(task, Puzzle) else _drill(task) for task in tasks],
        thresholds=puzzle_labels.thresholds,
        variants=narration.EXPLAINED_VARIANTS,
    )


def _puzzle(puzzle: Puzzle) -> Exercise:
    position = puzzle.position
    solutions = puzzle.solutions(position)
    names = narration.names_of(Record())
    why = puzzle.explain_right(solutions[0])
    sequel = " ".join(str(move) for move in _sequel(puzzle, solutions[0]))
    remark = joined(
        sheet_labels.WHY(reason=reasons.merit(why, position, solutions[0], names)) if why else "",
        sheet_labels.GOES_ON(moves=sequel) if sequel else "",
    )
    title = sheet_labels.NUMBERED(number=puzzle.number, grade=puzzle_labels.GRADES[puzzle.grade]())
    task = puzzle_labels.WIN_IN(count=puzzle.wins_in) if puzzle.wins_in else puzzle_labels.SAVE()
    return Exercise(title, position, task, solutions, remark)


def _sequel(puzzle: Puzzle, solution: Move) -> list[Move]:
    """List the moves that follow a solution in the puzzle's book, by both sides."""
    moves = []
    before, after = puzzle.position, rules.play(puzzle.position, solution)
    while reply := puzzle.judge(before, after).reply:
        before = rules.play(after, reply)
        move = puzzle.solutions(before)[0]
        after = rules.play(before, move)
        moves += [reply, move]
    return moves


def _drill(mistake: KeptMistake) -> Exercise:
    side = mistake.position.turn
    name = narration.names_of(Record(names={side: mistake.player}))[side]
    task = joined(puzzle_labels.FIND_BETTER(name=name), sheet_labels.PLAYED(move=mistake.played))
    remark = strategy.named_advice(Theme(mistake.theme)) if mistake.theme in list(Theme) else ""
    return Exercise(sheet_labels.FROM_A_GAME(), mistake.position, task, [mistake.better], remark)
