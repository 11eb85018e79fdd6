"""The dialog that sets up a game. It opens with the players and terms of the one on the board."""

from functools import partial
from itertools import permutations

from forog.engine.game import Game
from forog.engine.position import (
    COLOURS,
    HANDICAPS,
    POT_NAMES,
    POTS,
    RULE_SETS,
    SIDES,
    TRIO,
    Handicap,
    Side,
    Variants,
    setup_of,
    start,
)
from forog.flow.core.actions import Begin, Page
from forog.flow.referee import fair_play
from forog.records.format.record import LEVELS, LONGEST_NAME, Record, level_of
from forog.records.format.terms import AIDS, GUIDED
from forog.records.matches import new_terms, players
from forog.text import labels, narration
from forog.text.message import COMPUTER, Message
from forog.text.safety import harmless
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.clock_rows import ClockRows
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Button, Choice, Row

_USUAL_MATCHES = (1, 2, 3, 5, 7, 10)
_BLANK_LINE = "\xa0"  # It keeps the footnote's line, so that the panel does not jump.


class NewGameDialog(GameDialog):
    def prepare(self) -> None:
        state = self.controller.state
        last = Record(computer="B", level=1) if state.page is Page.FIRST_GAME else state.record
        setup = setup_of(last.game.start)
        self._last = last

        self._peoples_names = {side: _name_field(side, last, is_computer=False) for side in SIDES}
        # The computer has fields of its own, so that it does not take over a person's name.
        self._computers_names = {side: _name_field(side, last, is_computer=True) for side in SIDES}
        self._computer: Choice[Side | None] = Choice(
            COMPUTER, (None, "B", "A"), last.computer, _computers_side
        )
        self._level = Choice(labels.LEVEL, LEVELS, level_of(last), level_name)
        self._variants = Choice(labels.VARIANTS, RULE_SETS, setup.variants, _variants_name)
        matches = [None, *sorted({*_USUAL_MATCHES, last.match or 1})]
        self._match = Choice(labels.MATCH, matches, last.match, _match_name)
        self._keep_score = Choice(labels.SCORE_SO_FAR, (True, False), True, self._score_name)
        self._handicap = Choice(labels.HANDICAP, HANDICAPS, setup.handicap, self._handicap_name)
        self._clock = ClockRows(last.clock)
        self._aids = Choice(labels.AIDS, AIDS, last.aids, self._who)
        self._guide = Choice(labels.GUIDE, ("", *GUIDED), last.guide, self._who)
        self._first: Choice[Side] = Choice(labels.FIRST_TO_MOVE, SIDES, "A", self._side_name)
        self._colours = [_colour_choice(side, setup.colours) for side in SIDES]

        self._have_changed_seats = False
        self._shows_more = False
        self._fault = ""

    # What has been chosen

    def _name_field_of(self, side: Side) -> Field:
        is_computer = side == self._computer.value
        return self._computers_names[side] if is_computer else self._peoples_names[side]

    @property
    def _chosen(self) -> Record:
        """The game that the rows describe, with no score yet."""
        typed = {side: self._name_field_of(side).text.strip() for side in SIDES}
        computer = self._computer.value
        colours = "".join(choice.value for choice in self._colours)
        first = start(colours, self._first.value, self._variants.value, self._handicap.value)
        return Record(
            Game(first),
            names={side: name for side, name in typed.items() if name},
            computer=computer,
            level=self._level.value if computer else None,
            clock=self._clock.value,
            match=self._match.value,
            aids=self._aids.value,
            guide=self._guide.value,
        )

    @property
    def _score_so_far(self) -> tuple[float, float] | None:
        return new_terms.score_on_offer(self._last, self._chosen)

    @property
    def _new_game(self) -> Record:
        if self._keep_score.value:
            return new_terms.with_score_kept(self._last, self._chosen)
        return self._chosen

    def _let_the_terms_follow_the_players(self) -> None:
        have_changed = players.have_changed_seats(self._last, self._chosen)
        if have_changed == self._have_changed_seats:
            return
        self._have_changed_seats = have_changed
        across = new_terms.with_terms_across(self._chosen)
        self._handicap.value = setup_of(across.game.start).handicap
        self._first.value = across.game.start.turn
        self._clock.value = across.clock
        self._aids.value = across.aids
        self._guide.value = across.guide

    # How each choice is worded

    def _player_name(self, side: Side) -> str:
        field = self._name_field_of(side)
        return field.text.strip() or field.placeholder

    def _side_name(self, side: Side) -> str:
        return f"{side}, {self._player_name(side)}"

    def _score_name(self, is_kept: bool) -> str:
        if not is_kept:
            return labels.FRESH_SCORE()
        return labels.KEEP_SCORE(points=narration.score(self._score_so_far or ()))

    def _handicap_name(self, handicap: Handicap | None) -> str:
        if not handicap:
            return labels.NO_HANDICAP()
        return labels.MARBLES_FOR(count=handicap.marbles, name=self._player_name(handicap.side))

    def _who(self, choice: str) -> str:
        """Word the choice of a side, of both, or of nobody."""
        for side in SIDES:
            if choice == side:
                return self._side_name(side)
        return labels.BOTH_PLAYERS() if choice == "both" else labels.NOBODY()

    # The dialog

    def heading(self) -> str:
        return labels.NEW_GAME()

    def rows(self) -> list[Row]:
        rows: list[Row] = [self._name_field_of("A"), self._name_field_of("B"), self._computer]
        if self._computer.value:
            rows.append(self._level)
        rows += [self._variants, self._match]
        if self._score_so_far:
            rows.append(self._keep_score)
        rows += [self._handicap, self._clock.preset, self._aids, self._guide]
        if self._shows_more:
            rows += [self._first, *self._colours, self._clock.other_side, self._clock.typed]
        else:
            rows.append(Button(labels.MORE_CHOICES(), self._show_more))
        return [*rows, Button(labels.START(), self._start)]

    def footnote(self) -> str:
        """Say why the game cannot start, or else what the row under the cursor means."""
        meaning = self._meaning_of(self.current)
        return self._fault or (meaning() if meaning else _BLANK_LINE)

    def _meaning_of(self, row: Row) -> Message | None:
        if row is self._variants and any(self._variants.value):
            return labels.WOOD_MEANS if self._variants.value.wood else labels.LIMIT_MEANS
        meanings = (
            (self._match, labels.MATCH_MEANS),
            (self._handicap, labels.HANDICAP_MEANS),
            (self._clock.preset, labels.CLOCK_MEANS),
            (self._clock.typed, labels.TYPED_CLOCK_MEANS),
            (self._aids, labels.AIDS_MEANS),
            (self._guide, labels.GUIDE_MEANS),
        )
        for explained_row, meaning in meanings:
            if row is explained_row:
                return meaning
        return None

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("← →", labels.CHANGE()),
            KeyHint("↑ ↓", labels.MOVE()),
            KeyHint(labels.ENTER_KEY(), labels.START(), "enter"),
            KeyHint(labels.ESCAPE_KEY(), labels.CANCEL(), "escape"),
        ]

    def press(self, key: str) -> None:
        self._fault = ""
        if key == "enter" and not isinstance(self.current, Button):
            self._start()
        else:
            super().press(key)
            self._let_the_terms_follow_the_players()

    def paste(self, text: str) -> None:
        super().paste(text)
        self._let_the_terms_follow_the_players()

    def _show_more(self) -> None:
        self._shows_more = True
        self._first.value = new_terms.side_due_to_start(self._last, self._new_game)

    def _start(self) -> None:
        if not self._shows_more:
            self._first.value = new_terms.side_due_to_start(self._last, self._new_game)
        record = self._new_game
        if why := self._clock.fault or fair_play.why_no_guide(record):
            self._fault = why()
            self.redraw()
        else:
            self.give_back(Begin(record))


def level_name(level: int) -> str:
    return f"{level}, {labels.LEVEL_NAMES[level - 1]()}"


def _computers_side(side: Side | None) -> str:
    return labels.PLAYS(side=side) if side else labels.TWO_PLAYERS()


def _variants_name(variants: Variants) -> str:
    return narration.variants(variants) or labels.NONE()


def _match_name(points: int | None) -> str:
    return narration.FIRST_TO(count=points) if points else labels.OPEN_RUN()


def _name_field(side: Side, last: Record, is_computer: bool) -> Field:
    was_computer = side == last.computer
    name = last.names.get(side, "") if is_computer == was_computer else ""
    placeholder = COMPUTER() if is_computer else narration.PLAYER(side=side)
    return Field(labels.NAME_OF(side=side), name, placeholder, LONGEST_NAME, clean=harmless)


def _colour_choice(side: Side, last_colours: str) -> Choice[str]:
    """Make the row that says which of a side's colours starts in which of its pots."""

    def describe(colours: str) -> str:
        pots = zip(POTS[side], colours, strict=True)
        return " ".join(f"{POT_NAMES[pot]}:{colour * TRIO}" for pot, colour in pots)

    orders = ["".join(order) for order in permutations(COLOURS[side])]
    chosen = "".join(last_colours[pot] for pot in POTS[side])
    return Choice(partial(labels.POTS_OF, side=side), orders, chosen, describe)
