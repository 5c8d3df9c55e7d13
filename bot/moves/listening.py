"""Noticing what happens in a table's channels besides moves. `recording` deals with a message's words."""

from contextlib import suppress

import discord
from discord.utils import utcnow

from bot.moves.runner import MoveRunner
from data.errors import UnreadableTableError
from data.outbox import Destination
from data.records import TableRecord
from engine.model.moves import Move
from engine.model.places import NO_THREAD
from engine.story import posts


async def note_message(runner: MoveRunner, message: discord.Message) -> None:
    """An ordinary message ends a silence, and answers any call for a post from its author in that place."""
    channel = message.channel
    if message.author.bot or message.is_system():
        return
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    if (table_id := await runner.store.tables.at(channel.id, parent)) is None:
        return
    if lull := await runner.store.timers.note_post(table_id, utcnow().timestamp()):
        runner.wake_scheduler(lull)
    if (record := await _readable(runner, table_id)) is None:
        return
    if record.delivery_problem:  # This may be the mention that lets the bot into a private thread.
        runner.delivery.wake(Destination(table_id, None))
    seat = record.seat_of(message.author.id) or 0
    thread = NO_THREAD if channel.id == record.home.channel else channel.id

    def answering(now: TableRecord) -> tuple[int, Move] | None:
        return (seat, posts.Posted()) if posts.answered_by_a_message(now.table, seat, thread) else None

    if answering(record):
        await runner.play_unattended(table_id, answering, thread=thread)


async def note_channel_deleted(runner: MoveRunner, channel: int) -> None:
    """If it was a table's home, stop that table's timers until it is moved, and tell its host."""
    if table_id := await runner.store.tables.at(channel):
        await runner.store.holds.hold_until_moved(channel, utcnow().timestamp())
        if (record := await _readable(runner, table_id)) and not record.table.closed:
            await runner.delivery.home_deleted(record)


async def note_thread_deleted(runner: MoveRunner, thread: int, parent: int) -> None:
    await note_channel_deleted(runner, thread)
    table_id = await runner.store.tables.at(parent)
    record = await _readable(runner, table_id) if table_id else None
    if record and thread in record.table.threads.known:
        await runner.lose_thread(record.id, thread)


async def _readable(runner: MoveRunner, table_id: int) -> TableRecord | None:
    """A damaged table says so to whoever gives it a command. Nobody is here to be told."""
    with suppress(UnreadableTableError):
        return await runner.store.tables.load(table_id)
    return None
