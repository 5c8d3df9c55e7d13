"""How a session closes, and what lasts until the next."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field

from engine.base import limits
from engine.base.text import listing, possessive, who
from engine.games.capes.model import moves
from engine.games.capes.model.events import Inherited
from engine.games.capes.model.goals import FACES
from engine.games.capes.model.hints import Topic
from engine.games.capes.model.state import Capes, Scene
from engine.games.capes.rules import claims, gains, resolving, scenes
from engine.model.events import Event
from engine.model.places import Place
from engine.model.telling import told


def losses(table: Capes) -> Iterator[str]:
    if table.scene_is_hidden:
        yield "A Scene in a private thread ends. Its Goals are dropped, and stakes taken back."
    if table.scene:
        yield from _scene_losses(table, table.scene)
    for resolution in table.resolutions.values():
        if not resolution.paired:
            yield f"The dice of “{resolution.name}” are paired as is best for {who(resolution.resolver)}."
    for gift in table.gifts:
        what = resolving.gift_in_words(gift.tokens, gift.inspiration)
        yield f"{who(gift.giver)} gives {what} by default, without choosing to whom."


def _scene_losses(table: Capes, scene: Scene) -> Iterator[str]:
    goals = listing(f"“{goal.name}”" for goal in table.goals)
    yield f"Scene {scene.number} ends." + (f" {goals} will be dropped, unresolved." if goals else "")
    if stakes := listing(f"{debt} to {figure.name}" for figure, debt in scenes.stakes_out(table)):
        yield f"Staked Debt goes back: {stakes}."
    claimants = {table.characters[one].seat for goal in table.goals for one in goal.claims.values()}
    if scene.page.opening:
        claimants |= claims.allotted(table).keys()
    if claimants:
        yield f"Claims lapse for {listing(map(who, sorted(claimants)))}."
    if busy := listing(f"“{goal.name}”" for goal in table.goals if goal.busy):
        yield f"A roll is still being settled on {busy}."
    if (action := scene.page.action) and action.character in scene.page.acted and not action.spent:
        name = possessive(table.characters[action.character].name)
        yield f"{name} extra Action is lost, and its Story Token is not returned."
    if several := listing(who(seat) for seat in table.players if len(table.cast_of(seat)) > 1):
        yield f"Story Tokens that {several} spent on extra characters are not returned."
    if checked := listing(figure.name for figure in table.characters.values() if figure.used):
        yield f"Check boxes clear for {checked}."


def end(table: Capes) -> Iterator[Event]:
    place = Place(thread=table.scene_thread)
    return told(table, place, _wind_up(table)) if table.threads.is_secret(place) else _wind_up(table)


def _wind_up(table: Capes) -> Iterator[Event]:
    if table.scene:
        yield from scenes.end(table)
    for resolution in table.resolutions.values():
        if not resolution.paired:
            yield from resolving.resolve(
                table, resolution.resolver, moves.Resolve(goal=f"id:{resolution.goal}")
            )
    for gift in list(table.gifts):
        yield from resolving.give(table, gift.giver, moves.Give(gift=gift.id))


class Purse(BaseModel, extra="forbid"):
    """What one player holds, in an exported table."""

    tokens: Annotated[int, Field(ge=0, le=limits.NUMBER)]
    inspirations: Annotated[list[Annotated[int, Field(ge=1, le=FACES)]], Field(max_length=limits.LIST)]


class Carried(BaseModel, extra="forbid"):
    """What an exported table holds besides sheets and settings."""

    scenes: Annotated[int, Field(ge=0, le=1_000_000)]
    hinted: Annotated[list[Topic], Field(max_length=limits.LIST)]
    players: dict[int, Purse]


def pack(table: Capes, players: Mapping[int, int]) -> Carried:
    purses = {
        number: Purse(tokens=table.tokens_of(seat), inspirations=table.inspirations_of(seat))
        for seat, number in players.items()
    }
    return Carried.model_validate({"scenes": table.scenes_made, "hinted": table.hinted, "players": purses})


def unpack(table: Capes, data: Mapping[str, Any], seats: Mapping[int, int]) -> None:
    carried = Carried.model_validate(data)
    table.scenes_made, table.hinted = carried.scenes, list(carried.hinted)
    for number, seat in seats.items():
        if purse := carried.players.get(number):
            table.tokens[seat] = purse.tokens
            table.inspirations[seat] = sorted(purse.inspirations, reverse=True)


def export_warnings(table: Capes) -> Iterator[str]:
    for seat in table.seats:
        if not table.played_by(seat) and (table.tokens_of(seat) or table.inspirations_of(seat)):
            yield f"{who(seat)} has no character, so their Story Tokens and Inspirations are not in it."


def inherit(table: Capes, vacant: int, seat: int) -> Iterator[Event]:
    tokens, inspirations = table.tokens.pop(vacant, 0), table.inspirations.pop(vacant, [])
    if tokens or inspirations:
        yield Inherited(tokens=tokens, inspirations=len(inspirations))
    yield from gains.tokens(table, seat, tokens)
    yield from gains.inspirations(table, seat, inspirations)
