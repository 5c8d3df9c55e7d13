"""The one path that every move takes: lock, load, apply, commit, and only then speak."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import datetime
from typing import Protocol
from weakref import WeakValueDictionary

import discord
from discord.utils import maybe_coroutine, utcnow

from bot.courier import Courier, letter_of
from bot.rate_limit import RateLimit
from bot.render import panels
from bot.render.compose import compose
from bot.render.messages import messages
from bot.render.post import Post
from bot.visit import Visit
from data.errors import UnreadableTableError
from data.outbox import Lane, Letter
from data.people import Person
from data.store import Store
from data.tables import Entry, Stored
from engine import play
from engine.errors import RuleError
from engine.moves import Move, Reopen, Withdraw
from engine.play import Outcome
from engine.views import AnyView, view_for

log = logging.getLogger(__name__)

Intent = Move | Callable[[Visit], Move | Awaitable[Move]]
"""A move, or a way to build it once the table is loaded and people's seats are known."""


class Opener(Protocol):
    def __call__(self, *, seed: str, now: datetime) -> Outcome: ...


class Dealer:
    def __init__(self, store: Store, courier: Courier, rate_limit: RateLimit) -> None:
        self.store = store
        self.courier = courier
        self._rate_limit = rate_limit
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def visit(self, interaction: discord.Interaction) -> Visit:
        return Visit(interaction, self.store)

    async def show(self, interaction: discord.Interaction, render: Callable[[AnyView], Post]) -> None:
        """Show someone something from their own view, privately."""
        async with self.visit(interaction) as visit:
            await visit.tell(render(await visit.view()))

    async def play(self, interaction: discord.Interaction, intent: Intent) -> None:
        async with self.visit(interaction) as visit:
            await self.deal(visit, intent)

    async def deal(self, visit: Visit, intent: Intent) -> None:
        visit.unsaved = intent.text if isinstance(intent, Move) else None
        async with self._dealing(visit) as letters, self.lock(await visit.locate()):
            await self._apply(visit, intent, letters)

    async def open(self, visit: Visit, make: Opener) -> None:
        interaction = visit.interaction
        async with self._dealing(visit) as letters, self.lock(visit.here.channel):
            if await self.store.tables.has_applied(interaction.id):
                return
            await self._require_vacant(visit, "Sit down with /table join, or open yours in a thread.")
            outcome = make(seed=secrets.token_hex(32), now=utcnow())
            host = Person(outcome.table.host, interaction.user.id, visit.name)
            opened = Stored(secrets.randbits(48) + 1, visit.here, outcome.table, {host.seat: host})
            await self._commit(None, opened, host.seat, outcome, letters, interaction.id)
            visit.note_counted(opened)

    async def reopen(self, visit: Visit) -> None:
        """Reopen the visit's table, which makes the visit's channel its home."""

        def move(visit: Visit) -> Move:
            moving = visit.stored is not None and visit.stored.home.channel != visit.here.channel
            return Reopen(moving=moving, moderator=visit.moderator and not moving)

        async with (
            self._dealing(visit) as letters,
            self.lock(visit.here.channel),
            self.lock(await visit.locate()),
        ):
            await self._require_vacant(
                visit, "To bring back another, use the table option in a free channel."
            )
            await self._apply(visit, move, letters, rehome=True)

    async def forget(self, table_id: int, user: int) -> None:
        """Give up someone's seat, and then unlink it from them."""
        with self.courier.holding() as letters:
            async with self.lock(table_id):
                if (seat := await self.store.tables.seat_at(table_id, user)) is None:
                    return
                with suppress(UnreadableTableError):  # Damage is no reason to keep a person's data.
                    before = await self.store.tables.load(table_id)
                    if before and seat in before.table.seats:
                        outcome = play.apply(before.table, seat, Withdraw(), utcnow())
                        await self._commit(
                            before, replace(before, table=outcome.table), seat, outcome, letters
                        )
                await self.store.people.forget(Lane(table_id, seat))

    @asynccontextmanager
    async def _dealing(self, visit: Visit) -> AsyncIterator[list[Letter]]:
        """Collect a move's letters, and say them afterwards. Enter it before any lock, so it ends last."""
        self._rate_limit.count(visit.interaction.user.id, utcnow())
        with self.courier.holding() as letters:
            yield letters
            await self._speak(visit, letters)

    def lock(self, key: int) -> asyncio.Lock:
        """The lock of a table, or of a channel that is getting one. It lasts as long as it is in use."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def _require_vacant(self, visit: Visit, advice: str) -> None:
        if await self.store.tables.is_taken(visit.here.channel):
            raise RuleError(f"A table is already open here. {advice}")

    async def _apply(
        self, visit: Visit, intent: Intent, letters: list[Letter], *, rehome: bool = False
    ) -> None:
        before = await visit.load()
        if await self.store.tables.has_applied(visit.interaction.id):
            return
        seat = visit.seat or before.table.seats_made + 1
        move = intent if isinstance(intent, Move) else await maybe_coroutine(intent, visit)
        outcome = play.apply(before.table, seat, move, utcnow())
        people = dict(before.people)
        if seat in people:
            people[seat] = replace(people[seat], name=visit.name)
        else:  # A newcomer, or a moderator, who gets a seat's number so that the log can name them.
            people[seat] = Person(seat, visit.interaction.user.id, visit.name)
        home = visit.here if rehome or visit.here.channel == before.home.channel else before.home
        after = replace(before, home=home, table=outcome.table, people=people)
        await self._commit(before, after, seat, outcome, letters, visit.interaction.id)
        visit.note_counted(after)
        visit.secret = move.secret

    async def _commit(
        self,
        before: Stored | None,
        after: Stored,
        seat: int,
        outcome: Outcome,
        letters: list[Letter],
        interaction: int | None = None,
    ) -> None:
        told = compose(outcome, seat)
        made = [letter_of(Lane(after.id, reader), post, seat) for reader, post in told.posts.items()]
        made += _hand_letters(before, after)
        letters += made
        entry = Entry(
            seat,
            interaction,
            told.text,
            told.narration,
            told.speaker,
            outcome.records,
            made,
            outcome.undone,
            outcome.amended,
        )
        await self.store.tables.save(before, after, entry)
        log.debug("Table %d, move %d, by seat %d", after.id, after.table.move, seat)

    async def _speak(self, visit: Visit, letters: list[Letter]) -> None:
        """Say what the reply can carry. Whatever is still in the outbox afterwards is the courier's."""
        stored = visit.stored
        if stored is None or not letters:
            return
        public = letters[0]
        pages = messages(Post.model_validate_json(public.body), stored)
        at_home = visit.here.channel == stored.home.channel
        if visit.secret and at_home and len(letters) > 1:
            pass  # Its private note, below, is the reply.
        elif not (at_home and not (visit.from_panel or visit.secret) and await visit.announce(pages[0])):
            receipt = Post(
                lines=[f"Done: Move {stored.table.move}, in <#{stored.home.channel}>."], plain=True
            )
            await visit.tell(receipt, replacing=True)
        elif len(pages) > 1:
            await self.store.outbox.note_sent(public, 1)
        else:
            await self.store.outbox.clear(public)

        dms = visit.person.dms
        mine = [letter for letter in letters if letter.lane == visit.lane]
        if dms == "closed":  # Earlier notes could not be sent either.
            mine = await self.store.outbox.pending(visit.lane)
        for letter in mine:
            if letter.kind == "post":
                await visit.tell(Post.model_validate_json(letter.body))
                await self.store.outbox.clear(letter)
            elif letter.kind == "dealt" and dms != "on":
                await visit.tell(panels.cards(view_for(stored.table, visit.seat)))


def _hand_letters(before: Stored | None, after: Stored) -> Iterator[Letter]:
    for seat in after.people:
        held, holds = set(before.table.hand(seat) if before else ()), set(after.table.hand(seat))
        if held != holds:
            yield Letter(Lane(after.id, seat), "dealt" if holds - held else "played")
