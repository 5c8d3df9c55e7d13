"""Conditions of any name, such as Shaken, which a character either has or has not."""

from collections.abc import Iterator

from engine.base.errors import RuleError
from engine.base.names import without_note
from engine.base.text import clean_name, spelling
from engine.games.plain import tokens
from engine.games.plain.state import Plain
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import CharacterMove

MOST_CONDITIONS = 10
"""The most that one character has."""


class SwitchCondition(CharacterMove, frozen=True):
    """Give a character a condition or, if they have it, take it away."""

    label = "change to a condition"
    name: str


class ConditionSwitched(Event, frozen=True):
    character: str
    name: str
    has_it: bool


@handler
def switch(table: Plain, seat: int, move: SwitchCondition) -> Iterator[Event]:
    persona, typed = tokens.marked(table, seat, move.character), clean_name(without_note(move.name))
    name = next((one for one in persona.conditions if spelling(one) == spelling(typed)), typed)
    if name in persona.conditions:
        persona.conditions.remove(name)
    elif len(persona.conditions) < MOST_CONDITIONS:
        persona.conditions.append(name)
    else:
        raise RuleError(
            f"A character has {MOST_CONDITIONS} conditions at most. Name one of theirs to end it."
        )
    if table.has_turn(persona):
        yield table.acts(persona)
    yield ConditionSwitched(character=persona.name, name=name, has_it=name in persona.conditions)
