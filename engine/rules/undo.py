"""Undo: a new move that brings back an earlier state.

The stream of chance goes back too, so the same cards and dice come up again.
"""

from collections.abc import Sequence
from copy import deepcopy
from itertools import groupby
from typing import NamedTuple

from engine.base import limits
from engine.base.errors import InvalidError, RuleError
from engine.base.text import counted, listing, possessive, who
from engine.cards import audit
from engine.cards.deck import PLAY, is_hand
from engine.model import events, moves
from engine.model.events import Event, Step
from engine.model.places import Place
from engine.model.table import NOBODY, AnyTable

_INSTEAD = "The host can put things right with /table adjust."
_MOST_LISTED = 12


class Passed(NamedTuple):
    """Stands in `Undo.earlier` for a state that the undo goes through, and does not stop at."""

    last: Step | None


def step(
    before: AnyTable,
    after: AnyTable,
    seat: int,
    move: moves.Move,
    own: Sequence[Event],
    followed: Sequence[Event],
    place: Place,
) -> Step:
    """Summarise a move for a later undo. The summary names no card, since undoing makes them secret again."""
    drawn, played, rolls = 0, 0, []
    for record in after.chance.records:
        if isinstance(record, audit.Rolled):
            rolls.append(record.value)
        elif isinstance(record, audit.Moved) and record.kind == "draw":
            drawn += len(record.cards)
        elif isinstance(record, audit.Moved) and record.pile == PLAY and is_hand(record.source):
            played += len(record.cards)
    learned = [f"{counted(drawn, 'card')} drawn"] if drawn else []
    if rolls:
        learned.append(f"a roll of {listing(rolls)}" if len(rolls) <= _MOST_LISTED else "a roll of many dice")
    kept_from_readers = {
        one.place for one in (*own, *followed) if one.place and after.threads.is_secret(one.place)
    } - {place}
    learned += dict.fromkeys(
        "a secret" if one.place in kept_from_readers else one.reveals
        for one in (*own, *followed)
        if one.reveals
    )
    return Step(
        move=after.move,
        seat=seat,
        what=_in_words(seat, move, own),
        seen=(*learned, f"{counted(played, 'card')} played") if played else tuple(learned),
        blind=not learned,
        final=_boundary(before) != _boundary(after) or isinstance(move, moves.Reopen),
        place=place,
        by_stand_in=after.by_stand_in,
    )


def _in_words(seat: int, move: moves.Move, happened: Sequence[Event]) -> str:
    """Name a move by whose it was, as in "Vesper's Feat"."""
    if seat == NOBODY:
        return f"a {move.label}"
    actor = "" if isinstance(move, moves.Force) else events.actor_in(happened)
    whose = possessive(actor or who(seat))
    return move.label.format(whose) if "{}" in move.label else f"{whose} {move.label}"


def _boundary(table: AnyTable) -> object:
    """The parts of the state that undo may not change. A move that changes them is final."""
    seating = tuple(table.seats), table.host, table.gm
    return table.session, table.running, seating, table.closed, table.settings.recording


def require_may_start(table: AnyTable, seat: int, count: int) -> Step:
    """Check all that can be checked before any earlier state is read, and return the first step to undo."""
    table.require_seat(seat)
    if not 1 <= count <= limits.UNDO:
        raise InvalidError(f"Undo goes back 1 to {limits.UNDO} moves, not {count}.")
    return require_undoable(table, seat, table.last)


def take_back(now: AnyTable, seat: int, move: moves.Undo) -> tuple[AnyTable, list[Event]]:
    """Return the table as it was some moves ago, and events that say so where each move was told."""
    require_may_start(now, seat, move.count)
    table, steps = now, []
    for earlier in [*move.earlier, None][: move.count]:
        steps.append(require_undoable(now, seat, table.last))
        if earlier is None:
            raise RuleError(f"Undo goes back {limits.UNDO} moves at most. {_INSTEAD}")
        table = earlier
    table = table.clone()
    missed_then, away_then = table.pacing.missed, table.pacing.away
    for name in table.never_rewound:
        setattr(table, name, deepcopy(getattr(now, name)))
    if any(step.seat == NOBODY for step in steps):  # A deadline that is taken back was not missed.
        pacing = table.pacing
        staying = {*away_then, *pacing.covers}  # Only someone who is away can have a cover.
        pacing.away = [one for one in pacing.away if one in staying or one not in pacing.missed]
        pacing.missed = {one: missed_then[one] for one in pacing.missed if one in missed_then}
    if any(step.by_stand_in for step in steps):  # It would only make the same move again.
        table.pacing.handed = {}
    table.pacing.handed = table.of_members(table.pacing.handed)
    table.prompts.open, table.prompts.made = [], now.prompts.made
    by_place = groupby(steps, key=lambda one: one.place)
    return table, [events.Undone(place=place, seat=seat, steps=tuple(some)) for place, some in by_place]


def require_undoable(table: AnyTable, seat: int, last: Step | None) -> Step:
    """Check one step of an undo. `table` is as it stands now: no undo changes the host, or who may read."""
    if last is None:
        raise RuleError(f"There is no earlier move that can be taken back. {_INSTEAD}")
    if last.final:
        raise RuleError(
            f"Undo stops at Move {last.move}: it never crosses the start or end of a session, or a change of "
            f"seats or of recording. {_INSTEAD}"
        )
    if seat != table.host and last.seat != seat:
        whose = who(last.seat) if table.may_read(seat, last.place) else "someone else"
        raise RuleError(f"Move {last.move} was {whose}'s. Only they or the host can take it back.")
    if seat != table.host and not last.blind:
        raise RuleError(
            f"Move {last.move} showed you something new ({listing(last.seen)}), "
            f"so only the host, {who(table.host)}, can take it back."
        )
    return last
