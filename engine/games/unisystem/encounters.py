"""Unisystem's ready-made fights. Each foe has a sheet for cards, and other numbers for live action."""

from collections.abc import Iterator

from engine.games.unisystem.model.state import Unisystem
from engine.model.game import Encounter
from engine.model.moves import Move, StartRounds
from engine.rules.encounters import foe

_OVERCOAT = """\
Name: Empty Overcoat
Strength: 2
Dexterity: 2
Constitution: 1
Intelligence: 1
Perception: 2
Willpower: 1
Life: 14
Skills: Brawling 3, Dodge 2
Weapons: Wet Sleeve 8
Notes: Left on a train, and looking for someone of about your size
"""
_LANDLADY = """\
Name: The Landlady
Strength: 3
Dexterity: 3
Constitution: 4
Intelligence: 3
Perception: 4
Willpower: 4
Skills: Hand Weapons 5, Dodge 1, Intimidation 4, Notice 3
Weapons: Ring of Keys 22
Notes: Has never let a tenant leave, and does not count dying as notice
"""
_TENANT = """\
Name: Sitting Tenant
Strength: 3
Dexterity: 1
Constitution: 1
Intelligence: 1
Perception: 1
Willpower: 1
Life: 16
Skills: Brawling 5, Dodge 1
Weapons: Chair Leg 17
Notes: Ninety years behind with the rent, and working it off
"""

_LIVE = dict.fromkeys(("Strength", "Dexterity", "Constitution", "Intelligence", "Perception", "Willpower"), 0)
_LIVE_OVERCOAT = _LIVE | {"Life": 8, "Skills": "Brawling 1", "Weapons": "Wet Sleeve 1"}
_LIVE_LANDLADY = _LIVE | {"Strength": 1, "Skills": "Hand Weapons 2, Notice 2", "Weapons": "Ring of Keys 2"}
_LIVE_TENANT = _LIVE | {"Life": 5, "Skills": "Brawling 2", "Weapons": "Chair Leg 1"}


def _lost_property(table: Unisystem, heroes: int) -> Iterator[Move]:
    for _ in range(heroes):
        yield foe(table, _OVERCOAT, _LIVE_OVERCOAT if table.is_live else None)


def _rent_day(table: Unisystem, heroes: int) -> Iterator[Move]:
    """The Landlady does not knock: her side goes first, unless it joins a fight that has begun."""
    earlier = [one.ref for one in table.characters.values() if one.npc]
    life = {"Life": 8 * heroes}
    yield foe(table, _LANDLADY, _LIVE_LANDLADY | life if table.is_live else life)
    for _ in range(heroes - 1):
        yield foe(table, _TENANT, _LIVE_TENANT if table.is_live else None)
    if not table.rounds:
        cast = [one.ref for one in table.characters.values() if one.npc and one.ref not in earlier]
        yield StartRounds(order=",".join(cast), without=",".join(earlier))


ENCOUNTERS = (
    Encounter(
        id="lost-property",
        title="Lost Property",
        pitch="Unclaimed overcoats climb down from their hooks",
        cast=_lost_property,
    ),
    Encounter(
        id="rent-day",
        title="Rent Day",
        pitch="The Landlady comes up the stairs, with her late tenants",
        boss=True,
        cast=_rent_day,
    ),
)
