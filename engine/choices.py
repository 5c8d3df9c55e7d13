"""The legal choices for options that every game has, worked out from one viewer's view."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from engine import characters
from engine.names import Choice
from engine.table import as_choices
from engine.views import AnyView

Filled: TypeAlias = Mapping[str, Any]
"""The command's other options, so far as they have been given."""
Choices: TypeAlias = Iterable[Choice[object]]
Source: TypeAlias = Callable[[AnyView, Filled], Choices]


def own(view: AnyView, _filled: Filled) -> Choices:
    return as_choices(view.table.played_by(view.seat))


def anyone(view: AnyView, _filled: Filled) -> Choices:
    return as_choices(view.table.characters.values())


def readable(view: AnyView, _filled: Filled) -> Choices:
    return as_choices(one for one in view.table.characters.values() if one.has_sheet and not one.masked)


def kept(view: AnyView, _filled: Filled) -> Choices:
    return as_choices(
        one for one in view.table.characters.values() if characters.keeps(view.table, view.seat, one)
    )


def editable(view: AnyView, filled: Filled) -> Choices:
    sheets = {choice.id for choice in readable(view, filled)}
    return [choice for choice in kept(view, filled) if choice.id in sheets]


def pregens(view: AnyView, filled: Filled) -> Choices:
    with_npcs = view.seat == view.table.director and filled.get("npc") is not False
    return [
        Choice(pregen.id, pregen.name, pregen, pregen.pitch)
        for pregen in characters.free_pregens(view.game, view.table)
        if with_npcs or not pregen.npc
    ]


def own_turns(view: AnyView, _filled: Filled) -> Choices:
    return as_choices(one for one in view.table.played_by(view.seat) if view.table.has_turn(one))


def awaited(view: AnyView, _filled: Filled) -> Choices:
    rounds = view.table.rounds
    return (
        as_choices(view.table.characters[one] for one in rounds.active or rounds.undecided) if rounds else []
    )


def in_order(view: AnyView, _filled: Filled) -> Choices:
    return _orderable(view, member=True)


def out_of_order(view: AnyView, _filled: Filled) -> Choices:
    return _orderable(view, member=False)


def _orderable(view: AnyView, *, member: bool) -> Choices:
    table = view.table
    movable = table.characters.values() if view.seat in {table.host, table.gm} else table.played_by(view.seat)
    return as_choices(one for one in movable if table.rounds and (one.id in table.rounds.members) == member)


def setting_names(view: AnyView, _filled: Filled) -> Choices:
    names: Choices = view.table.settings.names()
    return names


def setting_values(view: AnyView, filled: Filled) -> Choices:
    settings = view.table.settings
    return [
        Choice(value, value, value) for value in settings.suggestions(settings.find(filled.get("name", "")))
    ]
