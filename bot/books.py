"""Turning what a move did into what is stored: the new table, its log entry, and its letters."""

import secrets
from collections.abc import Iterator, Mapping

from pydantic_core import to_json

from bot import pings
from bot.courier import letter_of
from bot.render.compose import Telling
from data import timers
from data.outbox import Lane, Letter
from data.people import Person
from data.saving import Before, Entry
from data.stored import Home, Stored
from engine.deck import hand_of
from engine.play import Outcome
from engine.table import AnyTable


def stored(before: Before | None, table: AnyTable, home: Home, people: Mapping[int, Person]) -> Stored:
    return Stored(
        id=before.stored.id if before else secrets.randbits(48) + 1,
        home=home,
        game=table.game,
        move=table.move,
        document=to_json(table),
        people=people,
        timers=timers.after_move(before.clocks if before else None, table),
        parsed=table,
    )


def entry(
    before: Before | None, after: Stored, seat: int, outcome: Outcome, told: Telling, interaction: int | None
) -> Entry:
    routed = pings.route(after, told.public, outcome.table.now)
    posts = [letter_of(Lane(after.id, reader), post, seat) for reader, post in told.posts.items()]
    return Entry(
        seat=seat,
        interaction=interaction,
        text=told.text,
        narration=told.public.story,
        speaker=told.public.speaker,
        records=outcome.records,
        letters=[*posts, *routed.dms, *_hand_letters(before, after)],
        undone=outcome.undone,
        amended=outcome.amended,
        held=routed.held,
    )


def _hand_letters(before: Before | None, after: Stored) -> Iterator[Letter]:
    were, are = before.piles if before else {}, after.table.piles
    for seat in after.people if were != are else ():
        held, holds = were.get(hand := hand_of(seat), ()), are.get(hand, ())
        if held != holds and set(held) != set(holds):
            yield Letter(Lane(after.id, seat), "played" if set(holds) < set(held) else "dealt")
