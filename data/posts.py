"""The public posts that can still be edited, and the Discord messages that show them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from data.outbox import OutboxItem
from data.sqlite.database import Database
from data.sqlite.writer import Statement

_FIND = """
    SELECT NULL, id, body FROM posts WHERE table_id = ?1 AND live
    UNION ALL SELECT NULL, id, body FROM posts WHERE table_id = ?1 AND last_move >= ?3
    UNION ALL SELECT topic, id, body FROM topics JOIN posts ON id = post
        WHERE topics.table_id = ?1 AND topic IN (SELECT value FROM json_each(?2))
"""


class PostRow(NamedTuple):
    id: str
    body: str
    live: bool
    last_move: int | None
    author: int | None


class PostChanges(NamedTuple):
    """Posts to store, the topics that now mean each, and the outbox items that will show them."""

    rows: Sequence[PostRow]
    topics: Mapping[str, str]
    items: Sequence[OutboxItem]
    successors: Mapping[str, str]
    """For each post that another has taken over, that other. It inherits the topics."""

    def statements(self, table_id: int) -> Iterator[Statement]:
        """The items are left to the caller, which has others to store with them."""
        for row in self.rows:
            sql = "INSERT OR REPLACE INTO posts (table_id, id, body, live, last_move, author)"
            yield f"{sql} VALUES (?, ?, ?, ?, ?, ?)", (table_id, *row)
        for old, new in self.successors.items():
            yield "UPDATE topics SET post = ? WHERE table_id = ? AND post = ?", (new, table_id, old)
        for topic, post in self.topics.items():
            yield "INSERT OR REPLACE INTO topics VALUES (?, ?, ?)", (table_id, topic, post)


class Sent(NamedTuple):
    channel: int
    message: int
    webhook: int | None = None
    """The webhook that sent it, if one did."""


class Posts:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def find(
        self, table_id: int, topics: Sequence[str], from_move: int | None
    ) -> tuple[list[str], dict[str, str]]:
        """The bodies of the posts that are live, have one of these topics, or tell of `from_move` or later.

        With them comes the id of each topic's post.
        """
        rows = await self._db.read(_FIND, table_id, json.dumps(topics), from_move)
        bodies = {post: body for _, post, body in rows}
        return list(bodies.values()), {topic: post for topic, post, _ in rows if topic}

    async def load(self, post: str) -> tuple[str | None, dict[int, Sent]]:
        """A post's body, and the message of each of its pages that has been sent."""
        sql = """SELECT body, page, channel, messages.id, webhook
                 FROM posts LEFT JOIN messages ON post = posts.id WHERE posts.id = ?"""
        rows = await self._db.read(sql, post)
        sent = {page: Sent(*where) for _, page, *where in rows if page is not None}
        return rows[0][0] if rows else None, sent

    async def shown_in(self, message: int) -> str | None:
        rows = await self._db.read("SELECT post FROM messages WHERE id = ?", message)
        return rows[0][0] if rows else None

    async def behind(self, message: int) -> tuple[int, str] | None:
        """The table's id and the body of the post that a message shows."""
        sql = "SELECT posts.table_id, body FROM messages JOIN posts ON post = posts.id WHERE messages.id = ?"
        rows = await self._db.read(sql, message)
        return (rows[0][0], rows[0][1]) if rows else None

    async def note_sent(self, item: OutboxItem, page: int, sent: Sent, *, done: bool = False) -> None:
        """Record the message that a page became. If that is all that the item asked for, clear it too."""
        record = """INSERT OR REPLACE INTO messages (channel, id, webhook, table_id, move, post, page)
                    SELECT ?, ?, ?, table_id, move, body, ? FROM outbox WHERE id = ?"""
        cleared = [("DELETE FROM outbox WHERE id = ?", (item.id,))] if done else []
        await self._db.write((record, (*sent, page, item.id)), *cleared, durable=False)

    async def note_shown(self, item: OutboxItem, pages: int) -> None:
        """Clear an item whose post now has so many messages. A post that has none is finished with."""
        await self._db.write(
            ("DELETE FROM outbox WHERE id = ?", (item.id,)),
            ("DELETE FROM messages WHERE post = ? AND page >= ?", (item.body, pages)),
            ("DELETE FROM posts WHERE id = ? AND ? = 0", (item.body, pages)),
            durable=False,
        )
