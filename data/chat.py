"""The ordinary messages that are part of a table's story. They are read back through a seat's `Reading`."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from data.sqlite.database import Database

_COLUMNS = "message, table_id, seat, added_by, at, thread, private, speaker, narration"
_ADD = f"""
    INSERT INTO chat ({_COLUMNS}, move) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, coalesce((
        SELECT move FROM log WHERE table_id = ?2 AND coalesce(interaction < ?1, at < ?5)
        ORDER BY move DESC LIMIT 1), 0))
    ON CONFLICT (message) DO UPDATE SET narration = excluded.narration
"""  # noqa: S608 - `_COLUMNS` is nobody's text.
"""A message goes after the last move before it. Ids tell that best, being all from Discord's clock."""
_AMONG = "FROM chat WHERE message IN (SELECT value FROM json_each(?))"
_WRITTEN_BY = "FROM chat WHERE (table_id, seat) IN (SELECT table_id, seat FROM seats WHERE user = ?)"


class Passage(NamedTuple):
    """One ordinary message, as the story has it."""

    message: int
    table: int
    seat: int
    """Who wrote it, or 0 if another bot posted it."""
    added_by: int
    at: float
    thread: int
    private: bool
    speaker: str
    narration: str


class Chat:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def find(self, message: int) -> Passage | None:
        rows = await self._db.read(f"SELECT {_COLUMNS} FROM chat WHERE message = ?", message)  # noqa: S608
        return Passage(*rows[0]) if rows else None

    async def is_a_post(self, message: int) -> bool:
        """Whether the bot sent a message, in its own name or through a webhook."""
        return bool(await self._db.read("SELECT 1 FROM messages WHERE id = ?", message))

    async def add(self, passage: Passage) -> None:
        """If its message is in the story already, only the words change."""
        await self._db.write((_ADD, passage))

    async def reword(self, message: int, narration: str) -> None:
        await self._db.write(("UPDATE chat SET narration = ? WHERE message = ?", (narration, message)))

    async def remove(self, messages: Iterable[int]) -> bool:
        """Return whether any of them was in a story. Most deleted messages are not, and cost no write."""
        among = json.dumps(list(messages))
        if found := bool(await self._db.read(f"SELECT 1 {_AMONG}", among)):
            await self._db.write((f"DELETE {_AMONG}", (among,)))
        return found

    async def count_by(self, user: int) -> int:
        """How many of a person's messages are kept, at all tables."""
        return int((await self._db.read(f"SELECT count(*) {_WRITTEN_BY}", user))[0][0])

    async def erase_by(self, user: int) -> None:
        await self._db.write((f"DELETE {_WRITTEN_BY}", (user,)))
