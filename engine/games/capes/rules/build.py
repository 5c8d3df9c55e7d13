"""Making a character: click two modules together, cross out three abilities, and number the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Self, TypeVar

from engine.base.text import clean_name, fold
from engine.cards.chance import Chance
from engine.games.capes.model import sheet
from engine.games.capes.model.characters import Ability, Column, Figure
from engine.games.capes.model.modules import PERSONAE, SETS, Module
from engine.games.capes.model.state import Capes
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import AddCharacter, TakePregen
from engine.rules import characters

CROSSED_OUT = 3

_MODULES = {module.id: module for module in (*SETS, *PERSONAE)}

T = TypeVar("T")


@dataclass(frozen=True)
class Build:
    """The choices made so far. Abilities are known by their place among the fifteen."""

    first: Module
    persona: Module
    crossed: tuple[int, ...] = ()
    best: tuple[int, ...] = ()
    """Those that have been ranked, each column's highest first."""

    @classmethod
    def of(cls, choices: Sequence[str]) -> Self:
        """From the two modules' ids, then the places of those crossed out, then of those ranked."""
        first, persona = (_MODULES[choice] for choice in choices[:2])
        places = tuple(map(int, choices[2:]))
        return cls(first, persona, places[:CROSSED_OUT], places[CROSSED_OUT:])

    @property
    def title(self) -> str:
        return f"{self.first.name}, {self.persona.name}"

    @property
    def fifteen(self) -> tuple[Ability, ...]:
        return self.first.abilities + self.persona.abilities

    def columns(self) -> dict[Column, list[int]]:
        """What is left of each column, highest first. Those not yet ranked follow in the modules' order."""
        columns: dict[Column, list[int]] = {ability.column: [] for ability in self.fifteen}
        for place in dict.fromkeys([*self.best, *range(len(self.fifteen))]):
            if place not in self.crossed:
                columns[self.fifteen[place].column].append(place)
        return columns

    def abilities(self) -> list[Ability]:
        return [
            self.fifteen[place].model_copy(update={"rank": rank})
            for places in self.columns().values()
            for rank, place in enumerate(reversed(places), start=1)
        ]

    def sheet(self, name: str) -> str:
        return sheet.write(Figure(name=clean_name(name), abilities=self.abilities(), notes=self.title))


@handler
def at_random(table: Capes, seat: int, move: TakePregen) -> Iterator[Event]:
    if table.practice and move.name:  # Only a practice table has ready-made characters.
        yield from characters.take_pregen(table, seat, move)
        return
    # A stream of its own, so that making a character uses up none of the session's dice.
    chance = Chance(seed=f"{table.chance.seed}:character", salt=table.made_at_random)
    table.made_at_random += 1
    build = Build(_one_of(SETS, chance), _one_of(PERSONAE, chance))
    places = list(range(len(build.fifteen)))
    order = [places.pop(chance.below(len(places))) for _ in build.fifteen]
    build = replace(build, crossed=tuple(order[:CROSSED_OUT]), best=tuple(order[CROSSED_OUT:]))
    text = build.sheet(move.name or _free_name(table, build.first, chance))
    yield from characters.add(
        table, seat, AddCharacter(sheet=text, npc=bool(move.npc), off_stage=move.off_stage)
    )


def _one_of(things: Sequence[T], chance: Chance) -> T:
    return things[chance.below(len(things))]


def _free_name(table: Capes, module: Module, chance: Chance) -> str:
    taken = {fold(figure.name) for figure in table.characters.values()}
    if free := [alias for alias in module.aliases if fold(alias) not in taken]:
        return _one_of(free, chance)
    return next(name for number in count(2) if fold(name := f"{module.aliases[0]} {number}") not in taken)
