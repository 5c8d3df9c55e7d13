"""Changing several settings at once, to suit a kind of game."""

from collections.abc import Iterator

from engine.games.plain.state import Plain
from engine.model import dispatch, moves
from engine.model.dispatch import handler
from engine.model.events import Event

SET_UPS = {
    "Savage Worlds": {"decks": "1", "hand_size": "0", "initiative": "cards", "turn_order": "strict"},
    "Decks of our own": {"decks": "0", "initiative": "seats", "turn_order": "strict"},
    "Hands of cards": {"decks": "1", "hand_size": "5", "initiative": "seats", "turn_order": "strict"},
}


class SetUp(moves.TableMove, frozen=True):
    label = "change of settings"
    kind: str


@handler
def set_up(table: Plain, seat: int, move: SetUp) -> Iterator[Event]:
    for name, value in SET_UPS[move.kind].items():
        yield from dispatch.run(table, seat, moves.ChangeSetting(name=name, value=value))
