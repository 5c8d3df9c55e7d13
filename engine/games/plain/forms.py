"""The plain table's menus: what autocomplete suggests, and the forms of the turn panel.

Each function here lists the choices for one option. None of them decides what is legal: they try each
candidate against the check that the rule itself calls, with `passes`.
"""

from functools import partial

from engine.base.errors import passes
from engine.base.names import Choice
from engine.base.text import who
from engine.games.plain import character_forms, set_ups, tokens
from engine.games.plain.state import Plain
from engine.menus import cards, dice
from engine.menus.choices import Choices, Values
from engine.menus.forms import END_TURN, Field, FormSet, MoveForm, TypedField
from engine.model import moves
from engine.play.views import AnyView

_COUNTS = [Choice(str(count), str(count), count) for count in range(1, 6)]
"""The panel offers only a few numbers. The commands take any."""
_EVERYONE = "everyone"


def kinds(view: AnyView, _values: Values) -> Choices:
    return [Choice(name, name, name) for name in tokens.kinds(view.of(Plain).table)]


def own_tokens(view: AnyView, values: Values) -> Choices:
    table, character = view.of(Plain).table, values.get("character")
    purse = tokens.purse_of(table, table.character(character) if character else view.seat)
    return [
        Choice(name, name, name, f"{'they' if character else 'you'} have {count}")
        for name, count in purse.items()
    ]


def _payable(view: AnyView, values: Values) -> Choices:
    name = values.get("name", "")
    return [one for one in _COUNTS if passes(tokens.require_enough, view.table, view.seat, name, one.value)]


def _awardable(view: AnyView, _values: Values) -> Choices:
    players = tokens.everyone(view.of(Plain).table, view.seat)
    return [Choice(_EVERYONE, "Everyone", None), *(Choice(str(seat), who(seat), seat) for seat in players)]


def _set_ups(view: AnyView, _values: Values) -> Choices:
    view.table.require_host(view.seat, "change a setting")
    return [] if view.table.running else [Choice(kind, kind, kind) for kind in set_ups.SET_UPS]


def _award(player: str, **options: str | None) -> moves.Move:
    if player == _EVERYONE:
        return tokens.GiveEveryone.model_validate(options)
    return tokens.GiveTokens.model_validate({"player": player, **options})


# A field is named for the option of the move that it fills in.
_TOKEN = Field("name", "Token", own_tokens, required=True, preselect=True)
_how_many = partial(Field, "count", "How many", required=True, preselect=True)
_ANY_COUNT = _how_many(lambda _view, _values: _COUNTS)
_AWARDED = Field("player", "To", _awardable, required=True, preselect=True)
_TOKEN_NAME = TypedField("name", "What they are called")

FORMS = FormSet(
    listed=[
        *cards.USUAL,
        MoveForm("pay", "Pay tokens", tokens.PayTokens, [_TOKEN, _how_many(_payable), END_TURN]),
        MoveForm("take", "Take tokens", tokens.TakeTokens, [_ANY_COUNT, END_TURN], typed=_TOKEN_NAME),
        MoveForm("award", "Award tokens", _award, [_AWARDED, _ANY_COUNT], typed=_TOKEN_NAME),
        dice.TRAIT,
        dice.ROLL,
        *character_forms.FORMS,
        MoveForm("set-up", "Set the table", set_ups.SetUp, [Field("kind", "For", _set_ups, required=True)]),
    ]
)
