"""What goes into an exported table besides sheets and settings: tokens, conditions and ways of drawing."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field

from engine.base import limits
from engine.base.text import clean_name, who
from engine.games.plain.conditions import MOST_CONDITIONS
from engine.games.plain.state import Draws, Plain
from engine.games.plain.tokens import TokensLost, TokensMoved, held, known_name, set_held
from engine.model.events import Event

Purse = Annotated[dict[str, int], Field(max_length=limits.LIST)]


class Marks(BaseModel, extra="forbid"):
    """What play has given one character."""

    tokens: Purse = {}
    conditions: Annotated[list[str], Field(max_length=MOST_CONDITIONS)] = []
    draws: Draws = "one"
    quick: bool = False


class Carried(BaseModel, extra="forbid"):
    tokens: dict[int, Purse]
    """Each player's tokens, by their number in the file."""
    marks: dict[str, Marks] = {}
    """By the character's name."""


def pack(table: Plain, players: Mapping[int, int]) -> Carried:
    """`players` gives each seat's number in the file."""
    readable = (one for one in table.known_to(table.director) if not one.masked)
    marks = {one.name: Marks(**one.model_dump(include=set(Marks.model_fields))) for one in readable}
    return Carried(
        tokens={number: table.tokens.get(seat, {}) for seat, number in players.items()},
        marks={name: own for name, own in marks.items() if own != Marks()},
    )


def unpack(table: Plain, data: Mapping[str, Any], seats: Mapping[int, int]) -> None:
    """A player's tokens wait in the vacant seat where their characters do."""
    carried = Carried.model_validate(data)
    for number, seat in seats.items():
        for name, count in carried.tokens.get(number, {}).items():
            set_held(table, seat, known_name(table, name), count)
    for persona in table.known_to(table.director):
        marks = carried.marks.get(persona.name, Marks())
        persona.conditions = [clean_name(one) for one in marks.conditions]
        persona.draws, persona.quick = marks.draws, marks.quick
        for name, count in marks.tokens.items():
            set_held(table, persona, known_name(table, name), count)


def unexported(table: Plain) -> Iterator[str]:
    """Warn of tokens that an export leaves out, because the file knows players only by their characters."""
    for seat, purse in table.tokens.items():
        if purse and all(one.npc for one in table.played_by(seat)):
            yield f"{who(seat)} has no character of their own, so their tokens are not in it."


def inherit(table: Plain, vacant: int, seat: int) -> Iterator[Event]:
    """Hand a vacant seat's tokens to the player who is given its character."""
    for name, count in table.tokens.pop(vacant, {}).items():
        fitting = min(count, limits.NUMBER - held(table, seat, name))
        set_held(table, seat, name, held(table, seat, name) + fitting)
        if fitting:
            yield TokensMoved(
                seat=seat, name=name, count=fitting, to=who(seat), total=held(table, seat, name)
            )
        if fitting < count:
            yield TokensLost(seat=seat, name=name, count=count - fitting)
