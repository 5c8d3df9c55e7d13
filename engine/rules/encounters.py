"""Bringing in a ready-made fight, scaled to the party."""

from collections.abc import Iterator, Mapping
from itertools import count

from engine.base.errors import RuleError, passes
from engine.base.names import Choice, pick
from engine.model import dispatch, events, moves, sheets
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.game import Encounter
from engine.model.registry import game_of
from engine.model.table import AnyTable
from engine.rules import turns


class StartEncounter(moves.TurnMove, frozen=True):
    """Bring on an encounter's NPCs, and start rounds if none are running."""

    label = "encounter"
    name: str


class EncounterBegan(Event, frozen=True):
    title: str
    cast: tuple[str, ...]


def offered(table: AnyTable, seat: int) -> list[Choice[Encounter[AnyTable]]]:
    table.require_director(seat, "bring in an encounter")
    table.require_session()
    if not game_of(table).encounters:
        raise RuleError(f"{game_of(table).title} has no ready-made encounters. See /help.")
    if not _heroes(table):
        raise RuleError("No hero is here to fight. Players take one with /character pregen.")
    return [
        Choice(one.id, one.title, one, f"{'boss' if one.boss else 'easy'} · {one.pitch}")
        for one in game_of(table).encounters
    ]


def _heroes(table: AnyTable) -> int:
    """How many are standing, in this scene."""
    return sum(one.seat in turns.in_scene(table) and not one.down for one in table.party)


@handler
def start(table: AnyTable, seat: int, move: StartEncounter) -> Iterator[Event]:
    encounter = pick(move.name, offered(table, seat), "an encounter")
    if table.threads.is_secret(table.here):
        raise RuleError(
            "This thread is private, but whoever is on stage is on the board, for all to see. "
            "Bring an encounter in where everyone can read it."
        )
    before = set(table.characters)
    happened = [
        one for made in encounter.cast(table, _heroes(table)) for one in dispatch.run(table, seat, made)
    ]
    cast = [one for one in table.characters.values() if one.id not in before]
    yield EncounterBegan(title=encounter.title, cast=tuple(one.name for one in cast))
    # One line names them all, and the GM needs no message for each sheet.
    yield from (one for one in happened if not isinstance(one, events.CharacterAdded | events.SheetShown))
    if not table.rounds:
        earlier = (one.ref for one in table.characters.values() if one.npc and one.id in before)
        yield from dispatch.run(table, seat, moves.StartRounds(without=",".join(earlier)))


def free_name(table: AnyTable, name: str) -> str:
    """The name itself or, if it is taken, the same with a number."""
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(one for one in names if passes(table.require_free_name, one))


def foe(table: AnyTable, sheet: str, changes: Mapping[str, object] | None = None) -> moves.Move:
    """The move that brings on an NPC, with some lines of their sheet changed and a name that is free."""
    values = sheets.values_of(sheet) | {key: str(value) for key, value in (changes or {}).items()}
    values["Name"] = free_name(table, values["Name"])
    return moves.AddCharacter(sheet=sheets.write(values), npc=True)
