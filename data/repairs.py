"""Bringing a damaged table back from a snapshot, using only what is stored outside its document."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pydantic_core import from_json

from data.documents import parse
from data.errors import DamagedTableError, UnreadableTableError
from data.outbox import Destination, OutboxItem, insert_item
from data.people import Person
from data.preferences import Preference
from data.records import Home, TableRecord
from data.sqlite.database import Database
from engine.base import limits
from engine.model.prompts import Prompt, PromptKey
from engine.model.table import AnyTable

_TABLE = "SELECT guild, channel, place, game, host, move, board, state FROM tables WHERE id = ?"
_PEOPLE = """
    SELECT seat, user, name, dms, dm_channel, hand_message, remind, held_from,
        json_array(coalesce(pings, 'channel'), zone, quiet_from, quiet_until, coalesce(recorded, 1))
    FROM seats LEFT JOIN preferences USING (user) WHERE table_id = ?
"""
_HIGHEST = """
    SELECT (SELECT coalesce(max(seat), 0) FROM log WHERE table_id = ?1),
        (SELECT coalesce(max(prompt), 0) FROM (
            SELECT prompt FROM waiting WHERE table_id = ?1
            UNION ALL SELECT prompt FROM settled WHERE table_id = ?1))
"""
_PRIVATE_MOVES = """
    SELECT thread, seat FROM secret_log JOIN log USING (table_id, move)
    WHERE table_id = ? AND move > ? AND NOT hidden ORDER BY move
"""


@dataclass(frozen=True)
class DamagedTable:
    """What is known of a table whose document cannot be read."""

    id: int
    home: Home
    game: str
    host: int
    move: int
    board: int | None
    people: Mapping[int, Person]
    document: str

    def seat_of(self, user: int) -> int | None:
        return next((person.seat for person in self.people.values() if person.user == user), None)


class Snapshot(NamedTuple):
    """The newest of a table's earlier states that can be read."""

    table: AnyTable
    lost: list[int]
    """The moves that going back to it takes back, in order."""


class Repairs:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def damaged(self, table_id: int) -> DamagedTable | None:
        """None if the table is sound or gone. One that needs a newer Cutcard raises, as loading it does."""
        for guild, channel, place, game, host, move, board, state in await self._db.read(_TABLE, table_id):
            try:
                parse(table_id, game, state)
            except DamagedTableError:
                people = {
                    row[0]: Person(*row[:-1])._replace(preference=Preference(*json.loads(row[-1])))
                    for row in await self._db.read(_PEOPLE, table_id)
                }
                home = Home(guild, channel, place)
                return DamagedTable(table_id, home, game, host, move, board, people, state)
        return None

    async def last_sound(self, damaged: DamagedTable) -> Snapshot | None:
        sql = "SELECT move, state FROM snapshots WHERE table_id = ? ORDER BY move DESC"
        rows = await self._db.read(sql, damaged.id)
        return await asyncio.to_thread(first_sound, damaged.id, damaged.game, rows)

    async def rebuilt(self, damaged: DamagedTable, snapshot: Snapshot, now: datetime) -> TableRecord:
        """The record from which a repair is made, as any move is from a loaded one.

        It has the snapshot's game, with today's move number and all else that undo never rewinds. Its
        prompts only stand for those that were open, so that the repair closes them.
        """
        table, since = _with_salvage(snapshot.table, damaged), snapshot.table.move
        ((seat, prompt),) = await self._db.read(_HIGHEST, damaged.id)
        # Nothing else records the ids that the lost moves gave out, so skip more than they could have.
        for counter in (name for name in table.never_rewound if name.endswith("_made")):
            skipped = 0 if counter == "seats_made" else limits.CHARACTERS * (damaged.move - since)
            setattr(table, counter, getattr(snapshot.table, counter) + skipped)
        table.move, table.seats_made = damaged.move, max(table.seats_made, seat, *damaged.people)
        table.prompts.made = max(table.prompts.made, prompt)
        waiting = await self._db.read("SELECT prompt, seat FROM waiting WHERE table_id = ?", damaged.id)
        table.prompts.open = [
            Prompt(id=number, key=PromptKey("lost", asked, 0), asked=now) for number, asked in waiting
        ]
        # The record of a private thread would be open to all if the table forgot that thread.
        for thread, mover in await self._db.read(_PRIVATE_MOVES, damaged.id, since):
            if thread not in table.threads.known:
                table.threads.note_move(thread, mover, private=True)
        return TableRecord(damaged.id, damaged.home, table, damaged.people, {}, board=damaged.board)

    async def show_hands_again(self, record: TableRecord) -> None:
        """Nobody knows whose hand the lost moves changed, so send every one, or empty the last one sent."""
        items = [
            OutboxItem(Destination(record.id, seat), "dealt" if record.table.held_by(seat) else "played")
            for seat, person in record.people.items()
            if record.table.held_by(seat) or person.hand_message
        ]
        await self._db.write(*map(insert_item, items))


def first_sound(table_id: int, game: str, snapshots: Sequence[tuple[int, str]]) -> Snapshot | None:
    """`snapshots` are move numbers and documents, latest first. Each was kept by the move after its own."""
    lost: list[int] = []
    for move, state in snapshots:
        lost.insert(0, move + 1)
        with suppress(UnreadableTableError):
            if (table := parse(table_id, game, state)).move == move:
                return Snapshot(table, lost)
    return None


def _with_salvage(table: AnyTable, damaged: DamagedTable) -> AnyTable:
    """A copy, with each field that undo leaves alone taken from the damaged document, if it is whole."""
    table = table.clone()
    for name in table.never_rewound:
        with suppress(ValueError, TypeError, KeyError, DamagedTableError):
            document = table.model_dump(mode="json") | {name: from_json(damaged.document)[name]}
            table = parse(damaged.id, damaged.game, json.dumps(document))
    return table
