"""What must be said, stored with the move that caused it and cleared once Discord has it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from uuid import uuid4

from data.sqlite.database import Database
from data.sqlite.writer import Statement

_DELETE = "DELETE FROM outbox WHERE id = ?"


class Destination(NamedTuple):
    """Where outbox items go, in order: a table's home if `seat` is None, or else that player's DMs."""

    table: int
    seat: int | None


@dataclass
class OutboxItem:
    """One thing to send.

    | Kind | Sends |
    |---|---|
    | `new`, `edit` | The stored post whose id is its body: it makes that post's message match, or sends one |
    | `refresh` | The same, but it adds nothing to read, so a message that someone deleted stays deleted |
    | `post` | The post that is its body, which is never edited: a private note or a notice |
    | `dealt` | The player's hand, in a new DM |
    | `played` | The player's hand, by editing their last one |
    | `board` | The board, as the table then stands |
    | `old board` | Nothing: it deletes the board whose channel and message ids are its body |
    """

    destination: Destination
    kind: Literal["new", "edit", "refresh", "post", "dealt", "played", "board", "old board"]
    body: str = ""
    id: str = field(default_factory=lambda: uuid4().hex[-16:])
    sent: int = 0
    """How many of its pages Discord already has."""
    thread: int = 0
    """The thread of the home that it is for, if any."""
    tried: float | None = None
    """When it was given to a webhook, if it has been."""
    author: int | None = None
    """The seat whose narration its body holds, if any."""


def insert_item(item: OutboxItem, move: int | None = None) -> Statement:
    return (
        """INSERT INTO outbox (id, table_id, seat, kind, body, move, thread, author)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (item.id, *item.destination, item.kind, item.body, move, item.thread, item.author),
    )


class Outbox:
    """Its writes do not wait for the disk. If a power cut loses one, a message is only sent again."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def destinations(self) -> list[Destination]:
        return [
            Destination(*row) for row in await self._db.read("SELECT DISTINCT table_id, seat FROM outbox")
        ]

    async def pending(self, destination: Destination) -> list[OutboxItem]:
        """Oldest first."""
        rows = await self._db.read(
            "SELECT kind, body, id, sent, thread, tried FROM outbox"
            " WHERE table_id = ? AND seat IS ? ORDER BY position",
            *destination,
        )
        return [OutboxItem(destination, *row) for row in rows]

    async def add(self, item: OutboxItem) -> None:
        await self._db.write(insert_item(item))

    async def note_sent(self, item: OutboxItem, channel: int, message: int | None, *, last: bool) -> None:
        """Record that Discord has a post's next page. `message` is None if it has since been deleted."""
        record = """INSERT OR IGNORE INTO messages (id, table_id, move, seat, channel)
                    SELECT ?1, table_id, move, seat, ?2 FROM outbox WHERE id = ?3 AND ?1 IS NOT NULL"""
        advance = _DELETE if last else "UPDATE outbox SET sent = sent + 1 WHERE id = ?"
        await self._db.write((record, (message, channel, item.id)), (advance, (item.id,)), durable=False)

    async def note_tried(self, item: OutboxItem, at: float) -> None:
        await self._db.write(("UPDATE outbox SET tried = ? WHERE id = ?", (at, item.id)), durable=False)

    async def clear(self, *items: OutboxItem) -> None:
        if items:
            await self._db.write(*((_DELETE, (item.id,)) for item in items), durable=False)
