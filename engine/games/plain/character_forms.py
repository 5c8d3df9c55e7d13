"""The forms for what belongs to a character: their tokens, conditions and cards for initiative."""

from typing import get_args

from engine.base.errors import passes
from engine.base.names import Choice
from engine.games.plain import conditions, initiative, tokens
from engine.games.plain.state import Draws, Plain
from engine.menus import choices
from engine.menus.choices import Choices, Values, fixed
from engine.menus.forms import Field, MoveForm, actor
from engine.model.moves import Move
from engine.model.table import as_choices
from engine.play.views import AnyView

_USUAL_TOKENS = ("Wounds", "Fatigue")
_USUAL_CONDITIONS = ("Shaken", "Distracted", "Vulnerable", "Stunned", "Prone")
"""The panel offers these, and any that are in use. The commands take any name."""


def markable(view: AnyView, _values: Values) -> Choices:
    table = view.of(Plain).table
    return as_choices(
        one for one in table.characters.values() if passes(tokens.marked, table, view.seat, one.ref)
    )


def condition_names(view: AnyView, values: Values) -> Choices:
    table = view.of(Plain).table
    own = tokens.marked(table, view.seat, values.get("character")).conditions
    in_use = (name for one in table.characters.values() for name in one.conditions)
    names = dict.fromkeys(
        [*own, *in_use, *_USUAL_CONDITIONS] if len(own) < conditions.MOST_CONDITIONS else own
    )
    return [Choice(name, name, name, "end it" if name in own else "") for name in names]


def redrawable(view: AnyView, _values: Values) -> Choices:
    return choices.own_where(
        view, lambda one: view.drawable and passes(initiative.require_may_redraw, view.table, one)
    )


def _holders(view: AnyView, values: Values) -> Choices:
    return [one for one in markable(view, values) if view.table.character(one.id).has_sheet]


def _token_names(view: AnyView, values: Values) -> Choices:
    table = view.of(Plain).table
    own = table.character(values.get("character")).tokens
    names = dict.fromkeys(
        [*own, *(tokens.known_name(table, one) for one in _USUAL_TOKENS), *tokens.kinds(table)]
    )
    return [Choice(name, name, name, f"has {own[name]}" if name in own else "") for name in names]


def _changes(view: AnyView, values: Values) -> Choices:
    has = view.table.character(values.get("character")).tokens.get(values.get("name"), 0)
    return [Choice(str(one), f"{one:+}", one) for one in (1, 2, 3, 4, -1, -2, -3, -4) if has + one >= 0]


def _change_tokens(change: str, **options: str | None) -> Move:
    kind = tokens.TakeTokens if int(change) > 0 else tokens.PayTokens
    return kind.model_validate({"count": abs(int(change)), **options})


def _drawing(view: AnyView, values: Values) -> Choices:
    return choices.directed(view, values) if view.table.settings.initiative == "cards" else []


def _quick(_view: AnyView, values: Values) -> Choices:
    return [] if values.get("draws") == "worst of 2" else [Choice("yes", "Draw again on 5 or lower", None)]


_DRAWS = fixed({one: one.capitalize() for one in get_args(Draws)})

FORMS = [
    MoveForm("redraw", "Draw again for initiative", initiative.Redraw, [actor(redrawable)]),
    MoveForm(
        "condition",
        "Condition",
        conditions.SwitchCondition,
        [
            Field("character", "Whose", markable, required=True, preselect=True),
            Field("name", "Condition", condition_names, required=True, preselect=True),
        ],
    ),
    MoveForm(
        "wounds",
        "A character's tokens",
        _change_tokens,
        [
            Field("character", "Whose", _holders, required=True, preselect=True),
            Field("name", "Token", _token_names, required=True, preselect=True),
            Field("change", "Change", _changes, required=True, preselect=True),
        ],
    ),
    MoveForm(
        "draws",
        "Cards for initiative",
        initiative.SetDraws,
        [
            Field("character", "Whose", _drawing, required=True, preselect=True),
            Field("draws", "Dealt", _DRAWS, required=True, preselect=True),
            Field("quick", "Quick", _quick),
        ],
    ),
]
