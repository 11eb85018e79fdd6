"""Which copy of a game counts, in the rare case that several files hold it."""

from collections.abc import Mapping

from forog.records.matches.summary import Summary


def copy_that_counts(copies: Mapping[str, Summary]) -> str:
    """Name the file in which the game has got furthest: to a result, a rematch, or by its moves.

    Between equals, it is the first by name, as Forog names a file for the moment it is made.
    """
    by_name = sorted(copies, key=lambda file: file.rpartition(".")[0])
    return max(by_name, key=lambda file: _progress(copies[file]))


def _progress(game: Summary) -> tuple[bool, bool, int]:
    return bool(game.outcome), bool(game.header.followed), game.plies
