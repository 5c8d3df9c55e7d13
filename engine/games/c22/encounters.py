"""C22's ready-made fights."""

from collections.abc import Iterable, Iterator

from engine.games.c22.model import moves
from engine.games.c22.model.characters import TOP_RANK
from engine.games.c22.model.hexes import Hex
from engine.games.c22.model.state import C22
from engine.games.c22.rules import grid
from engine.model import pregens
from engine.model.game import Encounter
from engine.model.moves import Move
from engine.rules.encounters import foe

_SHEETS = {one.id: one.sheet for one in pregens.load(__package__)}


def _pack(table: C22, heroes: int) -> Iterator[Move]:
    """An Eelhound for each hero."""
    for _ in range(heroes):
        yield foe(table, _SHEETS["eelhound"])
        yield from _place_latest(table)


def _toll(table: C22, heroes: int) -> Iterator[Move]:
    """The Tollman grows with the party, and has an Eelhound for each hero after the second."""
    skills = f"Boathook {min(heroes, TOP_RANK)} (Strength Weapon), Trip 1 (Brawling)"
    if heroes > TOP_RANK:  # A second skill in the same tree adds to the Boathook, which can go no higher.
        skills += ", Chain 2 (Strength Weapon)"
    yield foe(table, _SHEETS["tollman"], {"Health": 10 + 16 * heroes, "Skills": skills})
    yield from _place_latest(table)
    yield from _pack(table, heroes - 2)


def _place_latest(table: C22) -> Iterable[Move]:
    """On a map, the NPC who has just come on takes the free hex nearest the middle of its right edge."""
    free = [at for at in grid.hexes(table) if at not in table.places.values()]
    if not (table.settings.grid and free):
        return ()
    edge = Hex(table.settings.grid_columns - 1, table.settings.grid_rows // 2)
    latest = table.characters[max(table.characters)]
    return [moves.Place(character=latest.ref, at=str(min(free, key=edge.distance)))]


ENCOUNTERS = (
    Encounter(
        id="towpath", title="Teeth on the Towpath", pitch="Eelhounds have smelled your lunch", cast=_pack
    ),
    Encounter(
        id="toll",
        title="The Tollman's Due",
        pitch="He has chained the river, and nobody has the fare",
        boss=True,
        cast=_toll,
    ),
)
