"""Who sits in each seat, how their hand reaches them, and what they last typed in a form that was refused."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from data.outbox import Destination, OutboxItem, insert_item
from data.posts import PostChanges
from data.preferences import Preference
from data.sqlite.database import Database
from data.sqlite.writer import Statement

DMs = Literal["on", "off", "closed"]


class Person(NamedTuple):
    """The Discord user in a seat."""

    seat: int
    user: int
    name: str
    dms: DMs = "on"
    """`off` is their own choice, and `closed` is what Discord told us."""
    dm_channel: int | None = None
    hand_message: int | None = None
    remind: float | None = None
    """When their quiet hours end, if those have held back a ping."""
    held_from: int = 0
    """The move of the first such ping."""
    preference: Preference = Preference()


def seat(table: int, person: Person) -> Statement:
    sql = """INSERT INTO seats (table_id, seat, user, name) VALUES (?, ?, ?, ?)
             ON CONFLICT (table_id, seat) DO UPDATE SET name = excluded.name"""
    return sql, (table, person.seat, person.user, person.name)


def remind(destination: Destination, at: float | None) -> Statement:
    sql = """UPDATE seats SET remind = ?,
                 held_from = iif(remind IS NULL, (SELECT move FROM tables WHERE id = table_id), held_from)
             WHERE table_id = ? AND seat = ?"""
    return sql, (at, *destination)


class People:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def set_dms(self, destination: Destination, dms: DMs, *items: OutboxItem) -> None:
        await self._db.write(
            ("UPDATE seats SET dms = ? WHERE table_id = ? AND seat = ?", (dms, *destination)),
            *map(insert_item, items),
        )

    async def set_reminder(
        self, destination: Destination, at: float | None, posts: PostChanges, dms: Sequence[OutboxItem]
    ) -> None:
        """Put off or clear a held ping, along with the call or the DMs that give it."""
        items = map(insert_item, [*posts.items, *dms])
        await self._db.write(remind(destination, at), *posts.statements(destination.table), *items)

    async def note_hand(self, destination: Destination, channel: int, message: int) -> None:
        sql = "UPDATE seats SET dm_channel = ?, hand_message = ? WHERE table_id = ? AND seat = ?"
        await self._db.write((sql, (channel, message, *destination)), durable=False)

    async def note_read(self, destination: Destination, move: int, interaction: int) -> None:
        sql = "UPDATE seats SET read_to = ?, read_before = ? WHERE table_id = ? AND seat = ?"
        await self._db.write((sql, (move, interaction, *destination)), durable=False)

    async def forget(self, destination: Destination) -> None:
        """Unlink a seat from its person, and erase what they wrote, uploaded or were still to be sent."""
        await self._db.write(
            ("DELETE FROM seats WHERE table_id = ? AND seat = ?", destination),
            ("DELETE FROM drafts WHERE table_id = ? AND seat = ?", destination),
            ("DELETE FROM chat WHERE table_id = ? AND seat = ?", destination),
            ("DELETE FROM pictures WHERE table_id = ? AND seat = ?", destination),
            ("DELETE FROM messages WHERE table_id = ? AND seat = ?", destination),
            ("UPDATE tables SET board_due = 1 WHERE id = ?", (destination.table,)),
            ("DELETE FROM outbox WHERE table_id = ? AND seat = ?", destination),
            (
                "UPDATE outbox SET body = json_set(body, '$.story', '') WHERE table_id = ? AND author = ?",
                destination,
            ),
            (
                "UPDATE posts SET body = json_set(body, '$.story', '') WHERE table_id = ? AND author = ?",
                destination,
            ),
            (
                (
                    "UPDATE log SET narration = '', handout = 0"
                    " WHERE table_id = ? AND seat = ? AND (narration != '' OR handout)"
                ),
                destination,
            ),
            (
                (
                    "UPDATE secret_log SET narration = '', handout = 0 WHERE table_id = ?1"
                    " AND move IN (SELECT move FROM log WHERE table_id = ?1 AND seat = ?2)"
                ),
                destination,
            ),
        )

    async def draft(self, destination: Destination, form: str) -> str | None:
        rows = await self._db.read(
            "SELECT text FROM drafts WHERE table_id = ? AND seat = ? AND form = ?", *destination, form
        )
        return str(rows[0][0]) if rows else None

    async def keep_draft(self, destination: Destination, form: str, text: str) -> None:
        await self._db.write(
            ("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", (*destination, form, text))
        )

    async def drop_draft(self, destination: Destination, form: str) -> None:
        sql = "DELETE FROM drafts WHERE table_id = ? AND seat = ? AND form = ?"
        await self._db.write((sql, (*destination, form)))
