"""Handing NPCs to the stand-in, and taking them back."""

from collections.abc import Iterator
from typing import Literal

from engine.base import limits
from engine.base.errors import RuleError
from engine.base.text import split_list
from engine.model import moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.pacing import Span
from engine.model.registry import game_of
from engine.model.table import AnyTable, Character
from engine.rules import turns


class HandOver(moves.TurnMove, frozen=True):
    characters: str | None = None
    """Names with commas. By default it is every NPC in the fight."""
    span: Span | Literal["off"] = "fight"
    outside_game = True


class HandedOver(Event, frozen=True):
    names: tuple[str, ...]
    span: Span | Literal["off"]


class StoodIn(Event, frozen=True):
    """The stand-in made this move for the GM."""

    seat: int


def npcs_in_fight(table: AnyTable, seat: int) -> list[Character]:
    table.require_director(seat, "hand NPCs to the stand-in")
    if not game_of(table).encounters:
        raise RuleError(f"{game_of(table).title} has no rules for fights, so it has no stand-in for NPCs.")
    members = (table.characters[member] for member in turns.require_rounds(table).members)
    if not (npcs := [one for one in members if one.npc and not one.down]):
        raise RuleError("No NPC is in the fight. /turn start brings in a ready-made encounter.")
    return npcs


@handler
def hand_over(table: AnyTable, seat: int, move: HandOver) -> Iterator[Event]:
    npcs, handed = npcs_in_fight(table, seat), table.pacing.handed
    named = [table.character(name) for name in split_list(move.characters or "")[: limits.CHARACTERS]]
    if stray := next((one for one in named if one not in npcs), None):
        raise RuleError(f"{stray.name} is not an NPC who is standing in this fight.")
    chosen = [one for one in named or npcs if move.span != "off" or one.id in handed]
    if not chosen:
        raise RuleError("The stand-in is playing none of them.")
    for npc in chosen:
        if move.span == "off":
            handed.pop(npc.id, None)
        else:
            handed[npc.id] = move.span
    yield HandedOver(audience=(seat,), names=tuple(dict.fromkeys(one.name for one in chosen)), span=move.span)


def clean_up(table: AnyTable) -> None:
    """An NPC comes back to the GM on leaving the fight."""
    fighting = table.of_members(table.pacing.handed)
    table.pacing.handed = {npc: span for npc, span in fighting.items() if table.characters[npc].npc}
