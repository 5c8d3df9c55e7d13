"""How a session opens and closes, and what lasts until the next."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field

from engine.base import limits
from engine.base.errors import RuleError
from engine.base.text import clean_name, counted, listing, who
from engine.cards.card import Suit
from engine.games.red23.model import events, moves
from engine.games.red23.model.characters import Chips, Hero, Mooks
from engine.games.red23.model.state import Red23
from engine.games.red23.rules import box_office, damage, hands
from engine.model.events import Event
from engine.story.secrets import checked_notes


def _party(table: Red23) -> list[Hero]:
    return [hero for seat in table.seats for hero in table.pcs_of(seat)]


def budget(table: Red23) -> events.Budget:
    """A guide to how strong the villains may be: the party's Q and Nemesis. It is never enforced."""
    party = _party(table)
    npcs = [one for one in table.heroes if one.npc]
    return events.Budget(
        audience=(table.director,),
        party=sum(hero.q for hero in party),
        nemesis=sum(sum(hero.nemesis) for hero in party),
        npcs=tuple((npc.name, npc.q) for npc in npcs),
    )


def begin(table: Red23) -> Iterator[Event]:
    if table.payout:
        yield from box_office.award(table, table.director, moves.Award())
    for hero in table.heroes:
        yield from damage.recover(table, hero)
    yield from hands.open_session(table)
    party = _party(table)
    table.montage = [hero.id for hero in party] if table.settings.montage and not table.practice else []
    if table.montage:
        yield events.MontageBegan()
    if table.gm and party:
        yield budget(table)


def losses(table: Red23) -> Iterator[str]:
    """The table is a view's, so it has NPCs' props, and those who are off stage, only for the GM."""
    fighters = [*table.characters.values(), *table.off_stage.values()]
    if held := [f"{one.name} {one.chips.total}" for one in fighters if one.chips.total]:
        yield f"Unspent chips are lost: {listing(held)}."
    if props := [prop.name for one in fighters if isinstance(one, Hero) for prop in one.props]:
        yield f"Hero Props expire: {listing(props)}."
    if reds := sum(hit.reds for hit in table.hits.values()):
        yield f"{counted(reds, 'Red')} will never land. /table force would place the damage first."
    if late := box_office.unpicked(table):
        yield f"With no XP colour, there is no share of the box office for {listing(map(who, late))}."


def end(table: Red23) -> Iterator[Event]:
    """Damage and Complications carry over. Chips, props and unfinished checks and attacks do not."""
    for fighter in table.known_to(table.director):
        fighter.chips, fighter.feats = Chips(), 0
        if isinstance(fighter, Hero):
            fighter.props, fighter.idle = [], {}
    table.checks, table.hits, table.left_with = {}, {}, {}
    table.packs, table.montage, table.ending = 0, [], None
    yield from box_office.divide(table)


class Group(BaseModel, extra="forbid"):
    """A group of Mooks in an exported table."""

    name: str
    count: Annotated[int, Field(ge=1, le=limits.NUMBER)]
    trait: str
    off_stage: bool = False
    notes: str = ""


class Carried(BaseModel, extra="forbid"):
    """What an exported table holds besides sheets and settings."""

    mooks: Annotated[list[Group], Field(max_length=2 * limits.CHARACTERS)]
    complications_due: dict[str, Annotated[list[Suit], Field(max_length=limits.LIST)]]


def pack(table: Red23, _players: Mapping[int, int]) -> Carried:
    if table.payout:
        raise RuleError("The last session's XP is not all paid. Settle the remainders first, with /xp award.")
    groups = [one for one in table.known_to(table.director) if isinstance(one, Mooks)]
    return Carried(
        mooks=[
            Group(
                name=one.name,
                count=one.count,
                trait=one.trait,
                off_stage=one.id in table.off_stage,
                notes=table.notes.get(one.id, ""),
            )
            for one in groups
        ],
        complications_due={hero.name: hero.unpicked for hero in table.heroes if hero.unpicked},
    )


def unpack(table: Red23, data: Mapping[str, Any], _seats: Mapping[int, int]) -> None:
    carried = Carried.model_validate(data)
    for hero in table.heroes:
        hero.unpicked = carried.complications_due.get(hero.name, [])
    for group in carried.mooks:
        mooks = Mooks(name=clean_name(group.name), npc=True, count=group.count, trait=clean_name(group.trait))
        table.admit(mooks, off_stage=group.off_stage)
        table.notes[mooks.id] = checked_notes(group.notes)
