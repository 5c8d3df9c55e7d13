"""Sending what is in the outbox: as an interaction's reply where it can be, and otherwise to a channel."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord

from bot.delivery import boards, errors, hands
from bot.delivery.edits import Edits
from bot.delivery.posts import item_for, post_in
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.delivery.workers import Workers
from bot.messages.markup import GAP, italic
from bot.messages.post import Post
from bot.render import prompts
from bot.screens import help_pages, notices, panels
from data.errors import UnreadableTableError
from data.outbox import Destination, OutboxItem
from data.records import TableRecord
from data.store import Store

log = logging.getLogger(__name__)

_IN_ORDER = {"new", "edit", "refresh", "post"}
"""The kinds of outbox item that are sent one by one, in order. Hands and boards are merged."""


class CommittedMove(NamedTuple):
    """A move that is on disk, and what must be said of it."""

    record: TableRecord
    seat: int
    items: Sequence[OutboxItem]
    result: str
    """Its result, for a private reply."""
    secret: bool
    """Whether the reply must be private."""
    posted_in: int | None
    """The channel of its post, if it has one that its maker may read."""


class Delivery:
    """Sends every post, hand and board, and records the id of each message.

    The outbox says what is left to send. Each destination has a lock, and whoever sends a post holds that
    lock from reading the outbox until the post is cleared from it. So a reply and a worker never both send
    the same post, and posts keep their order.
    """

    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._workers = Workers(self._send_pending)
        self._boards = Workers(partial(boards.redraw, client, store))
        """Apart from the rest, since Discord can make the edit of an old message wait."""
        self._edits = Edits(client, store)
        self._erasers = Workers(self._edits.faces.erase_dropped)
        self._sender = Sender(client, store, self._edits, self._note)
        self.thread_deleted: Callable[[int, int], Awaitable[None]] | None = None
        """Told the ids of a table and of a thread that is found to be gone. The move runner sets it."""
        self._locks: WeakValueDictionary[Destination, asyncio.Lock] = WeakValueDictionary()

    async def resume(self) -> None:
        """Pick up whatever the last run left undelivered."""
        for destination in await self._store.outbox.destinations():
            self.wake(destination)

    async def stop(self) -> None:
        await self._workers.stop()
        await self._boards.stop()
        await self._erasers.stop()
        await self._edits.faces.stop()

    async def erase_dropped_portraits(self) -> None:
        """Have Discord's copy of each portrait that is gone from the store deleted, in the background."""
        for table in await self._store.pictures.tables_with_dropped():
            self._erasers.wake(Destination(table, None))

    def wake(self, destination: Destination) -> None:
        """Have whatever is in the outbox for this destination sent, in the background."""
        self._workers.wake(destination)

    async def send(self, move: CommittedMove, reply: Reply | None = None) -> None:
        """Answer the move's interaction, if it has one, and leave the rest to the workers."""
        unfinished = dict.fromkeys(item.destination for item in move.items)
        home = Destination(move.record.id, None)
        try:
            if reply:
                if home in unfinished:
                    if not await self._reply_in_public(move, reply):
                        self.wake(home)
                    del unfinished[home]
                await self._reply_in_private(move, reply)
        finally:
            for destination in unfinished:
                self.wake(destination)

    async def home_deleted(self, record: TableRecord) -> None:
        await self._tell_host(record, notices.DELETED)

    async def hand_over_notes(self, destination: Destination, reply: Reply) -> int:
        """Answer with the notes that closed DMs have kept from someone. Return how many there were."""
        async with self._lock(destination):
            notes = [item for item in await self._store.outbox.pending(destination) if item.kind == "post"]
            for item in notes:
                await reply.tell(post_in(item))
                await self._store.outbox.clear(item)
        return len(notes)

    def _lock(self, destination: Destination) -> asyncio.Lock:
        return self._locks.setdefault(destination, asyncio.Lock())

    # By the interaction

    async def _reply_in_public(self, move: CommittedMove, reply: Reply) -> bool:
        """Let the reply carry one of the move's posts, if it can. Return whether the home needs no more."""
        record, home = move.record, Destination(move.record.id, None)
        if reply.from_panel or reply.interaction.guild_id is None:
            return False
        pressed = reply.interaction.message and await self._store.posts.shown_in(reply.interaction.message.id)
        async with self._lock(home):
            pending = await self._store.outbox.pending(home)
            here = [
                item for item in pending if record.channel_for(item.thread) == reply.interaction.channel_id
            ]
            own = [item for item in here if item.id in {one.id for one in move.items}]
            if edit := next((item for item in own if item.body == pressed), None):
                carried = await self._edits.edit_by_reply(reply, record, edit)
            elif move.secret or not (new := next((item for item in own if item.kind == "new"), None)):
                carried = False
            else:
                # Earlier posts go first, unless they are stuck: a reply works where the bot may not post.
                first = next(item for item in here if item.kind in {"new", "post"})
                in_order = first is new or not self._workers.is_busy(home)
                carried = in_order and await self._edits.post_by_reply(reply, record, new)
        return carried and len(pending) == 1

    async def _reply_in_private(self, move: CommittedMove, reply: Reply) -> None:
        """Give the mover a receipt if they have had no reply, their notes, and a hand that no DM brings."""
        record, own = move.record, Destination(move.record.id, move.seat)
        dms, kinds = (
            record.people[move.seat].dms,
            {item.kind for item in move.items if item.destination == own},
        )
        if not move.secret:  # Otherwise a note is the reply, if there is one.
            await _ensure_reply(move, reply)
        if "post" in kinds or dms == "closed":
            fresh = {item.id for item in move.items}
            async with self._lock(own):
                for item in await self._store.outbox.pending(own):
                    if item.kind == "post" and (item.id in fresh or dms == "closed"):
                        is_reply = move.secret and item.id in fresh
                        note = _with_moves(post_in(item), move, reply) if is_reply else post_in(item)
                        await reply.tell(note, replacing=is_reply)
                        await self._store.outbox.clear(item)
        await _ensure_reply(move, reply)
        if "dealt" in kinds and dms != "on":
            await reply.tell(panels.cards(record.view(move.seat)))

    # By the workers

    async def _send_pending(self, destination: Destination) -> None:
        """A failure that may pass is raised, for the worker to try again."""
        pending = await self._store.outbox.pending(destination)
        items = [item for item in pending if item.kind != "board"]
        if items != pending:
            self._boards.wake(destination)
        try:
            record = await self._store.tables.load(destination.table) if items else None
        except UnreadableTableError:
            log.exception("Table %d's messages are kept until it can be read", destination.table)
            return
        try:
            if record and destination.seat is None:
                await self._send_to_home(record, items)
            elif record:
                await self._send_to_dms(record, items)
        except discord.HTTPException as error:
            if record is None or not errors.will_last(error):
                raise
            await self._report_unreachable(record, destination, error)

    async def _send_to_home(self, record: TableRecord, items: Sequence[OutboxItem]) -> None:
        home = self._client.get_partial_messageable(record.home.channel, guild_id=record.home.guild)
        await boards.reopen_thread(self._client, home.id)
        if any(item.kind in _IN_ORDER for item in items):
            for thread in dict.fromkeys(item.thread for item in items if item.thread):
                await boards.reopen_thread(self._client, thread)
            refused = await self._send_posts(home, record, items)
            await self._report_threads(record, refused)
        for item in items:
            if item.kind == "old board":
                await boards.take_down(self._client, *map(int, item.body.split()))
                await self._store.outbox.clear(item)

    async def _send_to_dms(self, record: TableRecord, items: Sequence[OutboxItem]) -> None:
        person = record.people.get(items[0].destination.seat or 0)
        if person is None:  # They have asked to be forgotten.
            await self._store.outbox.clear(*items)
            return
        changes = [item for item in items if item.kind != "post"]
        if changes and person.dms == "on":
            await hands.show(self._client, self._store.people, record, person, changes)
        await self._store.outbox.clear(*changes)
        # With DMs closed a note stays in the outbox, and comes with the reply to the player's next move.
        if len(changes) < len(items) and person.dms != "closed":
            await self._send_posts(await hands.dm_channel(self._client, person), record, items)

    async def _send_posts(
        self, channel: discord.PartialMessageable, record: TableRecord, items: Sequence[OutboxItem]
    ) -> dict[int, discord.HTTPException]:
        """Send the posts among these items that no reply has carried meanwhile.

        A thread that cannot be reached holds up only its own. Each such is returned, with Discord's refusal.
        """
        destination, wanted = items[0].destination, {item.id for item in items if item.kind in _IN_ORDER}
        async with self._lock(destination):
            pending = await self._store.outbox.pending(destination)
            return await self._sender.send_all(channel, record, [one for one in pending if one.id in wanted])

    async def _report_threads(self, record: TableRecord, refused: dict[int, discord.HTTPException]) -> None:
        problem = None
        for thread, error in refused.items():
            if isinstance(error, discord.NotFound) and self.thread_deleted:
                await self.thread_deleted(record.id, thread)
                self.wake(Destination(record.id, None))
            else:
                problem = problem or notices.thread_closed(thread)
        if problem:
            await self._tell_host(record, problem)
        elif record.delivery_problem:
            await self._store.tables.set_delivery_problem(record.id, None)

    async def _report_unreachable(
        self, record: TableRecord, destination: Destination, error: discord.HTTPException
    ) -> None:
        where = f"seat {destination.seat}" if destination.seat else "home"
        log.info("Table %d cannot reach %s: %s", record.id, where, error)
        if destination.seat is None:
            await self._tell_host(record, _problem_at_home(error))
        else:
            notice = item_for(Destination(record.id, None), notices.dms_closed(destination.seat))
            await self._store.people.set_dms(destination, "closed", notice)
            self.wake(notice.destination)
            self.wake(destination)

    async def _note(self, destination: Destination, post: Post) -> None:
        note = item_for(destination, post)
        await self._store.outbox.add(note)
        self.wake(note.destination)

    async def _tell_host(self, record: TableRecord, problem: str) -> None:
        """Tell them once. The posts are kept, and tried again after the table's next move."""
        if record.delivery_problem != problem:
            notice = item_for(Destination(record.id, record.table.host), Post(lines=[problem]))
            await self._store.tables.set_delivery_problem(record.id, problem, notice)
            self.wake(notice.destination)


def _problem_at_home(error: discord.HTTPException) -> str:
    if not errors.is_unreachable(error):
        return notices.refused(errors.cause(error))
    return notices.DELETED if isinstance(error, discord.NotFound) else notices.FORBIDDEN


async def _ensure_reply(move: CommittedMove, reply: Reply) -> None:
    """Give a private receipt, with the move's result."""
    if reply.answered:
        return
    record = move.record
    receipt = Post(
        lines=move.result.splitlines() or ["Posted." if move.posted_in else "Done."],
        footer=f"Move {record.table.move}",
    )
    if move.posted_in not in {None, reply.interaction.channel_id}:
        receipt.add(italic(f"It is posted in <#{move.posted_in}>."))
    await reply.tell(_with_moves(receipt, move, reply), replacing=True)


def _with_moves(post: Post, move: CommittedMove, reply: Reply) -> Post:
    """Add what the move has just asked of its maker. What takes a panel's place is a whole panel too."""
    table, view = move.record.table, move.record.view(move.seat, reply.playing)
    if not reply.from_panel or reply.interaction.guild_id is None:
        prompts.add_first(post, [one for one in view.my_prompts if one.fresh and not one.optional])
    elif move.seat in table.seats and not table.closed:
        if panel := reply.next_panel(view):
            return panel.model_copy(update={"lines": [*post.lines, GAP, *panel.lines], "footer": post.footer})
        help_pages.add_moves(post, view)
    return post
