"""The words for clocks."""

from collections.abc import Iterator

from bot.messages.markup import bold
from bot.messages.post import Part
from bot.render.events.registry import describe
from engine.base.text import who
from engine.model.story import Clock
from engine.story.clocks import ClockSet

_MOST_DRAWN = 12


def clock_line(clock: Clock) -> str:
    if clock.size is None:
        return f"{bold(clock.name)} {clock.value}"
    steps = "●" * clock.value + "○" * (clock.size - clock.value) + " " if clock.size <= _MOST_DRAWN else ""
    return f"{bold(clock.name)} {steps}{clock.value}/{clock.size}"


@describe.register
def _clock_set(event: ClockSet) -> Iterator[Part]:
    mover, was, now = who(event.seat), event.was, event.now
    if now is None:
        yield f"{mover} stops the clock {bold(was.name if was else '')}."
    elif was is None:
        yield f"{mover} starts a clock: {clock_line(now)}"
    else:
        full = ". **It is full.**" if now.value == now.size else ""
        yield f"{mover} {'turns back' if now.value < was.value else 'moves'} {clock_line(now)}{full}"
