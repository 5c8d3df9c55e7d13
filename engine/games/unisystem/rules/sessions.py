"""Keeping the table in order during a session, and clearing it at the end."""

from collections.abc import Iterable, Iterator

from engine.base.text import counted, who
from engine.games.unisystem.model.state import Unisystem, doom
from engine.games.unisystem.rules import blows, checks, hands, live
from engine.model.events import Event
from engine.model.table import Character


def clean_up(table: Unisystem) -> Iterator[Event]:
    for member in table.characters.values():
        member.live, member.down_at = table.is_live, table.settings.down_at
    checks.clean_up(table)
    live.clean_up(table)
    blows.clean_up(table)
    yield from hands.deal_owed(table)


def begin_turn(table: Unisystem, character: Character) -> Iterable[Event]:
    table.acted = [one for one in table.acted if one != character.id]
    return ()


def losses(table: Unisystem) -> Iterator[str]:
    if count := len(table.tests) + len(table.bouts):
        yield f"{counted(count, 'test')} will never be settled."
    if table.blows:
        yield f"The damage of {counted(len(table.blows), 'won attack')} will never be dealt."
    for seat in table.seats:
        if table.deck[doom(seat)]:
            yield f"The Black Joker that hangs over {who(seat)} will never be called in."
    if table.dealt:
        yield "Any cards left in a hand are lost. The next session deals new ones."


def end_session(table: Unisystem) -> Iterable[Event]:
    table.packs, table.dealt, table.aims, table.acted = 0, {}, {}, []
    table.tests, table.bouts, table.successes, table.blows = {}, {}, {}, {}
    return ()
