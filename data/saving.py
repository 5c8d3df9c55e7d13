"""What one move writes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from data import people, timers
from data.history import Told
from data.outbox import Destination, OutboxItem, insert_item
from data.pictures import Kept
from data.posts import PostChanges
from data.records import TableRecord
from data.sqlite.writer import Statement
from engine.base import limits
from engine.cards.audit import Record
from engine.model import events
from engine.play import Outcome
from engine.stand_ins import playing

_RECORDS = TypeAdapter(list[Annotated[Record, Field(discriminator="kind")]])
_OVERFLOW = """UPDATE overflow SET bytes = bytes + ?3 * (SELECT history FROM sizes WHERE table_id = ?1)
               WHERE table_id = ?1 AND seat = ?2"""


class Entry(NamedTuple):
    """What a move leaves behind, besides the new state."""

    seat: int
    interaction: int | None
    public: Told
    secrets: Sequence[Told]
    outcome: Outcome
    posts: PostChanges
    items: Sequence[OutboxItem]
    held: Mapping[int, float]
    """For each seat whose quiet hours held back a ping, when to give it."""


def statements(before: TableRecord | None, after: TableRecord, entry: Entry) -> Iterator[Statement]:
    """At a full table, what the move adds to the history is also put down to the seat that made it."""
    if before is None or (before.table.running and not after.table.running):  # The audit file is everyone's.
        yield from _move(before, after, entry)
        return
    yield _OVERFLOW, (after.id, entry.seat, -1)
    yield from _move(before, after, entry)
    yield _OVERFLOW, (after.id, entry.seat, 1)


def _move(before: TableRecord | None, after: TableRecord, entry: Entry) -> Iterator[Statement]:
    table, home, key = after.table, after.home, (after.id, after.table.move)
    now, state = table.now.timestamp(), table.model_dump_json()
    if before is None:
        yield (
            """INSERT INTO tables (id, guild, channel, place, game, open, host, move, moved, state)
               VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?)""",
            (after.id, home.guild, home.channel, home.place, table.game, table.host, table.move, now, state),
        )
    else:
        yield from _left_home(before, after)
        yield from _snapshots(after, entry)
        yield (
            (
                "UPDATE tables SET (channel, place, open, host, move, moved, state) = (?, ?, ?, ?, ?, ?, ?)"
                " WHERE id = ?"
            ),
            (home.channel, home.place, not table.closed, table.host, table.move, now, state, after.id),
        )
    yield from _log(after, entry)
    for picture in _pictures(entry.outcome):
        yield from picture.statements(after.id, entry.seat)
    if entry.outcome.records:
        records = _RECORDS.dump_json(entry.outcome.records).decode()
        yield "INSERT INTO audit VALUES (?, ?, ?, ?)", (*key, table.session, records)
    for person in after.people.values():
        if before is None or before.people.get(person.seat) != person:
            yield people.seat(after.id, person)
    yield from (people.remind(Destination(after.id, seat), at) for seat, at in entry.held.items())
    yield from _waiting(before, after)
    yield timers.redraw(after.id, now)
    yield timers.watch_for_lull(after.id, table, posted=bool(entry.seat))
    yield timers.call_stand_in(after.id, now + timers.STAND_IN_DELAY if playing.may_move(table) else None)
    yield from entry.posts.statements(after.id)
    yield from (insert_item(item, table.move) for item in entry.items)


def _left_home(before: TableRecord, after: TableRecord) -> Iterator[Statement]:
    """A table that moves to another channel leaves its board and any problem with posting behind."""
    if before.home.channel != after.home.channel:
        yield "UPDATE tables SET trouble = NULL, board = NULL WHERE id = ?", (after.id,)
        if before.board:
            yield insert_item(
                OutboxItem(Destination(after.id, None), "old board", f"{before.home.channel} {before.board}")
            )


def _snapshots(after: TableRecord, entry: Entry) -> Iterator[Statement]:
    """Snapshots are a stack: a move pushes the state from before it, and its undo pops that."""
    last = after.table.last
    if entry.outcome.undone:
        yield (
            (
                "DELETE FROM snapshots WHERE table_id = ?1 AND move IN"
                " (SELECT move FROM snapshots WHERE table_id = ?1 ORDER BY move DESC LIMIT ?2)"
            ),
            (after.id, len(entry.outcome.undone)),
        )
    elif last and last.move == after.table.move:
        yield (
            (
                "DELETE FROM snapshots WHERE table_id = ?1 AND move <="
                " (SELECT move FROM snapshots WHERE table_id = ?1 ORDER BY move DESC LIMIT 1 OFFSET ?2)"
            ),
            (after.id, 0 if last.final else limits.UNDO - 1),
        )
        if not last.final:
            yield "INSERT INTO snapshots SELECT id, move, state FROM tables WHERE id = ?", (after.id,)


def _log(after: TableRecord, entry: Entry) -> Iterator[Statement]:
    key, outcome = (after.id, after.table.move), entry.outcome

    def words(told: Told) -> tuple[object, ...]:
        return told.text, told.speaker, "" if outcome.amended else told.narration, told.heading, told.handout

    yield (
        (
            "INSERT INTO log (table_id, move, seat, at, interaction, text, speaker, narration, heading,"
            " handout) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        ),
        (*key, entry.seat, after.table.now.timestamp(), entry.interaction, *words(entry.public)),
    )
    for told in entry.secrets:
        place = told.place
        readers = json.dumps([*place.only, *([entry.seat] if place == outcome.answered_at else [])])
        yield (
            "INSERT INTO secret_log VALUES (?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?)",
            (*key, place.thread, place.is_hidden, readers, place.check, *words(told)),
        )
    for undone in outcome.undone:
        yield "UPDATE log SET undone_by = ?2 WHERE table_id = ?1 AND move = ?3", (*key, undone)
        sql = "UPDATE secret_log SET revealed_by = NULL WHERE table_id = ? AND revealed_by = ?"
        yield sql, (after.id, undone)
    if outcome.revealed:
        sql = "UPDATE secret_log SET revealed_by = ?2 WHERE table_id = ?1 AND check_move = ?3"
        yield sql, (*key, outcome.revealed)
    if outcome.amended:
        yield from _amendment(after.id, outcome.amended, entry)


def _pictures(outcome: Outcome) -> Iterator[Kept]:
    yield from (Kept("handout", move, None) for move in outcome.undone)
    for event in outcome.events:
        if isinstance(event, events.Spoke) and event.handout:
            yield Kept("handout", outcome.table.move, event.handout)
        elif isinstance(event, events.Amended) and event.drops_handout:
            yield Kept("handout", event.move, None)
        elif isinstance(event, events.PortraitSet):
            yield Kept("portrait", event.character, event.portrait)


def _amendment(table_id: int, amended: events.Amended, entry: Entry) -> Iterator[Statement]:
    """Replace a move's narration. An amendment is told in the same place as that was."""
    move, narration = amended.move, "".join(told.narration for told in entry.secrets)
    if amended.drops_handout:
        yield "UPDATE log SET handout = 0 WHERE table_id = ? AND move = ?", (table_id, move)
        yield "UPDATE secret_log SET handout = 0 WHERE table_id = ? AND move = ?", (table_id, move)
    yield "UPDATE secret_log SET narration = '' WHERE table_id = ? AND move = ?", (table_id, move)
    for place in (told.place for told in entry.secrets[:1]):
        sql = """UPDATE secret_log SET narration = ? WHERE table_id = ? AND move = ? AND thread = ?
                 AND (hidden AND revealed_by IS NULL) = ?"""
        yield sql, (narration, table_id, move, place.thread, place.is_hidden)
    sql = "UPDATE log SET narration = ? WHERE table_id = ? AND move = ?"
    yield sql, (entry.public.narration, table_id, move)


def _waiting(before: TableRecord | None, after: TableRecord) -> Iterator[Statement]:
    were = {prompt.id: prompt.player for prompt in before.table.prompts.open} if before else {}
    are = {prompt.id: prompt.player for prompt in after.table.prompts.open}
    for prompt in were.keys() - are.keys():
        yield "DELETE FROM waiting WHERE table_id = ? AND prompt = ?", (after.id, prompt)
        yield "INSERT INTO settled VALUES (?, ?, ?, ?)", (after.id, prompt, after.table.move, were[prompt])
    for prompt, seat in are.items():
        if were.get(prompt) != seat or (before and before.timers.get(prompt) != after.timers[prompt]):
            yield (
                (
                    "INSERT OR REPLACE INTO waiting (table_id, prompt, seat, since, nudge, "
                    "due) VALUES (?, ?, ?, ?, ?, ?)"
                ),
                (after.id, prompt, seat, *after.timers[prompt]),
            )
