"""Positions and games that several tests share."""

import random
from functools import cache
from pathlib import Path

import forog
from forog.engine.moves import successors
from forog.records.format.record import Record

FORMAT_1 = Path(__file__).parent / "records" / "format-1.forog"
FORMAT_2 = FORMAT_1.with_name("format-2.forog")
NAMES = {"A": "Léa", "B": "Sam"}
MIDGAME = "-/RTTMS/MC/SE/TEEC/MSC RR A"
WIN_IN_ONE = "TSEC/M/M/-/-/- RRRTTMSSEECC A"  # A1:T+
STOP_THE_WIN = "-/-/ME/TTM/RR/C RTMSSSEECC A"  # Only A3:ME keeps the last emerald from B1.
FILLS_THEIR_POT = "R/RM/R/SCC/-/- TTTMMSSEEEC A"  # A1:R wins, and A2:RM lets B win from B1.
THREATENED = "TM/T/TC/-/MECC/M RRRSSSEE A"  # B could win from B2.
CIRCLE_START = "T/C/-/M/-/ME RRRTTMSSSEECC A"  # The moves of CIRCLE lead back to it.
CIRCLE = ["A1:T", "B3:ME", "A1:M", "B1:M", "A2:MTCE", "B1:T", "A3:M", "B2:MTC"]
BLUNDER = '[Start "T/RT/REC/T/-/MME RMSSSECC A"] [A "Léa"] [B "Sam"] A3:REC 0-1'
# No theme tells why this move loses, but the count does.
COUNTED = '[Start "RRRC/MMM/-/-/C/EEE TTTSSSC A"] [A "Léa"] [B "Sam"] A1:R+RCR 0-1'
FULL_POT = "-/RRRTTTMMMSSSEEECCC/-/-/-/- - A"


def record_at(position=str(forog.START), variants="none", names=NAMES):
    return Record(forog.Game(forog.parse_position(position, forog.parse_variants(variants))), names)


def random_game(seed, variants="none", longest=None):
    rng = random.Random(seed)
    game = record_at(variants=variants).game
    while not game.outcome and len(game.moves) != longest:
        game = game.play(forog.random_move(game.position, rng))
    return game


@cache
def scoreless_game(plies):
    """A game of so many random moves. Nobody scores, and no position comes twice."""
    rng = random.Random(0)
    positions = [forog.START]
    seen = {forog.START}
    moves = []
    while len(moves) < plies:
        for _ in range(20):
            move = forog.random_move(positions[-1], rng)
            after = forog.play(positions[-1], move)
            if not move.scored and after not in seen:
                seen.add(after)
                positions.append(after)
                moves.append(move)
                break
        else:  # It is a dead end.
            positions.pop()
            moves.pop()
    return forog.Game().play_all(moves)


@cache
def short_win(variants="none"):
    """The shortest win among some games in which both players score whenever they can."""
    rng, games = random.Random(0), []
    for _ in range(100):
        game = record_at(variants=variants).game
        while not game.outcome:
            tries = (forog.random_move(game.position, rng) for _ in range(5))
            game = game.play(max(tries, key=lambda move: bool(move.scored)))
        games.append(game)
    return min((game for game in games if game.outcome.winner), key=lambda game: len(game.moves))


def wrong_move(puzzle):
    options = successors(puzzle.position)
    return next(move for move, after in options if not puzzle.judge(puzzle.position, after)[0])


def keys_of(move):
    """A move spelt in full, as it is typed."""
    return f"{move.pot % 3 + 1}{'+' if move.scored else ''}{move.scored}{move.sown}".lower()
