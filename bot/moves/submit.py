"""The path of a move that a person makes: lock, load, apply the rules, commit, and only then speak."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Protocol

from discord.utils import maybe_coroutine, utcnow

from bot.delivery import boards
from bot.delivery.delivery import CommittedMove
from bot.moves import limits, permissions, recording, threads
from bot.moves.context import Context
from bot.render.compose import compose
from bot.screens import recap
from data.errors import UnreadableTableError
from data.records import TableRecord
from engine import play
from engine.base.errors import RuleError
from engine.model.moves import CloseSeats, Join, Move, Reopen
from engine.model.places import NO_THREAD
from engine.model.table import NOBODY
from engine.story.scenes import StartScene

Intent = Move | Callable[[Context], Move | Awaitable[Move]]
"""A move, or a way to build it once the table is loaded and people's seats are known."""


class Opener(Protocol):
    def __call__(self, *, seed: str, now: datetime) -> play.Outcome: ...


class _NeedsThreadError(Exception):
    """A legal move asks for a new thread. Discord must not be asked for it under a table's lock."""

    def __init__(self, move: StartScene) -> None:
        self.move = move


class _MayBeKeptOutError(Exception):
    """A newcomer cannot be told from someone who was kept out, and whose id has since been erased."""


async def submit(ctx: Context, intent: Intent) -> None:
    """Make a move at the context's table, and answer the interaction with its result."""
    if isinstance(intent, Move):
        ctx.unsaved = ctx.unsaved or intent.text
    with ctx.runner.admit(ctx.interaction.user.id):
        try:
            committed = await _make(ctx, intent)
        except _NeedsThreadError as wanted:
            async with threads.made_for(ctx, wanted.move):
                committed = await _make(ctx, wanted.move)
        except _MayBeKeptOutError:
            await ctx.runner.play_unattended(ctx.loaded.id, _closing_seats)
            committed = await _make(ctx, intent)
        await _deliver(ctx, committed)
    if (
        committed
        and isinstance(intent, Join)
        and (post := await recap.welcome(ctx.current_view, ctx.reading))
    ):
        await ctx.tell(post)


async def _make(ctx: Context, intent: Intent) -> CommittedMove | None:
    async with ctx.runner.moving(await ctx.locate()):
        return await _apply_and_commit(ctx, intent)


def _closing_seats(record: TableRecord) -> tuple[int, Move] | None:
    """The move that closes the seats, if a seat that is kept out is no longer linked to anyone."""
    table = record.table
    erased = [seat for seat, how in table.departed.items() if how == "kept out" and seat not in record.people]
    due = erased and table.settings.seats == "open"
    return (NOBODY, CloseSeats(erased=tuple(erased))) if due else None


async def open_table(ctx: Context, opener: Opener) -> None:
    """Make a table in the context's channel, with this person as its host."""
    with ctx.runner.admit(ctx.interaction.user.id):
        # A server's lock has a negative key, since an old server shares its id with its first channel.
        async with ctx.runner.lock(-ctx.here.guild), ctx.runner.lock(ctx.here.channel):
            if await ctx.store.tables.has_applied(ctx.interaction.id):
                return
            practice = await require_may_open(ctx)
            outcome = await asyncio.to_thread(opener, seed=secrets.token_hex(32), now=utcnow())
            limits.require_fits(ctx, outcome.table)
            if practice:
                async with ctx.runner.lock(practice.id):
                    await ctx.store.tables.delete(practice.id)
            host = await ctx.newcomer(outcome.table.host)
            record = TableRecord.new(outcome.table, ctx.here, host)
            rendered = compose(outcome, host.seat)
            committed = await ctx.runner.commit(None, record, rendered, ctx.interaction.id)
        await _deliver(ctx, committed)
    if practice and practice.board:
        await boards.take_down(ctx.interaction.client, practice.home.channel, practice.board)
    await _warn_of_missing_permissions(ctx)


async def require_may_open(ctx: Context) -> TableRecord | None:
    """Return the practice table whose place a new one would take here, if there is one."""
    if (practice := await _practice_here(ctx)) is None:
        await _require_no_table(ctx, "Sit down with /table join, or open yours in a thread.")
        await limits.require_room_in_server(ctx)
    elif not (
        practice.table.closed or practice.table.pacing.paused or practice.seat_of(ctx.interaction.user.id)
    ):
        raise RuleError("Someone is in the middle of a practice game here. Open yours in a thread.")
    return practice


async def _practice_here(ctx: Context) -> TableRecord | None:
    table_id = await ctx.store.tables.in_the_way(ctx.here.channel)
    with suppress(UnreadableTableError):
        record = await ctx.store.tables.load(table_id) if table_id else None
        return record if record and record.table.practice else None
    return None


async def reopen_table(ctx: Context) -> None:
    """Reopen the context's table, which makes the context's channel its home."""

    def reopen(ctx: Context) -> Move:
        moving = ctx.loaded.home.channel != ctx.here.channel
        return Reopen(moving=moving, moderator=ctx.moderator and not moving)

    with ctx.runner.admit(ctx.interaction.user.id):
        async with ctx.runner.lock(ctx.here.channel), ctx.runner.moving(await ctx.locate()):
            await _require_no_table(ctx, "To bring back another, use the table option in a free channel.")
            committed = await _apply_and_commit(ctx, reopen)
        await _deliver(ctx, committed)
    await _warn_of_missing_permissions(ctx)


async def _apply_and_commit(ctx: Context, intent: Intent) -> CommittedMove | None:
    """Return None if Discord has sent this interaction before."""
    before = await ctx.load()
    if await ctx.store.tables.has_applied(ctx.interaction.id):
        return None
    move = intent if isinstance(intent, Move) else await maybe_coroutine(intent, ctx)
    ctx.unsaved = ctx.unsaved or move.text
    # A newcomer gets the next seat's number, and so does a moderator, who is named by it.
    seat = ctx.seat or before.table.seats_made + 1
    thread = NO_THREAD if isinstance(move, Reopen) else ctx.thread
    private = bool(thread) and ctx.in_private_thread
    outcome = await asyncio.to_thread(
        play.apply, before.table, seat, move, utcnow(), thread=thread, private=private, playing=ctx.playing
    )
    if isinstance(move, Join) and not ctx.seat and _closing_seats(before):
        raise _MayBeKeptOutError
    recording.require_possible(ctx.runner, before.table, outcome.table)
    await limits.require_room_for(ctx, seat, move, outcome.table)
    if isinstance(move, StartScene) and move.new_thread and not ctx.new_thread:
        raise _NeedsThreadError(move)
    person = ctx.person._replace(name=ctx.name) if ctx.seat else await ctx.newcomer(seat)
    at_home = isinstance(move, Reopen) or ctx.interaction.channel_id == before.home.channel
    people = {**before.people, seat: person}
    after = replace(
        before.with_table(outcome.table), home=ctx.here if at_home else before.home, people=people
    )
    if not (at_home or thread):  # It is an old button, in a channel that the table has left.
        ctx.require_may_publish()
    committed = await ctx.runner.commit(before, after, compose(outcome, seat), ctx.interaction.id)
    ctx.playing = outcome.cover.owner if outcome.cover else None
    return committed


async def _deliver(ctx: Context, committed: CommittedMove | None) -> None:
    if committed:
        ctx.record, ctx.done = committed.record, f"Move {committed.record.table.move} counted"
        await ctx.runner.delivery.send(committed, reply=ctx)
        await threads.ask_to_be_added(ctx)


async def _require_no_table(ctx: Context, advice: str) -> None:
    if await ctx.store.tables.is_taken(ctx.here.channel):
        raise RuleError(f"A table is already open here. {advice}")


async def _warn_of_missing_permissions(ctx: Context) -> None:
    if ctx.done and (post := permissions.lacking(ctx.interaction)):
        await ctx.tell(post)
