"""A table as it is stored, with what ties it to Discord."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from data.people import Person
from data.timers import Timer, after_move
from engine.base.names import Player
from engine.base.text import looks_blank, spelling
from engine.model.places import Place
from engine.model.table import NOBODY, AnyTable
from engine.play.views import AnyView, view_for, view_in
from engine.rules import covers


class Home(NamedTuple):
    """The channel, thread or forum post in which a table is played."""

    guild: int
    channel: int
    place: str
    """Its name and its server's, for DMs."""

    @property
    def link(self) -> str:
        return self.link_to(self.channel)

    def link_to(self, thread: int) -> str:
        return f"https://discord.com/channels/{self.guild}/{thread or self.channel}"


@dataclass(frozen=True)
class TableRecord:
    """A table's state, with where it is played and who sits in each seat."""

    id: int
    home: Home
    table: AnyTable
    people: Mapping[int, Person]
    timers: Mapping[int, Timer]
    """By the id of their prompt."""
    delivery_problem: str | None = None
    """Why posts cannot reach the home, while they cannot."""
    board: int | None = None
    """The id of the board's message."""
    in_lull: bool = False
    """Whether nobody has posted since the GM was told of a silence."""

    def __post_init__(self) -> None:
        self.table.introduce(
            {seat: Player(self.name_of(seat), one.user) for seat, one in self.people.items()}
        )

    @classmethod
    def new(cls, table: AnyTable, home: Home, host: Person) -> Self:
        """Its id is random, so that no button from another database can reach it."""
        return cls(secrets.randbits(48) + 1, home, table, {host.seat: host}, after_move(table, {}, table))

    def with_table(self, table: AnyTable) -> Self:
        """The record after a move that left the table so."""
        return replace(self, table=table, timers=after_move(self.table, self.timers, table))

    def view(self, seat: int = NOBODY, playing: int | None = None) -> AnyView:
        """A seat's own view or, if it covers for the seat that it is `playing`, the view for that."""
        return view_for(self.table, seat, self._deadlines, covers.find(self.table, seat, playing))

    def view_in(self, thread: int) -> AnyView:
        return view_in(self.table, thread, self._deadlines)

    @property
    def _deadlines(self) -> dict[int, float | None]:
        return {prompt: timer.due for prompt, timer in self.timers.items()}

    def channel_for(self, thread: int) -> int | None:
        """Where a post for a thread goes. That is the home if the thread is gone, unless it was private."""
        place = self.table.threads.reachable(Place(thread=thread))
        return None if place.is_hidden else place.thread or self.home.channel

    def name_of(self, seat: int) -> str:
        return self._names.get(seat, "someone" if seat else "the timer")

    @cached_property
    def _names(self) -> dict[int, str]:
        """Each person's name, with their seat's number if the name alone would not say who they are."""
        names = {seat: "Player" if looks_blank(one.name) else one.name for seat, one in self.people.items()}
        players = [seat for seat in self.table.stand_in_seats if seat != self.table.gm]
        for number, seat in enumerate(players, start=1):
            names[seat] = f"Stand-in {number}" if players[1:] else "The stand-in"
        if self.table.gm in self.table.stand_in_seats:
            names[self.table.director] = f"The {self.table.gm_title}"
        uses = Counter(map(spelling, names.values()))
        return {
            seat: f"{name} (seat {seat})" if uses[spelling(name)] > 1 else name
            for seat, name in names.items()
        }

    def seat_of(self, user: int) -> int | None:
        """The seat that someone has here, or once had."""
        return next((person.seat for person in self.people.values() if person.user == user), None)
