"""Reading back what moves left behind: the log and the chat in it, the audit records, and earlier states."""

import json
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from data.documents import parse
from data.errors import UnreadableTableError
from data.records import TableRecord
from data.sqlite.database import Database
from engine.cards.audit import Audited
from engine.model.events import Step
from engine.model.places import HOME, Place
from engine.model.table import AnyTable
from engine.rules.undo import Passed
from engine.story.secrets import HiddenCheck

_BATCH = 500
_READABLE = """
    SELECT move, seat, at, text, speaker, narration, heading, handout, NULL AS secret FROM log
        WHERE table_id = ?1 AND undone_by IS NULL
    UNION ALL
    SELECT move, seat, at, part.text, part.speaker, part.narration, part.heading, part.handout,
            json_array(thread, hidden AND revealed_by IS NULL, json(readers), check_move)
        FROM secret_log AS part JOIN log USING (table_id, move)
        WHERE table_id = ?1 AND undone_by IS NULL AND (
            ?2 IN (SELECT value FROM json_each(readers))
            OR (NOT hidden OR revealed_by) AND thread NOT IN (SELECT value FROM json_each(?3)))
"""
"""All that a seat (?2) may read of a table's (?1) record, given the threads that are closed to it (?3)."""
_CHAT = """
    SELECT move, seat, at, speaker, narration, iif(private, thread, NULL), message FROM chat
    WHERE table_id = ?1 AND narration != '' AND (
        NOT private
        OR thread IN (SELECT value FROM json_each(?3))
        OR ?2 AND thread IN (
            SELECT thread FROM chat WHERE table_id = ?1 AND private AND ?2 IN (seat, added_by)))
"""
"""The chat that a seat (?2) may read at a table (?1), given the private threads that are open to it (?3).

Whoever has written in a private thread, or added a message there, may read its chat too.
"""
_SEEN = """
    SELECT read_to, read_before FROM seats WHERE table_id = ?1 AND seat = ?2
    UNION ALL SELECT * FROM (
        SELECT move, 0 FROM log WHERE table_id = ?1 AND seat = ?2 AND at < ?3 ORDER BY move DESC LIMIT 1)
    UNION ALL SELECT * FROM (
        SELECT move, message FROM chat WHERE table_id = ?1 AND seat = ?2 AND at < ?3
        ORDER BY move DESC, message DESC LIMIT 1)
"""
"""Where a seat's (?2) last recap ended, and its last move and its last message before a time (?3)."""
_SNAPSHOT = """FROM snapshots WHERE table_id = ?1
    AND move = (SELECT move FROM snapshots WHERE table_id = ?1 ORDER BY move DESC LIMIT 1 OFFSET ?2 - 1)"""
"""A table's (?1) state from some moves (?2) back."""
_STEP: TypeAdapter[Step | None] = TypeAdapter(Step | None)
_STORY = "(narration != '' OR heading != '' OR handout)"
_TOLD = "(text != '' OR narration != '' OR handout)"  # A nudge or a private move leaves none.


class Told(NamedTuple):
    """What one move told in one place, for the record."""

    place: Place = HOME
    text: str = ""
    """The result, in words."""
    speaker: str = ""
    """Who narrates or, with no narration, the character who acts."""
    narration: str = ""
    heading: str = ""
    handout: bool = False


class Position(NamedTuple):
    """A point in the record. After each move comes its chat, in the order of the messages' ids."""

    move: int = 0
    message: int = 0


START = Position()


class Row(NamedTuple):
    """What one move told one audience, or one ordinary message that is in the story.

    An undone move is never read back: its cards are secret again.
    """

    move: int
    """For an ordinary message, the last move before it, or 0."""
    seat: int
    at: float
    text: str
    speaker: str
    narration: str
    heading: str
    handout: bool
    """Whether it showed a picture, which is stored under its move's number."""
    secret: Place | None
    """Where it was told, if that was not in the open."""
    message: int = 0
    """Its id in Discord, if it is an ordinary message. Such a row has narration, and no result."""

    @property
    def position(self) -> Position:
        return Position(self.move, self.message)

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.at, UTC)


class Reading:
    """One seat's way into a table's record. Nothing that it returns is kept from that seat."""

    def __init__(self, db: Database, record: TableRecord, seat: int) -> None:
        self._db, self._record, self._seat = db, record, seat

    def _secret(self, stored: str | None) -> Place | None:
        """A check that has been revealed outside any private thread is no secret."""
        if stored is None:
            return None
        thread, hidden, readers, check = json.loads(stored)
        if hidden:
            return Place(thread=thread, only=tuple(dict.fromkeys(readers)), check=check)
        return Place(thread=thread) if self._record.table.threads[thread].private else None

    async def _rows(self, where: str, *parameters: object) -> list[Row]:
        closed = json.dumps(self._record.table.threads.closed_to(self._seat))
        sql = f"SELECT * FROM ({_READABLE}) WHERE {where}"  # noqa: S608 - `where` is never anyone's text.
        rows = await self._db.read(sql, self._record.id, self._seat, closed, *parameters)
        return [Row._make([*row[:-1], self._secret(row[-1]), 0]) for row in rows]

    async def _chat(self, where: str, *parameters: object) -> list[Row]:
        known = self._record.table.threads.known
        opened = [number for number, one in known.items() if one.private and self._seat in one.seats]
        sql = f"{_CHAT} AND {where}"
        rows = await self._db.read(sql, self._record.id, self._seat, json.dumps(opened), *parameters)
        return [
            Row(
                move,
                seat,
                at,
                "",
                speaker,
                words,
                "",
                False,
                Place(thread=thread) if thread else None,
                message,
            )
            for move, seat, at, speaker, words, thread, message in rows
        ]

    async def move(self, move: int) -> Row | None:
        """Of a move that was told in several places, the part that has its narration."""
        rows = await self._rows("move = ?4", move)
        return max(
            rows, key=lambda row: (bool(row.narration), bool(row.speaker), bool(row.text)), default=None
        )

    async def own_last_narration(self) -> Row | None:
        return next(iter(await self._rows("seat = ?2 AND narration != '' ORDER BY move DESC LIMIT 1")), None)

    async def seen_to(self, before: float) -> Position:
        """How far the seat has read: to its last recap, or to its last move or message before a time."""
        rows = await self._db.read(_SEEN, self._record.id, self._seat, before) if self._seat else []
        return max(map(Position._make, rows), default=START)

    async def story(self, after: Position, before: Position, most: int) -> list[Row]:
        """The last few passages of story between two points, in order."""
        last_move = before.move if before.message else before.move - 1
        moves = await self._rows(
            f"{_STORY} AND move > ?4 AND move <= ?5 ORDER BY move DESC LIMIT ?6", after.move, last_move, most
        )
        chat = await self._chat(
            "(move, message) > (?4, ?5) AND (move, message) < (?6, ?7)"
            " ORDER BY move DESC, message DESC LIMIT ?8",
            *(*after, *before, most),
        )
        return sorted([*reversed(moves), *chat], key=lambda row: row.position)[-most:]

    async def results(self, after: int, most: int) -> list[Row]:
        """The last few things that characters did with no story, in order."""
        where = f"text != '' AND speaker != '' AND NOT {_STORY} AND move > ?4 ORDER BY move DESC LIMIT ?5"
        return (await self._rows(where, after, most))[::-1]

    async def everything(self) -> AsyncIterator[Row]:
        """Every move that left something to read, with the chat between them.

        It goes in batches, so as to hold up no other reads.
        """
        chat = self._all_chat()
        message = await anext(chat, None)
        async for row in self._all_moves():
            while message and message.move < row.move:
                yield message
                message = await anext(chat, None)
            yield row
        while message:
            yield message
            message = await anext(chat, None)

    async def _all_chat(self) -> AsyncIterator[Row]:
        after, where = START, "(move, message) > (?4, ?5) ORDER BY move, message LIMIT ?6"
        while rows := await self._chat(where, *after, _BATCH):
            for row in rows:
                yield row
            after = rows[-1].position

    async def _all_moves(self) -> AsyncIterator[Row]:
        for after in range(0, self._record.table.move, _BATCH):
            for row in await self._rows(
                f"{_TOLD} AND move > ?4 AND move <= ?5 ORDER BY move", after, after + _BATCH
            ):
                yield row

    async def hidden_check(self, move: int) -> HiddenCheck | None:
        """All that has come of a check so far, if it is still hidden."""
        rows = await self._rows("move >= ?4 AND secret IS NOT NULL ORDER BY move", move)
        rows = [row for row in rows if row.secret and row.secret.check == move]
        if not rows or rows[0].move != move or (place := rows[0].secret) is None:
            return None
        narrated = next((row for row in rows if row.narration), rows[0])
        return HiddenCheck(
            move=move,
            readers=place.only,
            thread=place.thread,
            speaker=narrated.speaker,
            result="\n".join(row.text for row in rows if row.text),
            story=narrated.narration,
            author=narrated.seat,
        )


class History:
    def __init__(self, db: Database) -> None:
        self._db = db

    def read_by(self, record: TableRecord, seat: int) -> Reading:
        return Reading(self._db, record, seat)

    async def made_after(self, table_id: int, move: int, interaction: int, at: float) -> bool:
        """Whether a move was made after an interaction was sent, going by its time or its own interaction."""
        sql = "SELECT 1 FROM log WHERE table_id = ? AND move = ? AND (interaction > ? OR at > ?)"
        return bool(await self._db.read(sql, table_id, move, interaction, at))

    async def audited(self, record: TableRecord) -> tuple[Audited, ...]:
        """The records of the current session. They are read in batches, so as to hold nothing else up."""
        sql = """SELECT move, undone_by, records FROM audit JOIN log USING (table_id, move)
                 WHERE table_id = ? AND session = ? AND move > ? ORDER BY move LIMIT ?"""
        audited: list[Audited] = []
        after = 0
        while rows := await self._db.read(sql, record.id, record.table.session, after, _BATCH):
            audited += [Audited(move=move, undone_by=undo, records=records) for move, undo, records in rows]
            after = audited[-1].move
        return tuple(audited)

    async def passed(self, record: TableRecord, back: int) -> Passed | None:
        """All that undo needs of a state that it only goes through. The rest of that is never parsed."""
        state = "iif(json_valid(state), json_quote(json_extract(state, '$.last')), '')"
        rows = await self._db.read(f"SELECT {state} {_SNAPSHOT}", record.id, back)
        try:
            return Passed(_STEP.validate_json(rows[0][0])) if rows else None
        except ValidationError:
            raise UnreadableTableError(f"An earlier state of table {record.id} is damaged.") from None

    async def earlier(self, record: TableRecord, back: int) -> AnyTable | None:
        """The table as it stood so many moves back, if that is still kept."""
        rows = await self._db.read(f"SELECT state {_SNAPSHOT}", record.id, back)
        return parse(record.id, record.table.game, rows[0][0]) if rows else None
