"""Portraits and handouts."""

import hashlib
from collections.abc import Iterator
from typing import Literal, NamedTuple

from data.sqlite.database import Database
from data.sqlite.writer import Statement

Kind = Literal["portrait", "handout"]


def digest_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:24]


class Kept(NamedTuple):
    """A picture to store. With no `jpeg`, it only erases the one that was there."""

    kind: Kind
    number: int
    """The id of a portrait's character, or the move that shows a handout."""
    jpeg: bytes | None

    def statements(self, table_id: int, seat: int) -> Iterator[Statement]:
        key = (table_id, self.kind, self.number)
        yield "DELETE FROM pictures WHERE table_id = ? AND kind = ? AND number = ?", key
        if self.jpeg:
            row = (*key, seat, digest_of(self.jpeg), self.jpeg)
            yield "INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?)", row


class Pictures:
    """Nothing here checks who may see a picture. A caller takes its numbers from a view or a `Reading`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, table_id: int, kind: Kind, number: int) -> bytes | None:
        sql = "SELECT jpeg FROM pictures WHERE table_id = ? AND kind = ? AND number = ?"
        rows = await self._db.read(sql, table_id, kind, number)
        return bytes(rows[0][0]) if rows else None

    async def portraits(self, table_id: int) -> dict[int, bytes]:
        """By the id of their character, who may be off stage or retired."""
        sql = "SELECT number, jpeg FROM pictures WHERE table_id = ? AND kind = 'portrait'"
        return {number: jpeg for number, jpeg in await self._db.read(sql, table_id)}  # noqa: C416

    async def tables_with_dropped(self) -> list[int]:
        return [table for (table,) in await self._db.read("SELECT DISTINCT table_id FROM dropped_portraits")]

    async def dropped(self, table_id: int) -> dict[str, bool]:
        """The digest of each portrait that a table has lost, and whether any character still has it."""
        sql = """SELECT digest, digest IN (SELECT digest FROM pictures WHERE kind = 'portrait')
                 FROM dropped_portraits WHERE table_id = ?"""
        return {digest: bool(in_use) for digest, in_use in await self._db.read(sql, table_id)}

    async def clear_dropped(self, table_id: int, digest: str) -> None:
        sql = "DELETE FROM dropped_portraits WHERE table_id = ? AND digest = ?"
        await self._db.write((sql, (table_id, digest)), durable=False)
