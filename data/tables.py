"""Finding, loading and saving tables."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import TypeAdapter, ValidationError

from data import people, timers
from data.database import Database, Statement
from data.errors import UnreadableTableError
from data.outbox import Lane, Letter, enclose
from data.people import Person
from data.preferences import Preference
from data.timers import Timer
from engine import limits, play
from engine.audit import Record
from engine.games import GAMES
from engine.moves import Move
from engine.play import Outcome
from engine.table import FORMAT, NOBODY, AnyTable
from engine.views import AnyView, view_for

_RECORDS = TypeAdapter(Sequence[Record])
_LOAD = """
    SELECT guild, channel, place, game, state, trouble, board,
        (SELECT json_group_array(json_array(seat, user, name, dms, dm_channel, hand_message, remind,
                held_from, json_array(coalesce(pings, 'channel'), zone, quiet_from, quiet_until)))
            FROM seats LEFT JOIN preferences USING (user) WHERE table_id = id),
        (SELECT json_group_array(json_array(prompt, since, nudge, due)) FROM waiting WHERE table_id = id)
    FROM tables WHERE id = ?
"""


@dataclass(frozen=True)
class Home:
    guild: int
    channel: int
    place: str

    @property
    def link(self) -> str:
        return f"https://discord.com/channels/{self.guild}/{self.channel}"


@dataclass(frozen=True)
class Stored:
    """A table, with what ties it to Discord."""

    id: int
    home: Home
    table: AnyTable
    people: Mapping[int, Person]
    trouble: str | None = None
    board: int | None = None
    timers: Mapping[int, Timer] = field(default_factory=dict)
    """By prompt."""
    document: str | None = None
    """The table as it was loaded, in JSON."""

    def apply(self, seat: int, move: Move, now: datetime) -> Outcome:
        return play.apply(self.table, seat, move, now, self.document)

    def view(self, seat: int = NOBODY) -> AnyView:
        return view_for(self.table, seat, {prompt: timer.due for prompt, timer in self.timers.items()})

    def name_of(self, seat: int) -> str:
        return self.people[seat].name if seat in self.people else "someone" if seat else "the clock"

    def seat_of(self, user: int) -> int | None:
        """The seat that someone has here, or once had."""
        return next((person.seat for person in self.people.values() if person.user == user), None)


@dataclass(frozen=True)
class Entry:
    """What a move leaves behind, besides the new state."""

    seat: int
    interaction: int | None
    text: str
    narration: str
    speaker: str = ""
    records: Sequence[Record] = ()
    letters: Sequence[Letter] = ()
    undone: Sequence[int] = ()
    amended: int | None = None
    """The earlier move that the narration is for, if it is not for this one."""
    held: Mapping[int, float] = field(default_factory=dict)
    """When to give each seat a ping that is being held back."""


@dataclass(frozen=True)
class Listing:
    id: int
    game: str
    place: str
    open: bool
    move: int


class Tables:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def at(self, channel: int, parent: int | None = None) -> int | None:
        """The table for a channel: its own open one, else its parent's, else whichever closed last."""
        rows = await self._db.read(
            "SELECT id FROM tables WHERE channel IN (?, ?)"
            " ORDER BY open DESC, channel = ? DESC, moved DESC LIMIT 1",
            channel,
            parent,
            channel,
        )
        return int(rows[0][0]) if rows else None

    async def count(self) -> int:
        return int((await self._db.scan("SELECT count(*) FROM tables"))[0][0])

    async def is_taken(self, channel: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM tables WHERE channel = ? AND open", channel))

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

    async def awaiting(self, user: int) -> list[int]:
        sql = "SELECT DISTINCT table_id FROM seats JOIN waiting USING (table_id, seat) WHERE user = ?"
        return [table for (table,) in await self._db.read(sql, user)]

    async def seat_at(self, table_id: int, user: int) -> int | None:
        rows = await self._db.read("SELECT seat FROM seats WHERE table_id = ? AND user = ?", table_id, user)
        return int(rows[0][0]) if rows else None

    async def load(self, table_id: int) -> Stored | None:
        rows = await self._db.read(_LOAD, table_id)
        if not rows:
            return None
        guild, channel, place, game, state, trouble, board, seats, waiting = rows[0]
        return Stored(
            table_id,
            Home(guild, channel, place),
            parse(table_id, game, state),
            {
                row[0]: Person(*row[:-1], Preference(*row[-1]))  # type: ignore[call-arg]
                for row in json.loads(seats)
            },
            trouble,
            board,
            {row[0]: Timer(*row[1:]) for row in json.loads(waiting)},
            state,
        )

    async def has_applied(self, interaction: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM log WHERE interaction = ?", interaction))

    async def settled_by(self, table_id: int, prompt: int) -> tuple[int, str] | None:
        """The number and public text of the move that closed a prompt."""
        rows = await self._db.read(
            "SELECT move, text FROM settled NATURAL JOIN log WHERE table_id = ? AND prompt = ?",
            table_id,
            prompt,
        )
        return (rows[0][0], rows[0][1]) if rows else None

    async def save(self, before: Stored | None, after: Stored, entry: Entry) -> None:
        """Store a move and all that it must cause, in one transaction."""
        await self._db.write(*_statements(before, after, entry))

    async def delete(self, table_id: int) -> None:
        await self._db.write(("DELETE FROM tables WHERE id = ?", (table_id,)))

    async def set_board(self, stored: Stored, message: int) -> None:
        sql = "UPDATE tables SET board = ? WHERE id = ? AND channel = ?"
        await self._db.write((sql, (message, stored.id, stored.home.channel)))

    async def set_trouble(self, table_id: int, trouble: str | None, *letters: Letter) -> None:
        await self._db.write(
            ("UPDATE tables SET trouble = ? WHERE id = ?", (trouble, table_id)), *map(enclose, letters)
        )


def parse(table_id: int, game: str, state: str) -> AnyTable:
    if game not in GAMES:
        raise UnreadableTableError(f"Table {table_id} plays {game}, which needs a newer Cutcard.")
    try:
        table: AnyTable = GAMES[game].state.model_validate_json(state)
    except ValidationError as error:
        # The error's own text quotes the state, and so the hands.
        where = ".".join(map(str, error.errors()[0]["loc"])) or "the start"
        raise UnreadableTableError(f"Table {table_id} is damaged at {where}.") from None
    if table.format > FORMAT:
        raise UnreadableTableError(f"Table {table_id} was saved by a newer Cutcard.")
    return table


def _statements(before: Stored | None, after: Stored, entry: Entry) -> Iterator[Statement]:
    table, home, key = after.table, after.home, (after.id, after.table.move)
    now, state = table.now.timestamp(), table.model_dump_json()
    if before is None:
        yield (
            """INSERT INTO tables (id, guild, channel, place, game, open, host, move, moved, state)
               VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?)""",
            (after.id, home.guild, home.channel, home.place, table.game, table.host, table.move, now, state),
        )
    else:
        yield from _rehome(before, after)
        yield from _snapshots(after, entry)
        yield (
            "UPDATE tables SET (host, move, moved, state) = (?, ?, ?, ?) WHERE id = ?",
            (table.host, table.move, now, state, after.id),
        )
    yield from _log(after, entry)
    if entry.records:
        records = _RECORDS.dump_json(entry.records).decode()
        yield "INSERT INTO audit VALUES (?, ?, ?, ?)", (*key, table.session, records)
    for person in after.people.values():
        if before is None or before.people.get(person.seat) != person:
            yield people.seat(after.id, person)
    yield from (people.remind(Lane(after.id, seat), at) for seat, at in entry.held.items())
    yield from _waiting(before, after)
    yield timers.redraw(after.id, now)
    yield from map(enclose, entry.letters)


def _rehome(before: Stored, after: Stored) -> Iterator[Statement]:
    """These columns have indexes, which would be rewritten even for the same values."""
    if (before.home, before.table.closed) != (after.home, after.table.closed):
        sql = "UPDATE tables SET (channel, place, open) = (?, ?, ?) WHERE id = ?"
        yield sql, (after.home.channel, after.home.place, not after.table.closed, after.id)
    if before.home.channel != after.home.channel:
        yield "UPDATE tables SET trouble = NULL, board = NULL WHERE id = ?", (after.id,)
        if before.board:
            yield enclose(Letter(Lane(after.id, None), "old board", f"{before.home.channel} {before.board}"))


def _snapshots(after: Stored, entry: Entry) -> Iterator[Statement]:
    """Snapshots are a stack: a move pushes the state from before it, and its undo pops that."""
    last = after.table.last
    if entry.undone:
        yield (
            (
                "DELETE FROM snapshots WHERE table_id = ?1 AND move IN"
                " (SELECT move FROM snapshots WHERE table_id = ?1 ORDER BY move DESC LIMIT ?2)"
            ),
            (after.id, len(entry.undone)),
        )
    elif last and last.move == after.table.move:
        yield "INSERT INTO snapshots SELECT id, move, state FROM tables WHERE id = ?", (after.id,)
        yield (
            (
                "DELETE FROM snapshots WHERE table_id = ?1 AND move <="
                " (SELECT move FROM snapshots WHERE table_id = ?1 ORDER BY move DESC LIMIT 1 OFFSET ?2)"
            ),
            (after.id, 0 if last.final else limits.UNDO),
        )


def _log(after: Stored, entry: Entry) -> Iterator[Statement]:
    move, narration = after.table.move, "" if entry.amended else entry.narration
    yield (
        (
            "INSERT INTO log (table_id, move, seat, at, interaction, text, speaker, narration)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        ),
        (
            after.id,
            move,
            entry.seat,
            after.table.now.timestamp(),
            entry.interaction,
            entry.text,
            entry.speaker,
            narration,
        ),
    )
    for undone in entry.undone:
        yield "UPDATE log SET undone_by = ? WHERE table_id = ? AND move = ?", (move, after.id, undone)
    if entry.amended:
        yield (
            "UPDATE log SET narration = ? WHERE table_id = ? AND move = ?",
            (entry.narration, after.id, entry.amended),
        )


def _waiting(before: Stored | None, after: Stored) -> Iterator[Statement]:
    were = {prompt.id for prompt in before.table.prompts.open} if before else set()
    are = {prompt.id: prompt.wait.seat for prompt in after.table.prompts.open}
    for prompt in were - are.keys():
        yield "DELETE FROM waiting WHERE table_id = ? AND prompt = ?", (after.id, prompt)
        yield "INSERT INTO settled VALUES (?, ?, ?)", (after.id, prompt, after.table.move)
    for prompt, seat in are.items():
        if prompt not in were or (before and before.timers.get(prompt) != after.timers[prompt]):
            yield (
                (
                    "INSERT OR REPLACE INTO waiting (table_id, prompt, seat, since, nudge, "
                    "due) VALUES (?, ?, ?, ?, ?, ?)"
                ),
                (after.id, prompt, seat, *after.timers[prompt]),
            )
