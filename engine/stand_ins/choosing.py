"""What a game's stand-in is, and how it picks from the choices that the panel would offer a person."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from engine.base.names import Choice
from engine.menus.forms import MoveForm
from engine.model.moves import Answer, Move
from engine.model.registry import load_package
from engine.play.views import AnyView, PromptView


@dataclass(frozen=True)
class StandIn:
    """One game's simple player. Its package exports this as `STAND_IN`."""

    choose: Callable[[AnyView, PromptView, Collection[str]], Move | None]
    """The next move towards answering one of the viewer's prompts, using only these of the `attacks`.

    None means that it waits for someone else. It is pure, so the same view always gives the same move.
    """
    attacks: tuple[str, ...] = ()
    """The kinds of attack that it mixes. `scripts/balance` also tries each alone."""


def stand_in_for(game: str) -> StandIn:
    stand_in: StandIn = load_package(f"engine.games.{game}").STAND_IN
    return stand_in


def tap(prompt: PromptView, *keys: str) -> Answer:
    """The first of these suggested answers that is offered, or else the first that is."""
    offered = [answer.key for answer in prompt.answers]
    return Answer(prompt=prompt.id, key=next((key for key in keys if key in offered), offered[0]))


def offered(view: AnyView, form: MoveForm, field: str, **chosen: str) -> list[Choice[Any]]:
    """What a form offers in one field, once these ids are chosen in those before it."""
    return list(next(one for one in form.fields if one.name == field).offered(view, chosen))


def fill(view: AnyView, form: MoveForm, **wanted: str | None) -> Move | None:
    """The move that a form makes of these ids, or None if the panel would not allow it.

    A field that must be filled, or that the panel preselects, takes its first choice unless one is wanted.
    """
    values: dict[str, str] = {}
    for field in form.fields:
        given = wanted.get(field.name)
        if not (given or field.required or field.preselect):
            continue
        ids = [choice.id for choice in field.offered(view, values)]
        if given and not set(given.split(",") if field.many else [given]) <= set(ids):
            return None
        if given or ids:
            values[field.name] = given or ids[0]
        elif field.required:
            return None
    return form.build(**values)
