"""When nudges, deadlines, lulls, stand-ins' moves and edits of the board fall due.

These are rows of their own, outside a table's document, so that one statement can add downtime to them all.
"""

# ruff: noqa: S608 - Only our own constants and ids are put into the SQL.

import math
from collections.abc import Mapping
from typing import NamedTuple

from data.outbox import OutboxItem, insert_item
from data.sqlite.database import Database
from data.sqlite.writer import Statement
from engine.model.prompts import PINGS
from engine.model.table import AnyTable

BOARD_DELAY = 3.0
"""Seconds from a change to the board's edit. Changes in between share it."""
STAND_IN_DELAY = 2.0
"""Seconds from any move to a stand-in's, which is time enough to read a line."""
RECONNECTION = 10
"""Downtime this short is only a reconnection, and not worth moving every deadline for."""

_NOT_HELD = "NOT IN (SELECT table_id FROM holds)"
_ALIVE = "INSERT OR REPLACE INTO clock VALUES (1, ?)"


class Timer(NamedTuple):
    """A prompt's start, nudge and deadline, in Unix seconds. A pause keeps only `since`."""

    since: float | None
    nudge: float | None
    due: float | None


def after_move(before: AnyTable, old: Mapping[int, Timer], table: AnyTable) -> dict[int, Timer]:
    """The timer of each open prompt, given the `old` ones. A change to the times starts them all afresh."""
    now, times, was_paused = round(table.now.timestamp(), 3), _times(table), before.pacing.paused
    asked = {prompt.id: prompt.asked for prompt in before.prompts.open if _times(before) == times}
    timers = {}
    for prompt in table.prompts.open:
        since = old[prompt.id].since if prompt.id in old and asked.get(prompt.id) == prompt.asked else None
        if since is None:
            since = now
        elif was_paused and not table.pacing.paused:
            since = round(since + now - max(was_paused.timestamp(), since), 3)
        nudge, due = (
            since + 60 * minutes if minutes and not table.pacing.paused else None for minutes in times
        )
        due = due if prompt.lapses else None
        unwanted = (
            prompt.quiet or prompt.stand_in or prompt.pings >= PINGS or prompt.player in table.pacing.away
        )
        if unwanted or (nudge and due and nudge >= due):
            nudge = None
        timers[prompt.id] = Timer(since, nudge, due)
    return timers


def _times(table: AnyTable) -> tuple[int, int]:
    return table.settings.minutes("nudge_after"), table.settings.minutes("default_after")


def board_time(now: float) -> float:
    """When to edit a board. It is a whole second, so that a busy bot wakes once for many boards."""
    return math.ceil(now) + BOARD_DELAY


def redraw(table_id: int, now: float) -> Statement:
    return "UPDATE tables SET board_due = ? WHERE id = ? AND board_due IS NULL", (board_time(now), table_id)


def watch_for_lull(table_id: int, table: AnyTable, *, posted: bool) -> Statement:
    """A silence is counted from the last post, while a session runs and the table waits for nobody."""
    idle = (
        table.running
        and not (table.closed or table.pacing.paused)
        and all(one.optional for one in table.prompts.open)
    )
    seconds = 60 * table.settings.minutes("lull_after") if idle else 0
    sql = """UPDATE tables SET lull_after = ?1,
                 lull_at = iif(?2 OR lull_after IS NOT ?1, ?3 + ?1, lull_at) WHERE id = ?4"""
    return sql, (seconds or None, posted, table.now.timestamp(), table_id)


def call_stand_in(table_id: int, at: float | None) -> Statement:
    return "UPDATE tables SET stand_in_at = ? WHERE id = ?", (at, table_id)


def put_off(start: float, now: float, table_id: int | None = None) -> list[Statement]:
    """Put off each nudge, deadline and lull by the part of an interruption during which its timer ran.

    This is for one table, or else for all, but never for one that is held.
    """
    if now - start <= RECONNECTION:
        return []
    chosen = _NOT_HELD if table_id is None else f"= {table_id:d} AND {table_id:d} {_NOT_HELD}"
    lost = "max(0, ?2 - max(?1, since))"
    return [
        (
            f"""UPDATE waiting SET (since, nudge, due) = (since + {lost}, nudge + {lost}, due + {lost})
                WHERE (due IS NOT NULL OR nudge IS NOT NULL) AND table_id {chosen}""",
            (start, now),
        ),
        (
            f"""UPDATE tables SET lull_at = lull_at + max(0, ?2 - max(?1, lull_at - lull_after))
                WHERE lull_at IS NOT NULL AND id {chosen}""",
            (start, now),
        ),
        (
            f"""UPDATE tables SET board_due = ?
                WHERE id IN (SELECT table_id FROM waiting WHERE due IS NOT NULL AND table_id {chosen})""",
            (board_time(now),),
        ),
    ]


class Timers:
    """The stored timers. Those of a held table (see `data.holds`) are never next, and never due."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def next(self) -> float | None:
        ((soonest,),) = await self._db.read(
            f"""SELECT min(at) FROM (
                SELECT min(due) AS at FROM waiting WHERE due IS NOT NULL AND table_id {_NOT_HELD} UNION ALL
                SELECT min(nudge) FROM waiting WHERE nudge IS NOT NULL AND table_id {_NOT_HELD} UNION ALL
                SELECT min(board_due) FROM tables WHERE board_due IS NOT NULL AND id {_NOT_HELD} UNION ALL
                SELECT min(lull_at) FROM tables WHERE lull_at IS NOT NULL AND id {_NOT_HELD} UNION ALL
                SELECT min(stand_in_at) FROM tables WHERE stand_in_at IS NOT NULL AND id {_NOT_HELD} UNION ALL
                SELECT min(remind) FROM seats WHERE remind IS NOT NULL AND table_id {_NOT_HELD})"""
        )
        return None if soonest is None else float(soonest)

    async def tables_due(self, now: float) -> list[int]:
        rows = await self._db.read(
            f"""SELECT DISTINCT table_id FROM (
                SELECT table_id FROM waiting WHERE due <= ?1
                UNION ALL SELECT table_id FROM waiting WHERE nudge <= ?1
                UNION ALL SELECT id FROM tables WHERE lull_at <= ?1
                UNION ALL SELECT id FROM tables WHERE stand_in_at <= ?1
                UNION ALL SELECT table_id FROM seats WHERE remind <= ?1) WHERE table_id {_NOT_HELD}""",
            now,
        )
        return [table for (table,) in rows]

    async def note_post(self, table_id: int, now: float) -> float | None:
        """Start a table's silence afresh. Return when it would now be a lull, if it could be one."""
        sql = "UPDATE tables SET lull_at = ? + lull_after WHERE id = ?"
        await self._db.write((sql, (now, table_id)), durable=False)
        return await self.lull_time(table_id)

    async def lull_time(self, table_id: int) -> float | None:
        rows = await self._db.read("SELECT lull_at FROM tables WHERE id = ?", table_id)
        return rows[0][0] if rows else None

    async def set_lull_time(self, table_id: int, at: float | None, *items: OutboxItem) -> None:
        sql = "UPDATE tables SET lull_at = ? WHERE id = ?"
        await self._db.write((sql, (at, table_id)), *map(insert_item, items))

    async def stand_in_is_due(self, table_id: int, now: float) -> bool:
        return bool(
            await self._db.read("SELECT 1 FROM tables WHERE id = ? AND stand_in_at <= ?", table_id, now)
        )

    async def rest_stand_in(self, table_id: int) -> None:
        """It has nothing to do until someone else moves."""
        await self._db.write(call_stand_in(table_id, None))

    async def post_boards(self, now: float) -> list[int]:
        """Hand the boards that are due to the outbox, and note that the scheduler is running."""
        due = f"board_due <= ? AND id {_NOT_HELD}"
        rows = await self._db.read(f"SELECT id FROM tables WHERE {due}", now)
        await self._db.write(
            (
                f"""INSERT INTO outbox (id, table_id, kind, body)
                    SELECT lower(hex(randomblob(8))), id, 'board', '' FROM tables WHERE {due}""",
                (now,),
            ),
            (f"UPDATE tables SET board_due = NULL WHERE {due}", (now,)),
            (_ALIVE, (now,)),
            durable=False,
        )
        return [table for (table,) in rows]

    async def postpone(self, table_id: int, now: float, until: float) -> None:
        await self._db.write(
            ("UPDATE waiting SET due = ?3 WHERE table_id = ?1 AND due <= ?2", (table_id, now, until)),
            ("UPDATE waiting SET nudge = ?3 WHERE table_id = ?1 AND nudge <= ?2", (table_id, now, until)),
            ("UPDATE seats SET remind = ?3 WHERE table_id = ?1 AND remind <= ?2", (table_id, now, until)),
            ("UPDATE tables SET lull_at = ?3 WHERE id = ?1 AND lull_at <= ?2", (table_id, now, until)),
            (
                "UPDATE tables SET stand_in_at = ?3 WHERE id = ?1 AND stand_in_at <= ?2",
                (table_id, now, until),
            ),
        )

    async def note_alive(self, now: float) -> None:
        await self._db.write((_ALIVE, (now,)))

    async def last_alive(self) -> float | None:
        rows = await self._db.read("SELECT alive FROM clock")
        return float(rows[0][0]) if rows else None

    async def add_downtime(self, start: float, now: float) -> None:
        """A held table is left out, since it gets all its time back when it is released."""
        await self._db.write(*put_off(start, now), (_ALIVE, (now,)))
