"""The words for undoing, amending and adjusting."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from bot.messages.markup import escape, italic
from bot.messages.post import (
    About,
    Part,
    Ping,
    Unlogged,
)
from bot.render.events.registry import describe
from engine.base.text import counted, listing, possessive, who
from engine.model import events


def _named(step: events.Step, undoer: int) -> str:
    if step.seat and "'" not in step.what:  # Earlier versions noted a move's kind, but not whose it was.
        return f"Move {step.move}"
    return step.what.replace(possessive(who(undoer)), "their")


def _seen(steps: Iterable[events.Step]) -> list[str]:
    """What the moves showed, with their cards counted together."""
    cards: Counter[str] = Counter()
    others = []
    for thing in (thing for step in steps for thing in step.seen):
        if found := re.fullmatch("([0-9]+) cards? (drawn|played)", thing):
            cards[found[2]] += int(found[1])
        else:
            others.append(thing)
    return [*(f"{counted(cards[how], 'card')} {how}" for how in sorted(cards)), *others]


@describe.register
def _undone(event: events.Undone) -> Iterator[Part]:
    yield f"{who(event.seat)} takes back {escape(listing(_named(step, event.seat) for step in event.steps))}."
    yield from (Ping(seat=step.seat, why="Your move is taken back") for step in event.steps if step.seat)
    if seen := _seen(event.steps):
        again = (
            "" if all(step.blind for step in event.steps) else " The same cards and dice will come up again."
        )
        yield italic(f"Already seen: {escape(listing(seen))}.{again}")


@describe.register
def _amended(event: events.Amended) -> Iterator[Part]:
    yield About(amends=True)
    yield f"{who(event.seat)} amends the narration of Move {event.move}."


@describe.register
def _adjusted(event: events.Adjusted) -> Iterator[Part]:
    where = f" to {escape(possessive(event.hidden))} sheet" if event.hidden else ""
    yield f"{who(event.seat)} makes a **correction**{where}."


@describe.register
def _card_placed(event: events.CardPlaced) -> Iterator[Part]:
    yield f"A **correction** puts a card in {event.where}."
    yield Unlogged(f"It is {event.card.shown}, fetched from wherever it was.")
