"""Committing moves: one at a time for each table, and on disk before anything is said."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from discord.utils import utcnow

from bot.delivery.delivery import CommittedMove, Delivery
from bot.moves import notes, pings
from bot.moves.rate_limit import RateLimit
from bot.render.compose import RenderedMove, compose
from bot.settings import Settings
from bot.story.editor import Editor
from data import timers
from data.outbox import Destination, OutboxItem
from data.records import TableRecord
from data.saving import Entry
from data.store import Store
from engine import play
from engine.base.errors import RuleError
from engine.model.moves import Move
from engine.model.places import NO_THREAD, Place
from engine.model.table import NOBODY
from engine.stand_ins import playing
from engine.story.scenes import LoseThread

log = logging.getLogger(__name__)

_GRACE = 3
"""Seconds that a stopping bot gives the moves under way."""
_AT_ONCE = 64
"""The most moves between loading and committing. The rest of a burst waits, and takes little memory."""

Chooser = Callable[[TableRecord], tuple[int, Move] | None]
"""Looks at a table, and picks a seat and its move, if there is one to make."""


class MoveRunner:
    """What every move shares: the tables' locks, the limits, and the commit.

    A move that a person makes comes through `bot.moves.submit`, and any other through `play_unattended`.
    """

    def __init__(self, store: Store, delivery: Delivery, settings: Settings) -> None:
        self.store = store
        self.delivery = delivery
        self.wake_scheduler: Callable[[float], None] = lambda _at: None
        """Asks the scheduler to look, by this Unix time, at what is due. The scheduler sets it."""
        delivery.thread_deleted = self.lose_thread
        self.settings = settings
        self._rate_limit = RateLimit(settings.rate_limit, "move")
        self._look_limit = RateLimit(settings.rate_limit, "look-up", "recaps and your inbox")
        self._costly_limit = RateLimit(
            settings.read_limit if settings.rate_limit else 0,
            "large request",
            "books, transcripts, exports, imports and new tables",
        )
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._capacity = asyncio.Semaphore(_AT_ONCE)
        self.decoding = asyncio.Semaphore(2)
        """Held while an uploaded picture is in memory, since a large one takes a few hundred MiB."""
        self._under_way: set[asyncio.Future[None]] = set()
        self._stopping = False

    async def stop(self) -> None:
        """Take no more moves, and give those under way a moment to be answered."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=_GRACE)

    def count_move(self, user: int) -> None:
        self._rate_limit.count(user, utcnow())

    def count_look(self, user: int) -> None:
        """Count a request that searches the log, draws a picture or loads several tables."""
        self._look_limit.count(user, utcnow())

    def count_costly(self, user: int) -> None:
        """Count a request that reads or writes a whole table, or moves at many."""
        self._costly_limit.count(user, utcnow())

    @contextmanager
    def admit(self, user: int) -> Iterator[None]:
        """Let a person's move in, unless they are moving too fast or the bot is stopping."""
        self.count_move(user)
        if self._stopping:
            raise RuleError(
                "The bot is being stopped or restarted, so that did not count. Try again in a minute."
            )
        done = asyncio.get_running_loop().create_future()
        self._under_way.add(done)
        try:
            yield
        finally:
            self._under_way.remove(done)
            done.set_result(None)

    def lock(self, key: int) -> asyncio.Lock:
        """The lock of a table, or of a channel that is getting one. Its holder never waits for Discord."""
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def moving(self, table_id: int) -> AsyncIterator[None]:
        """Hold a table from loading it until its move is committed."""
        async with self.lock(table_id), self._capacity:
            yield

    async def play_unattended(self, table_id: int, choose: Chooser, thread: int = NO_THREAD) -> bool:
        """Make a move that needs no reply, such as a deadline's. Return whether there was one to make."""
        async with self.moving(table_id):
            before = await self.store.tables.load(table_id)
            if before is None or (chosen := choose(before)) is None:
                return False
            seat, move = chosen
            outcome = await asyncio.to_thread(
                play.apply,
                before.table,
                seat,
                move,
                utcnow(),
                thread=thread,
                private=before.table.threads[thread].private,
            )
            after = before.with_table(outcome.table)
            committed = await self.commit(before, after, compose(outcome, seat))
        await self.delivery.send(committed)
        return True

    async def play_stand_in(self, table_id: int, now: float) -> None:
        """Make one move for a stand-in, if it is time for that."""
        async with self.moving(table_id):
            is_due = await self.store.timers.stand_in_is_due(table_id, now)
            if not (is_due and (before := await self.store.tables.load(table_id))):
                return
            if (played := await asyncio.to_thread(playing.play_next, before.table, utcnow())) is None:
                await self.store.timers.rest_stand_in(table_id)
                return
            seat, outcome = played
            committed = await self.commit(before, before.with_table(outcome.table), compose(outcome, seat))
        await self.delivery.send(committed)

    async def lose_thread(self, table_id: int, thread: int) -> None:
        def losing(record: TableRecord) -> tuple[int, Move] | None:
            return None if record.table.threads[thread].gone else (NOBODY, LoseThread(thread=thread))

        await self.play_unattended(table_id, losing)

    async def commit(
        self,
        before: TableRecord | None,
        after: TableRecord,
        move: RenderedMove,
        interaction: int | None = None,
    ) -> CommittedMove:
        """Store a move in one transaction with all that must be said of it, and return that to be sent."""
        now = after.table.now
        called = [prompt.player for prompt in after.view().prompts if prompt.fresh and prompt.pings]
        told = [seat for section in move.sections for seat in section.pings]
        routed = pings.route(after, (seat for seat in [*told, *called] if seat != move.mover), now)
        editor = await Editor.load(self.store.posts, after, move)
        editor.add_move(move, routed.in_channel)
        posts = editor.changes()
        entry = Entry(
            seat=move.seat,
            interaction=interaction,
            public=move.public,
            secrets=move.secrets,
            outcome=move.outcome,
            posts=posts,
            items=[*posts.items, *notes.items(after, move), *routed.dms, *_changed_hands(before, after)],
            held=routed.held,
        )
        await self.store.tables.save(before, after, entry)
        log.info("Table %d, move %d, by seat %d", after.id, after.table.move, move.seat)
        self.wake_scheduler(timers.board_time(now.timestamp()))  # It then finds any new deadline too.
        if playing.may_move(after.table):
            self.wake_scheduler(now.timestamp() + timers.STAND_IN_DELAY)
        threads = (one.thread for one in move.sections if not one.is_empty)
        readable = (one for one in threads if after.table.may_read(move.seat, Place(thread=one)))
        posted_in = next(map(after.channel_for, readable), None)
        return CommittedMove(after, move.seat, entry.items, move.result, move.secret, posted_in)


def _changed_hands(before: TableRecord | None, after: TableRecord) -> Iterator[OutboxItem]:
    for seat in after.people:
        held, holds = before.table.held_by(seat) if before else set(), after.table.held_by(seat)
        if held != holds:
            yield OutboxItem(Destination(after.id, seat), "played" if holds < held else "dealt")
