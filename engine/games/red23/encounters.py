"""red23's ready-made fights. docs/red23.md says how each one scales."""

from collections.abc import Iterator

from engine.games.red23.model.moves import AddMooks
from engine.games.red23.model.state import Red23
from engine.model import pregens
from engine.model.game import Encounter
from engine.model.moves import Move
from engine.rules.encounters import foe, free_name

_MAGPIE = """\
Name: Mister Magpie
Physical: 4
Mental: 4
Social: 3
Spades: 3
Traits: Light Fingers
Tools: Hooked Umbrella +2
Notes: A thief who cannot pass anything shiny
"""

_GARGOYLE = """\
Name: Gargoyle
Physical: 5
Mental: 1
Social: 1
Spades: 2
Traits: Drops Like a Stone
Notes: Two centuries of spitting rainwater have soured it
"""


def _smash_and_grab(table: Red23, heroes: int) -> Iterator[Move]:
    rating = 4 if heroes > 1 else 1
    yield foe(table, _MAGPIE, {"Physical": rating, "Mental": rating, "Chips": f"{6 * (heroes - 1)} white"})
    yield AddMooks(name=free_name(table, "Jackdaws"), count=8 * heroes - 4, trait="Sharp Beaks")


def _statues(table: Red23, heroes: int) -> Iterator[Move]:
    baron = next(one for one in pregens.load(__package__) if one.id == "baron-verdigris")
    growth = min(heroes, 4)  # Any more, and his defence would stop most Feats.
    changes = {
        "Physical": 5 + growth,
        "Mental": 3 + growth,
        "Social": 2 + growth,
        "Spades": 1 + growth,
        "Chips": f"{heroes} red, {3 * heroes} white, {heroes - 1} blue",
        "Omega": 1 if heroes > 1 else 0,
    }
    yield foe(table, baron.sheet, changes)
    for _ in range(heroes - 2):
        yield foe(table, _GARGOYLE)
    yield AddMooks(name=free_name(table, "Stone Cherubs"), count=2 * heroes, trait="Marble Arrows")


ENCOUNTERS = (
    Encounter(
        id="smash-and-grab",
        title="Smash and Grab",
        pitch="Mister Magpie and his birds are emptying a jeweller's",
        cast=_smash_and_grab,
    ),
    Encounter(
        id="statues",
        title="The Night the Statues Walked",
        pitch="Baron Verdigris marches on City Hall",
        boss=True,
        cast=_statues,
    ),
)
