"""The forms that make a clock and move one."""

from engine.base.errors import passes
from engine.base.names import Choice
from engine.menus.choices import Choices, Values
from engine.menus.forms import Field, MoveForm, TypedField
from engine.play.views import AnyView
from engine.story import clocks
from engine.story.clocks import SetClock

_SIZES = (4, 6, 8, 3, 5, 10, 12)
_CHANGES: dict[str, dict[str, int]] = {
    "On by 1": {"step": 1},
    "On by 2": {"step": 2},
    "On by 3": {"step": 3},
    "Back by 1": {"step": -1},
    "Back to 0": {"value": 0},
    "Remove it": {"size": 0},
}


def names(view: AnyView, _values: Values) -> Choices:
    return [
        Choice(one.name, one.name, one, f"{one.value} of {one.size}" if one.size else str(one.value))
        for one in view.table.clocks
    ]


def _sizes(view: AnyView, _values: Values) -> Choices:
    clocks.require_room(view.table)
    return [
        *(Choice(str(size), f"{size} steps", size) for size in _SIZES),
        Choice("none", "It only counts", 0),
    ]


def _make(name: str, size: str, text: str | None = None) -> SetClock:
    return SetClock(name=name, size=int(size) if size.isdecimal() else None, value=0, text=text)


def _change(name: str, change: str, text: str | None = None) -> SetClock:
    return SetClock.model_validate({"name": name, "text": text, **_CHANGES[change]})


def _changes(view: AnyView, values: Values) -> Choices:
    name = values.get("name", "")
    return [Choice(one, one, one) for one in _CHANGES if passes(clocks.after, view.table, _change(name, one))]


NEW = MoveForm(
    "new-clock",
    "New clock",
    _make,
    [Field("size", "Size", _sizes, required=True, preselect=True)],
    typed=TypedField("name", "What it counts towards"),
)
MOVE = MoveForm(
    "clock",
    "Move a clock",
    _change,
    [
        Field("name", "Clock", names, required=True, preselect=True),
        Field("change", "Change", _changes, required=True, preselect=True),
    ],
)
