"""Fantasy Core's ready-made fights."""

from collections.abc import Iterator

from engine.games.fantasy.model.state import Fantasy
from engine.model.game import Encounter
from engine.model.moves import Move
from engine.rules.encounters import foe

_TOLL_KEEPER = """\
Name: Auntie Sedge
Class: Opponent
Draws: 2
Notes: Collects the toll for a bridge that she means to build
"""
_BANDIT = """\
Name: Ford Bandit
Class: Opponent
Heart: 3
Armor: 2
Notes: Paid in eels, and behind on them
"""
_DUCHESS = """\
Name: The Tallow Duchess
Class: Opponent
Draws: 3
Items: Candle Snuffer (+2 damage: snuffs a little life)
Notes: A Major Opponent, who makes candles of her guests' remaining years
"""
_FOOTMAN = """\
Name: Wax Footman
Class: Lesser Undead
Heart: 2
Notes: A former guest, dipped and put in livery
"""


def _ford(table: Fantasy, heroes: int) -> Iterator[Move]:
    yield foe(table, _TOLL_KEEPER, {"Heart": 2 * heroes + 1})
    for _ in range(heroes - 1):
        yield foe(table, _BANDIT)


def _duchess(table: Fantasy, heroes: int) -> Iterator[Move]:
    yield foe(table, _DUCHESS, {"Heart": 3 * heroes - 1, "Magic": 6, "Major Fate": heroes})
    for _ in range(heroes - 1):
        yield foe(table, _FOOTMAN)


ENCOUNTERS = (
    Encounter(
        id="ford", title="Toll at the Ford", pitch="Bandits, with no bridge to show for it", cast=_ford
    ),
    Encounter(
        id="duchess",
        title="The Tallow Duchess",
        pitch="A sorceress and her undead footmen",
        boss=True,
        cast=_duchess,
    ),
)
