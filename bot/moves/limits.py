"""The limits on what is stored: the tables in a server, and the size of each table."""

from bot.moves.context import Context
from bot.moves.runner import MoveRunner
from engine.base.errors import RuleError
from engine.base.files import MIB
from engine.base.text import counted
from engine.model import moves
from engine.model.table import AnyTable
from engine.rules.decks import NewDeck
from engine.story.secrets import WriteNotes

_WAYS_OUT = (moves.EndSession, moves.Leave, moves.Kick, moves.AppointHost, moves.Close)
"""The moves by which a group winds up a full table, or deals with whoever filled it."""
_WRITING = (moves.AddCharacter, moves.EditCharacter, WriteNotes, NewDeck)
"""The moves that put long text in the state, which undo then keeps twenty copies of."""
_LARGE = 2048
"""The most bytes that one of those may add to the state of a full table. A usual sheet is smaller."""
_SHARES = 10
"""Each seat may add one part in this many of the limit to a full table."""
_ADVICE = (
    "To start afresh with the same characters, use /table transcript, /session end, /table export and "
    "/table import. Or ask whoever runs the bot to raise the limit."
)


async def require_room_in_server(ctx: Context) -> None:
    most = ctx.runner.settings.server_tables
    if most and await ctx.store.tables.count_in(ctx.here.guild) >= most:
        raise RuleError(
            f"The limit is {counted(most, 'table')} in a server, closed ones included. To make room, a "
            "table's host or someone with Manage Server can pick one in the table option of /table delete."
        )


def require_fits(ctx: Context, table: AnyTable) -> None:
    """Refuse a new table that would be full from the start."""
    mib = ctx.runner.settings.table_mib
    if mib and _size(table) >= mib * MIB:
        raise RuleError(
            f"The limit is {mib} MiB for a table, and that campaign is larger. "
            "Ask whoever runs the bot to raise the limit."
        )


async def require_room_for(ctx: Context, seat: int, move: moves.Move, after: AnyTable) -> None:
    """Refuse a legal move if the loaded table is too full for it. The caller holds the table's lock.

    Play goes on at a full table. Each seat has a share of its own to add, so nobody can use up another's.
    """
    mib, tables, before = ctx.runner.settings.table_mib, ctx.store.tables, ctx.loaded
    if not mib:
        return
    stored, overflow = await tables.usage(before.id)
    if stored < mib * MIB:
        if overflow:
            await tables.end_overflow(before.id)
        return
    # Keeping out someone who has already gone frees no seat, and could be done and lifted for ever.
    if isinstance(move, _WAYS_OUT) and not (
        isinstance(move, moves.Kick) and after.seats == before.table.seats
    ):
        return
    full = f"This table has reached its limit of {mib} MiB"
    share = _share(mib)
    if isinstance(move, _WRITING) and _size(after) - _size(before.table) > _LARGE:
        raise RuleError(
            f"{full}, so it takes no more long sheets or notes, nor large decks. Play can go on. {_ADVICE}"
        )
    if overflow.get(seat, 0) >= share * MIB:
        raise _share_used(mib)
    # Otherwise one person could get share after share, by being forgotten and joining again.
    if seat not in before.people and sum(overflow.values()) >= _SHARES * share * MIB:
        raise RuleError(f"{full}, and is too far past it to seat anyone new. {_ADVICE}")
    if seat not in overflow:
        await tables.start_overflow(before.id, seat)


async def has_used_share(ctx: Context, table_id: int) -> bool:
    """Whether this person may add no more to a table. At a full one, this starts counting what they add."""
    async with ctx.runner.lock(table_id):
        seat = await ctx.store.tables.seat_at(table_id, ctx.interaction.user.id)
        return seat is not None and not await has_room(ctx.runner, table_id, seat)


async def has_room(runner: MoveRunner, table_id: int, seat: int) -> bool:
    """Whether a seat may add more. At a full table, this starts counting that. The caller holds the lock."""
    mib, tables = runner.settings.table_mib, runner.store.tables
    if not mib:
        return True
    stored, overflow = await tables.usage(table_id)
    if stored < mib * MIB:
        return True
    if seat not in overflow:
        await tables.start_overflow(table_id, seat)
    return overflow.get(seat, 0) < _share(mib) * MIB


async def require_room_for_chat(ctx: Context) -> None:
    if not await has_room(ctx.runner, ctx.loaded.id, ctx.seat):
        raise _share_used(ctx.runner.settings.table_mib)


def _share_used(mib: int) -> RuleError:
    return RuleError(
        f"This table has reached its limit of {mib} MiB, and you have added the {_share(mib)} MiB more that "
        f"each player may. {_ADVICE}"
    )


def _share(mib: int) -> int:
    return max(mib // _SHARES, 1)


def _size(table: AnyTable) -> int:
    return len(table.model_dump_json().encode())
