"""Finding, loading and saving tables."""

# ruff: noqa: S608 - Only our own constants are put into the SQL.

import asyncio
import json
from dataclasses import dataclass
from typing import NamedTuple

from data import saving
from data.documents import parse
from data.outbox import OutboxItem, insert_item
from data.people import Person
from data.preferences import Preference
from data.records import Home, TableRecord
from data.saving import Entry
from data.sqlite.database import Database
from data.timers import Timer

_OPEN = "SELECT id FROM tables WHERE channel = ? AND open"
_CLOSED_PRACTICE = """
    CASE WHEN NOT open AND json_valid(state) THEN json_type(state, '$.practice') IS 'object' ELSE 0 END
"""
_NEAREST = f"""
    SELECT id FROM tables WHERE channel IN (?1, ?2)
    ORDER BY open DESC, channel = ?1 DESC, {_CLOSED_PRACTICE}, moved DESC LIMIT 1
"""
_LOAD = """
    SELECT guild, channel, place, game, state, trouble, board, lull_after AND lull_at IS NULL,
        (SELECT json_group_array(json_array(seat, user, name, dms, dm_channel, hand_message, remind,
                held_from,
                json_array(coalesce(pings, 'channel'), zone, quiet_from, quiet_until, coalesce(recorded, 1))))
            FROM seats LEFT JOIN preferences USING (user) WHERE table_id = id),
        (SELECT json_group_array(json_array(prompt, since, nudge, due)) FROM waiting WHERE table_id = id)
    FROM tables WHERE id = ?
"""


@dataclass(frozen=True)
class Listing:
    """Enough of a table to name it in a list."""

    id: int
    game: str
    place: str
    open: bool
    move: int


class Settled(NamedTuple):
    """The move that closed a prompt."""

    move: int
    text: str
    """What it told in the open."""
    undone_by: int | None
    own: bool
    """Whether the prompt was the asker's."""


class Usage(NamedTuple):
    """What a table stores, in bytes."""

    stored: int
    overflow: dict[int, int]
    """What each seat has added since the table became full."""


class Tables:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._parsing = asyncio.Lock()

    async def at(self, channel: int, parent: int | None = None) -> int | None:
        """The table for a channel: its own open one, else its parent's, else whichever closed last.

        A practice that is over never hides a campaign.
        """
        rows = await self._db.read(_OPEN, channel) or await self._db.read(_NEAREST, channel, parent)
        return int(rows[0][0]) if rows else None

    async def in_the_way(self, channel: int) -> int | None:
        """The table that a new one would meet in a channel: an open one, or else a practice that is over."""
        sql = f"SELECT id FROM tables WHERE channel = ? AND (open OR {_CLOSED_PRACTICE}) ORDER BY open DESC"
        rows = await self._db.read(sql, channel)
        return int(rows[0][0]) if rows else None

    async def count(self) -> int:
        return int((await self._db.read("SELECT count(*) FROM tables"))[0][0])

    async def count_in(self, guild: int) -> int:
        """How many tables a server has, open or closed."""
        return int((await self._db.read("SELECT count(*) FROM tables WHERE guild = ?", guild))[0][0])

    async def listed_in(self, guild: int) -> list[Listing]:
        """A server's tables: the closed ones first, and then those that have been idle longest."""
        sql = "SELECT id, game, place, open, move FROM tables WHERE guild = ? ORDER BY open, moved"
        return [Listing(*row) for row in await self._db.read(sql, guild)]

    async def board_of(self, table_id: int) -> tuple[int, int] | None:
        """The channel and the message of a table's board, if it has one."""
        rows = await self._db.read("SELECT channel, board FROM tables WHERE id = ? AND board", table_id)
        return (rows[0][0], rows[0][1]) if rows else None

    async def usage(self, table_id: int) -> Usage:
        rows = await self._db.read(
            "SELECT state + working + history, seat, bytes FROM sizes LEFT JOIN overflow USING (table_id)"
            " WHERE table_id = ?",
            table_id,
        )
        return Usage(rows[0][0], {seat: added for _, seat, added in rows if seat})

    async def start_overflow(self, table_id: int, seat: int) -> None:
        """From now on, count what this seat's moves add."""
        sql = "INSERT INTO overflow (table_id, seat) VALUES (?, ?)"
        await self._db.write((sql, (table_id, seat)), durable=False)

    async def end_overflow(self, table_id: int) -> None:
        await self._db.write(("DELETE FROM overflow WHERE table_id = ?", (table_id,)), durable=False)

    async def is_taken(self, channel: int) -> bool:
        return bool(await self._db.read(_OPEN, channel))

    async def hosted_by(self, guild: int, user: int) -> list[Listing]:
        rows = await self._db.read(
            "SELECT id, game, place, open, move FROM seats JOIN tables ON id = table_id AND host = seat"
            " WHERE user = ? AND guild = ? ORDER BY open, moved DESC",
            user,
            guild,
        )
        return [Listing(*row) for row in rows]

    async def known_at(self, user: int) -> list[Listing]:
        """Every table at which someone has a seat, or once had."""
        sql = "SELECT id, game, place, open, move FROM seats JOIN tables ON id = table_id WHERE user = ?"
        return [Listing(*row) for row in await self._db.read(sql, user)]

    async def seat_at(self, table_id: int, user: int) -> int | None:
        rows = await self._db.read("SELECT seat FROM seats WHERE table_id = ? AND user = ?", table_id, user)
        return int(rows[0][0]) if rows else None

    async def load(self, table_id: int) -> TableRecord | None:
        rows = await self._db.read(_LOAD, table_id)
        if not rows:
            return None
        guild, channel, place, game, state, delivery_problem, board, in_lull, seats, waiting = rows[0]
        async with self._parsing:  # One to a turn of the loop: a deal loads its table once for each hand.
            await asyncio.sleep(0)
            table = parse(table_id, game, state)
        return TableRecord(
            table_id,
            Home(guild, channel, place),
            table,
            {
                row[0]: Person(*row[:-1], Preference(*row[-1]))  # type: ignore[call-arg]
                for row in json.loads(seats)
            },
            {row[0]: Timer(*row[1:]) for row in json.loads(waiting)},
            delivery_problem,
            board,
            bool(in_lull),
        )

    async def has_applied(self, interaction: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM log WHERE interaction = ?", interaction))

    async def settled_by(self, table_id: int, seat: int, first: int, last: int) -> Settled | None:
        """How one of the prompts that shared a button was closed: the seat's own, or else the last."""
        rows = await self._db.read(
            "SELECT move, text, undone_by, settled.seat IS ?2 AS own"
            " FROM settled JOIN log USING (table_id, move)"
            " WHERE table_id = ?1 AND prompt BETWEEN ?3 AND ?4 ORDER BY own DESC, move DESC LIMIT 1",
            *(table_id, seat, first, last),
        )
        return Settled(*rows[0]) if rows else None

    async def save(self, before: TableRecord | None, after: TableRecord, entry: Entry) -> None:
        """Store a move and all that it must cause, in one transaction."""
        await self._db.write(*saving.statements(before, after, entry))

    async def delete(self, table_id: int) -> None:
        await self._db.write(("DELETE FROM tables WHERE id = ?", (table_id,)))

    async def set_board(self, record: TableRecord, message: int | None) -> None:
        sql = "UPDATE tables SET board = ? WHERE id = ? AND channel = ?"
        await self._db.write((sql, (message, record.id, record.home.channel)))

    async def set_delivery_problem(
        self, table_id: int, delivery_problem: str | None, *items: OutboxItem
    ) -> None:
        await self._db.write(
            ("UPDATE tables SET trouble = ? WHERE id = ?", (delivery_problem, table_id)),
            *map(insert_item, items),
        )
