"""Clocks: counters that the whole table shares, and that the board shows."""

from collections.abc import Iterator

from engine.base import limits
from engine.base.errors import RuleError
from engine.base.names import without_note
from engine.base.text import clean_name, spelling
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import TableMove
from engine.model.story import Clock
from engine.model.table import AnyTable

MOST_CLOCKS = 12


class SetClock(TableMove, frozen=True):
    """Make a clock, or change one. With no number, one that exists goes on by a step."""

    label = "change to a clock"
    name: str
    value: int | None = None
    """Where it now stands or, if it is negative, how far it goes back."""
    size: int | None = None
    """0 removes it."""
    step: int = 1


class ClockSet(Event, frozen=True):
    seat: int
    was: Clock | None
    now: Clock | None


def named(table: AnyTable, name: str) -> Clock | None:
    return next((one for one in table.clocks if spelling(one.name) == spelling(name)), None)


def checked_clock(name: str, value: int, size: int | None) -> Clock:
    if size is not None:
        limits.require_count(size, "A clock's size")
    if not 0 <= value <= (size or limits.NUMBER):
        raise RuleError(f"{name} runs from 0 to {size or limits.NUMBER}, and that would make it {value}.")
    return Clock(name=clean_name(name), value=value, size=size)


def require_room(table: AnyTable) -> None:
    if len(table.clocks) >= MOST_CLOCKS:
        raise RuleError(f"A table has {MOST_CLOCKS} clocks at most. A size of 0 removes one.")


def after(table: AnyTable, move: SetClock) -> tuple[Clock | None, Clock | None]:
    """The clock as it is, and as the move would leave it. The panel calls this too, to know what to offer."""
    name = clean_name(without_note(move.name))
    was = named(table, name)
    if was is None and move.size == 0:
        raise RuleError(f"There is no clock called {name}. The board shows those that there are.")
    if was is None:
        require_room(table)
        return None, checked_clock(name, move.value or 0, move.size)
    if move.size == 0:
        return was, None
    if move.value is None:
        value = min(was.value, move.size) if move.size else was.value + move.step
    else:
        value = was.value + move.value if move.value < 0 else move.value
    now = checked_clock(was.name, value, move.size or was.size)
    if now == was:
        raise RuleError(f"{was.name} is already at {was.value}.")
    return was, now


@handler
def set_clock(table: AnyTable, seat: int, move: SetClock) -> Iterator[Event]:
    was, now = after(table, move)
    changed = [now if one == was else one for one in table.clocks] if was else [*table.clocks, now]
    table.clocks = [one for one in changed if one]
    yield ClockSet(seat=seat, was=was, now=now)
