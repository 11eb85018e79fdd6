"""Folders of saved games for tests. Times are local, so they look the same in every zone."""

import os
from dataclasses import replace
from datetime import datetime, timedelta

from forog.records import Record, read_record, write_record
from forog.records.store import folder
from tests.games import short_win

NEW_YEAR = datetime(2026, 1, 2, 15, 4)


def put(name, content, hours_ago=0):
    path = folder.games_folder() / f"{name}.forog"
    path.parent.mkdir(parents=True, exist_ok=True)
    moment = NEW_YEAR - timedelta(hours=hours_ago)
    if isinstance(content, Record) and not (content.started or content.date):
        content = replace(content, started=moment.astimezone().isoformat())
    path.write_bytes((content if isinstance(content, str) else write_record(content)).encode())
    os.utime(path, (moment.timestamp(),) * 2)
    return path


def game(a, b, moves, **terms):
    return replace(read_record(moves), names={"A": a, "B": b}, **terms)


def put_a_family():
    """Newest first, and 4 is damaged. Léa has 2 wins, 1 draw and 1 loss against Sam."""
    won = short_win("limit")
    loser = "B" if won.outcome.winner == "A" else "A"
    contents = [
        Record(won, {won.outcome.winner: "Léa", loser: "Sam"}),
        game("Sam", "léa", "A1:RRR 0-1", match=3),
        game("Léa", "Sam", "A1:RRR B1:SRSS (B2:EEE 1-0)"),
        game("Quentin", "", "A1:RRR 0-1", computer="B", level=3),
        "A1:RRR\nB1:S",
        game("Sam", "Léa", "A1:RRR 1/2-1/2"),
        game("Léa", "Sam", "A1:RRR (A2:TTT 1-0) 0-1"),
        game("", "Quentin", "A1:RRR 0-1", computer="A", level=1),
        game("Quentin", "", "A1:RRR 1-0", computer="B", level=1),
    ]
    return [put(n, content, hours_ago=5 * n) for n, content in enumerate(contents)]
