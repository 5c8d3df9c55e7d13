"""The forms that roll dice. Each writes the notation that a player could have typed."""

from collections.abc import Callable, Mapping, Sequence

from engine.menus import choices
from engine.menus.choices import Choices, Values, fixed
from engine.menus.forms import END_TURN, HIDDEN, Field, MoveForm, switch
from engine.play.views import AnyView
from engine.rules.dice import RollDice


def _dice(*sizes: int | str) -> dict[str, str]:
    return {str(size): "Fate dice" if size == "F" else f"d{size}" for size in sizes}


def _one_of(name: str, heading: str, labels: Mapping[str, str]) -> Field:
    return Field(name, heading, fixed(labels), required=True, preselect=True)


def _rollers(view: AnyView, values: Values) -> Choices:
    """Someone with one PC and nobody else need not say who rolls."""
    mine = view.table.played_by(view.seat)
    return choices.own(view, values) if len(mine) > 1 or any(one.npc for one in mine) else []


def _form(key: str, label: str, notation: Callable[[Values], str], fields: Sequence[Field]) -> MoveForm:
    last = [Field("character", "Who rolls", _rollers), HIDDEN, END_TURN]

    def build(**values: str) -> RollDice:
        options = {name: values[name] for name in ("text", *(one.name for one in last)) if name in values}
        return RollDice.model_validate({"dice": notation(values), **options})

    return MoveForm(key, label, build, [*fields, *last], lambda _view, values: [f"/roll {notation(values)}"])


def _common(values: Values) -> str:
    pools = [f"{values['count']}d{values['die']}", *([f"d{values['second']}"] if "second" in values else [])]
    acing = "!" if "acing" in values else ""
    modifier: str = values.get("modifier", "")
    return "+".join(pool + acing for pool in pools) + modifier


def _trait(values: Values) -> str:
    wild = "" if values["wild"] == "6" else f" w{values['wild']}"
    target = f" vs {values['target']}" if "target" in values else ""
    return f"sw{values['die']}{wild}{values.get('modifier', '')}{target}"


_CHANGES = [sign * size for size in range(1, 13) for sign in (1, -1)]
_MODIFIER = Field(
    "modifier", "Modifier", fixed({f"{one:+}": f"{one:+}".replace("-", "−") for one in _CHANGES})
)

ROLL = _form(
    "roll-dice",
    "Roll dice",
    _common,
    [
        _one_of("count", "How many", {str(count): str(count) for count in range(1, 13)}),
        _one_of("die", "Die", _dice(6, 4, 8, 10, 12, 20, 100, "F")),
        Field("second", "Second die", fixed(_dice(4, 6, 8, 10, 12, 20))),
        switch("acing", "Acing: roll top faces again"),
        _MODIFIER,
    ],
)
TRAIT = _form(
    "roll-trait",
    "Trait roll",
    _trait,
    [
        _one_of("die", "Trait die", _dice(4, 6, 8, 10, 12)),
        _one_of("wild", "Wild die", {**_dice(6), "0": "None", **_dice(8, 10, 12)}),
        _MODIFIER,
        Field("target", "Target other than 4", fixed({one: str(one) for one in range(2, 21) if one != 4})),
    ],
)
