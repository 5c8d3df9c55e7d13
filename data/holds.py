"""Stopping the timers of tables that nobody can see, and starting them again."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from data import timers
from data.sqlite.database import Database


class Standing(NamedTuple):
    """A table, its server, and when its timers were stopped, if they are."""

    table: int
    guild: int
    held_since: float | None


class Holds:
    """A held table keeps its timers as they are. The scheduler passes over them until it is released."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def standings(self) -> list[Standing]:
        """Of every table that still has its home."""
        sql = (
            "SELECT id, guild, began FROM tables LEFT JOIN holds ON table_id = id WHERE home_deleted IS NOT 1"
        )
        return [Standing(*row) for row in await self._db.read(sql)]

    async def home_of(self, table_id: int) -> tuple[int, int] | None:
        """The ids of a table's server and channel, without loading the table."""
        rows = await self._db.read("SELECT guild, channel FROM tables WHERE id = ?", table_id)
        return rows[0] if rows else None

    async def hold(self, tables: Sequence[int], now: float) -> None:
        sql = """INSERT OR IGNORE INTO holds (table_id, began)
                 SELECT id, ? FROM tables WHERE id IN (SELECT value FROM json_each(?))"""
        if tables:
            await self._db.write((sql, (now, json.dumps(tables))))

    async def hold_until_moved(self, deleted_channel: int, now: float) -> None:
        sql = """INSERT INTO holds (table_id, began, home_deleted) SELECT id, ?, 1 FROM tables
                 WHERE channel = ?
                 ON CONFLICT (table_id) DO UPDATE SET home_deleted = 1"""
        await self._db.write((sql, (now, deleted_channel)))

    async def release(self, table_id: int, began: float, now: float) -> None:
        """Start a table's timers, and give back the time for which they stood."""
        await self._db.write(
            ("DELETE FROM holds WHERE table_id = ? AND NOT home_deleted", (table_id,)),
            *timers.put_off(began, now, table_id),
        )
