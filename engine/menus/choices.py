"""The legal choices for the options that every game has.

A *source* lists the choices for one option. It takes one viewer's view, so it can give away no secret, and
the values of the other options. Autocomplete and the turn panel use the same sources.

A source does not decide what is legal. It calls the check that the rule itself calls, and a source that
raises a `RuleError` has nothing to offer.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

from engine.base.errors import RuleError, passes
from engine.base.names import Choice, pick
from engine.base.text import who
from engine.cards.card import distinct
from engine.model.game import Adjustable
from engine.model.table import NOBODY, AnyTable, as_choices
from engine.play import defaults
from engine.play.views import AnyView
from engine.rules import adjust, calls, characters, orders, turns
from engine.rules.encounters import offered as offered_encounters
from engine.rules.handing_over import npcs_in_fight
from engine.story import stage

Values: TypeAlias = Mapping[str, Any]
"""The command's other options, so far as they have been given."""
Choices: TypeAlias = Iterable[Choice[object]]
Source: TypeAlias = Callable[[AnyView, Values], Choices]


def fixed(labels: Mapping[Any, str]) -> Source:
    """A source whose choices never change."""
    return lambda _view, _values: [Choice(str(key), label, key) for key, label in labels.items()]


# Characters


def everyone(view: AnyView, _values: Values) -> Choices:
    return as_choices(view.table.characters.values())


def known(view: AnyView, _values: Values) -> Choices:
    """Everyone, and for the director also those who are off stage."""
    table = view.table
    return [
        Choice(one.ref, one.name, one, "off stage" if one.id in table.off_stage else "")
        for one in table.known_to(view.seat)
    ]


def players(view: AnyView, _values: Values) -> Choices:
    """The other seats. Each id is the seat's number."""
    table = view.table
    return [
        Choice(str(seat), who(seat), seat, ", ".join(one.name for one in table.party if one.seat == seat))
        for seat in table.seats
        if seat != view.person
    ]


def speakers(view: AnyView, values: Values) -> Choices:
    """Those whom the viewer can speak as, if only in secret."""
    table = view.table
    return [
        one for one in known(view, values) if table.player_of(table.known(view.seat, one.id)) == view.seat
    ]


def walk_ons(view: AnyView, _values: Values) -> Choices:
    names = dict.fromkeys(name for names in view.table.walk_ons.values() for name in names)
    return [Choice(name, name, name) for name in names]


def portrayed(view: AnyView, _values: Values) -> Choices:
    table, seat = view.table, view.seat
    return as_choices(
        one
        for one in table.known_to(seat)
        if table.player_of(one) == seat or (seat == table.host and not one.npc)
    )


def encounters(view: AnyView, _values: Values) -> Choices:
    return offered_encounters(view.table, view.seat)


def handable(view: AnyView, _values: Values) -> Choices:
    return as_choices(npcs_in_fight(view.table, view.seat))


def pcs(view: AnyView, _values: Values) -> Choices:
    return as_choices(view.table.party)


def own(view: AnyView, _values: Values) -> Choices:
    return as_choices(view.table.played_by(view.seat))


def own_where(view: AnyView, allowed: Callable[[Any], object]) -> Choices:
    """The viewer's characters for whom `allowed` returns something true, and does not refuse."""
    found = []
    for character in view.table.played_by(view.seat):
        with suppress(RuleError):
            if allowed(character):
                found.append(character)
    return as_choices(found)


def may_act(view: AnyView, _values: Values) -> Choices:
    """The viewer's characters who have the turn or, outside rounds, all of them. Nobody who is down."""
    view.table.require_session()
    return own_where(view, lambda one: not one.down and passes(view.table.require_turn, one))


def targets(view: AnyView, values: Values) -> Choices:
    """Those whom the acting character may target, with the other side first. Nobody who is down."""
    table = view.table
    me = table.acting(view.seat, values.get("character"))
    others = [one for one in table.characters.values() if passes(table.require_target, me, one)]
    return as_choices(one for one in sorted(others, key=lambda one: one.npc == me.npc) if not one.down)


def _found_by(find: Callable[[AnyTable, int, str], object]) -> Source:
    """A source of the characters that a rule accepts. `find` takes the table, a seat and a typed name."""
    return lambda view, values: [
        one for one in known(view, values) if passes(find, view.table, view.seat, one.id)
    ]


readable = _found_by(characters.with_sheet)
editable = _found_by(characters.editable)
retirable = _found_by(characters.retirable)
removable = _found_by(turns.removable)
addable = _found_by(turns.addable)
npcs = _found_by(stage.npc_named)
entering = _found_by(stage.entering)
leaving = _found_by(stage.leaving)
directed = _found_by(lambda table, seat, typed: table.own_or_directed(seat, typed, "choose them"))
"""The viewer's own characters or, for the director, everyone."""


def awaited(view: AnyView, _values: Values) -> Choices:
    return as_choices(turns.skippable(view.table, view.seat))


def asked_about(*kinds: str) -> Source:
    """A source of the viewer's characters who have a prompt of one of these kinds."""

    def source(view: AnyView, _values: Values) -> Choices:
        asked = {prompt.character for prompt in view.my_prompts if prompt.kind in kinds}
        return as_choices(one for one in view.table.characters.values() if one.id in asked)

    return source


def pregens(view: AnyView, values: Values) -> Choices:
    """The ready-made characters that the viewer may take: heroes first, unless an NPC is asked for."""
    table, npc = view.table, values.get("hidden") or values.get("npc")
    return [
        Choice(one.id, one.name, one, f"NPC: {one.pitch}" if one.npc else one.pitch)
        for one in sorted(view.game.sheets.pregens(table), key=lambda one: one.npc != bool(npc))
        if passes(characters.require_may_take, table, view.seat, one, npc=npc)
    ]


# Cards


def hand(view: AnyView, _values: Values) -> Choices:
    return [Choice(card.code, card.shown, card) for card in distinct(view.hand)]


# Running the table


def setting_names(view: AnyView, _values: Values) -> Choices:
    names: Choices = view.table.settings.names()
    return names


def setting_values(view: AnyView, values: Values) -> Choices:
    name = view.table.settings.find(values.get("name", ""))
    return [Choice(value, value, value) for value in view.table.settings.suggestions(name)]


def adjustables(view: AnyView, values: Values) -> list[Choice[Adjustable]]:
    return adjust.choices(view.table, view.seat, NOBODY, values.get("character"))


def adjustable_values(view: AnyView, values: Values) -> Choices:
    """The present value of what is being adjusted, for the host to start from."""
    chosen = pick(values.get("what", ""), adjustables(view, values), "something that can be adjusted")
    return [Choice(chosen.now, chosen.now, chosen)] if chosen.now and not chosen.personal else []


def answers(view: AnyView, _values: Values) -> Choices:
    """The answers that the host may give for a player."""
    defaults.require_may_force(view.table, view.seat)
    return defaults.public_answers(view, view.table.seats)


def checks(view: AnyView, _values: Values) -> Choices:
    return calls.callable_checks(view.table, view.seat)


# Standing orders


def order_names(view: AnyView, _values: Values) -> Choices:
    view.require_seat()
    return orders.available(view.table, view.seat)


def order_values(view: AnyView, values: Values) -> Choices:
    view.require_seat()
    return orders.choices(orders.find(view.table, view.seat, values.get("order", "")))
