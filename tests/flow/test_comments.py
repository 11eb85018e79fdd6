"""No word that a player wrote is moved, cut, flattened or hidden.

The records are made as text and checked as text, so that nothing here trusts Forog's own tree.
"""

import random
import re
from itertools import takewhile

import pytest

import forog
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.modes.study import DeleteLine, Mark
from forog.records import read_record, write_record
from forog.records.format import lines
from forog.records.format.record import main_line

ENDINGS = ["", " two\nlines", "\n\n  (indented) ; 1-0", " $1 ± [x]", " é" * 40]
PIECE = re.compile(r"\{[^}]*\}|[()]|[AB][123]:[A-Z+]+|1-0")


class Scribe:
    """Writes a random tree, with comments that are all different, in every possible place."""

    def __init__(self, seed):
        self.rng, self.count = random.Random(seed), 0

    def comments(self):
        while self.rng.random() < 0.35:
            self.count += 1
            yield f"{{c{self.count}:{self.rng.choice(ENDINGS)}.}}"

    def side_lines(self, game, depth, move):
        while depth and self.rng.random() < 0.3:
            repeated = move if self.rng.random() < 0.2 else None
            yield from ("(", *self.line(game, depth - 1, self.rng.randint(1, 3), repeated))
            if self.rng.random() < 0.3:
                yield from ("1-0", *self.comments())
            yield from (")", *self.comments())

    def line(self, game, depth, length, first=None):
        yield from self.comments()
        if not length:
            yield from self.side_lines(game, depth, None)
        for _ in range(length):
            move, first = first or forog.random_move(game.position, self.rng), None
            yield from (str(move), *self.comments())
            yield from (self.rng.choice(["", "", "!", "$2"]), *self.comments())
            yield from self.side_lines(game, depth, move)
            game = game.play(move)


def written(seed):
    scribe = Scribe(seed)
    return " ".join(scribe.line(forog.Game(), depth=2, length=scribe.rng.randint(0, 4)))


def pieces(text):
    return PIECE.findall(re.sub(r"(?m)^\[.*\]$", "", text))


def saved(controller):
    return pieces(write_record(controller.state.record))


def is_within(some, all_of_them):
    rest = iter(all_of_them)
    return all(piece in rest for piece in some)


def anchors(text_pieces):
    """Give each comment the moves that lead to it, and the first move of any line that it opens."""
    found, moves, outer, opening = {}, [], [], []
    is_opening = False
    for piece in text_pieces:
        if piece == "(":
            outer.append(moves)
            moves, is_opening = moves[:-1], True
        elif piece == ")":
            moves = outer.pop()
        elif piece.startswith("{"):
            found[piece] = (moves, None)
            if is_opening:
                opening.append(piece)
        elif piece != "1-0":
            move = forog.parse_move(piece)
            found.update(dict.fromkeys(opening, (moves, move)))
            moves, opening, is_opening = [*moves, move], [], False
    return found


def studying(text):
    controller = Controller(read_record(text))
    assert not controller.do(act.OpenStudy())
    return controller


def every_place(controller):
    record = controller.state.record
    return [act.GoTo(0, ())] + [act.GoTo(p.ply, p.route) for p in lines.places(main_line(record))]


def check_an_edit(seed):
    text, rng = written(seed), random.Random(seed)
    before = pieces(text)
    controller = studying(text)
    assert saved(controller) == before

    shown = set()
    for place in every_place(controller):
        controller.do(place)
        shown.update(f"{{{comment}}}" for comment in controller.scene.comments)
    assert shown == set(anchors(before))

    place = rng.choice(every_place(controller))
    for edit in ("comment", "mark", "move", "delete", "play on", "play"):
        controller = studying(text)
        controller.do(place)
        new_move = act.Play(forog.random_move(controller.scene.game.position, rng))
        match edit:
            case "comment":
                on_show = [f"{{{comment}}}" for comment in controller.scene.comments]
                assert not controller.do(act.Comment("new"))
                after = saved(controller)
                after.remove("{new}")
                assert is_within(after, before)
                assert is_within([piece for piece in before if piece not in on_show], after)
            case "mark":
                controller.do(Mark())
                assert saved(controller) == before
            case "move":
                assert not controller.do(new_move)
                assert is_within(before, saved(controller))
            case "delete" if place.route:
                assert not controller.do(DeleteLine())
                assert saved(controller) in list(without_a_side_line(before))
            case "play on":
                controller.do(act.PlayOn())
                check_anchors(before, saved(controller))
            case "play":  # A further move, or line mode's take-back of any length.
                controller = Controller(read_record(text), takes_back_any_move=True)
                controller.do(act.GoTo(rng.randint(0, len(controller.scene.game.moves))))
                move = forog.random_move(controller.scene.game.position, rng)
                assert not controller.do(act.Play(move))
                check_anchors(before, saved(controller))
        record = controller.state.record
        assert main_line(read_record(write_record(record))) == main_line(record)


def without_a_side_line(text_pieces):
    opened = []
    for index, piece in enumerate(text_pieces):
        if piece == "(":
            opened.append(index)
        elif piece == ")":
            yield text_pieces[: opened.pop()] + text_pieces[index + 1 :]


def has_a_move(text_pieces):
    return any(piece[0] in "AB" for piece in takewhile("(".__ne__, text_pieces))


def check_anchors(before, after):
    """Where lines change places, each comment still follows the same moves, and is there once."""
    old, new = anchors(before), anchors(after)
    assert sorted(piece for piece in after if piece.startswith("{")) == sorted(old)
    for comment, (moves, opened) in old.items():
        if has_a_move(after) and not has_a_move(before) and not moves and not opened:
            # It stood among the side lines of a game that has now gained a move.
            is_first = before.index(comment) < [*before, "("].index("(")
            assert len(new[comment][0]) == (0 if is_first else 1)
        else:
            assert new[comment][0] == moves
            assert new[comment][1] in (opened, None)


@pytest.mark.parametrize("seed", range(8))
def test_every_comment_is_shown_and_stays_in_its_place_through_any_edit(seed):
    check_an_edit(seed)


@pytest.mark.slow
def test_the_same_in_many_more_trees():
    for seed in range(400):
        check_an_edit(seed)


def test_what_opens_a_side_line_goes_with_it_when_its_own_side_line_is_played_on():
    controller = studying("A1:RRR ({Zebra} A2:TTT ({Yak} A3:MMM))")
    controller.do(act.GoTo(1, (0, 0)))
    controller.do(act.PlayOn())
    assert " ".join(saved(controller)) == "{Yak} A3:MMM ( {Zebra} A2:TTT ) ( A1:RRR )"


def test_line_mode_shows_and_writes_comments_whole(run, tmp_path):
    path = tmp_path / "game.forog"
    path.write_text("Noël\nchez Odo\nA1:RRR ({Zebra\n  crossing} A2:TTT) {Odo} B1:SSSR", "utf-8")
    long = "word " * 300 + "end"
    status, out, _ = run("study", path, typed=f"undo\ncomment {long}\nundo\nside")
    assert (status, "“Zebra\n  crossing”" in out, "“Noël\nchez Odo”" in out) == (0, True, True)
    row = f"1. A1:RRR {{{long}}} ({{Zebra\n  crossing}} 1. A2:TTT) {{Odo}} B1:"
    assert row in path.read_text("utf-8")
    assert "Noël\nchez Odo\n" in run("show", path)[1]
    assert "{Zebra\n  crossing}" in run("show", path)[1]


def test_an_empty_comment_removes_the_moves_own_and_then_the_others():
    controller = studying("A1:RRR {a} {b} (A2:TTT) {c}")
    controller.do(act.Comment(""))
    assert saved(controller) == ["A1:RRR", "(", "A2:TTT", ")", "{c}"]
    controller.do(act.Comment(""))
    assert not controller.state.record.comments
