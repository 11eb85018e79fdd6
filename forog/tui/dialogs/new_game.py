"""The dialog that sets up a game. It opens with the players and terms of the one on the board."""

from forog.flow.core.actions import Begin
from forog.flow.referee import fair_play
from forog.records.format.record import Record
from forog.records.matches import match, new_terms, players
from forog.text import labels, narration
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.player_rows import PlayerRows
from forog.tui.dialogs.term_rows import TermRows
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Button, Choice, Row


class NewGameDialog(GameDialog):
    """Only "More choices" changes its height, so that Start stays under the pointer."""

    footnote_height = 2

    def prepare(self) -> None:
        self._last = self.controller.state.record
        self._players = PlayerRows(self._last)
        self._terms = TermRows(self._last, self._players.name_of)
        self._keep_score = Choice(labels.SCORE_SO_FAR, (True, False), True, self._score_name)
        self._no_score = Choice(labels.SCORE_SO_FAR, (False,), False, self._score_name)
        self._had_a_score = bool(self._score_so_far)
        self._have_changed_seats = False
        self._has_chosen_who_starts = False
        self._shows_more = False
        self._fault = ""
        self._let_the_terms_follow_the_players()

    # What has been chosen

    @property
    def _chosen(self) -> Record:
        """The game that the rows describe, with no score yet."""
        return self._terms.applied_to(self._players.seated_in(match.same_terms(self._last)))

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
        if have_changed != self._have_changed_seats:
            self._have_changed_seats = have_changed
            self._terms.take_sides_from(new_terms.with_terms_across(self._chosen))
        if not self._has_chosen_who_starts:
            self._terms.first.value = new_terms.side_due_to_start(self._last, self._new_game)

    # What is shown

    def heading(self) -> str:
        return labels.NEW_GAME()

    def rows(self) -> list[Row]:
        rows = [*self._players.rows(), *self._terms.in_force]
        if self._had_a_score:
            rows.append(self._keep_score if self._score_so_far else self._no_score)
        if self._shows_more:
            rows.append(self._players.computers_side if self._players.computer else Row())
            rows += self._terms.others
        else:
            rows += [Row(), Button(labels.MORE_CHOICES(), self._show_more)]
        return [*rows, Button(labels.START(), self._start)]

    def _score_name(self, is_kept: bool) -> str:
        if not is_kept:
            return labels.FRESH_SCORE()
        return labels.KEEP_SCORE(points=narration.score(self._score_so_far or ()))

    def footnote(self) -> str:
        return self._fault or super().footnote()

    def key_hints(self) -> list[KeyHint]:
        move = KeyHint("↑ ↓", labels.MOVE())
        cancel = KeyHint(labels.ESCAPE_KEY(), labels.CANCEL(), "escape")
        if isinstance(self.current, Button):
            return [move, KeyHint(labels.ENTER_KEY(), labels.CHOOSE(), "enter"), cancel]
        does = labels.NEXT if self._is_between_two_names else labels.START
        enter = KeyHint(labels.ENTER_KEY(), does(), "enter")
        change = [] if isinstance(self.current, Field) else [KeyHint("← →", labels.CHANGE())]
        return [*change, move, enter, cancel]

    @property
    def _is_between_two_names(self) -> bool:
        """Whether Enter would begin a game in which only one of two people has a name."""
        return self.current is self._players.first_name and self._players.lacks_the_second_name

    # Input

    @property
    def typing(self) -> bool:
        return super().typing or self.current is self._players.opponent

    def press(self, key: str) -> None:
        self._fault = ""
        if key == "enter" and self._is_between_two_names:
            key = "down"
        if key == "enter" and not isinstance(self.current, Button):
            self._start()
            return
        if len(key) == 1 and key != " ":
            self._go_from_the_opponent_to_the_name()
        first = self._terms.first.value
        super().press(key)
        self._has_chosen_who_starts |= self._terms.first.value != first
        self._let_the_terms_follow_the_players()

    def paste(self, text: str) -> None:
        self._go_from_the_opponent_to_the_name()
        super().paste(text)
        self._let_the_terms_follow_the_players()

    def _go_from_the_opponent_to_the_name(self) -> None:
        if self.current is self._players.opponent:
            self.cursor = self.usable.index(self._players.first_name)

    def _show_more(self) -> None:
        self._shows_more = True

    def _start(self) -> None:
        record = self._new_game
        if why := self._terms.clock.fault or fair_play.why_no_guide(record):
            self._fault = why()
            self.redraw()
        else:
            self.give_back(Begin(record))
