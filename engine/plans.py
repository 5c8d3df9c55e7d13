"""A move that is put together one choice at a time, from the same lists that autocomplete offers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from engine.choices import Filled, Source, may_act
from engine.errors import RuleError
from engine.moves import Move
from engine.names import Choice
from engine.sheets import fingerprint
from engine.views import AnyView


@dataclass(frozen=True)
class Slot:
    name: str
    heading: str
    source: Source
    required: bool = False
    usual: bool = False
    """Whether the first choice stands until another is picked."""
    many: bool = False

    def offered(self, view: AnyView, filled: Filled) -> Iterator[Choice[object]]:
        with suppress(RuleError):
            yield from self.source(view, filled)


ACTOR = Slot("character", "Who acts", may_act, required=True, usual=True)


class Typed(NamedTuple):
    """An option that has to be typed, in the form that also takes narration."""

    name: str
    label: str
    required: bool = True


@dataclass(frozen=True)
class Plan:
    key: str
    """It goes into controls, as does the order of the slots, so both must last."""
    label: str
    build: Callable[..., Move]
    """Takes the filled slots by name."""
    slots: Sequence[Slot]
    forecast: Callable[[AnyView, Filled], Iterable[str]] = lambda _view, _filled: ()
    """The total so far and the odds, once every required slot is filled."""
    typed: Typed | None = None

    def is_possible(self, view: AnyView) -> bool:
        def fillable(slots: Sequence[Slot], filled: Filled) -> bool:
            return not slots or any(
                fillable(slots[1:], {**filled, slots[0].name: choice.id})
                for choice in slots[0].offered(view, filled)
            )

        return fillable([slot for slot in self.slots if slot.required], {})

    def marks(self, **ids: str) -> list[str]:
        return [mark(ids[slot.name]) if slot.name in ids else "" for slot in self.slots]


def mark(choice: str) -> str:
    """Stand for a choice's id in a control's, where there is little room."""
    return fingerprint(choice)[:5]


@dataclass(frozen=True)
class Pick:
    slot: Slot
    offered: list[Choice[object]]
    chosen: list[Choice[object]]


class Draft:
    """A plan with the choices made so far, less any that are no longer legal."""

    def __init__(self, view: AnyView, plan: Plan, marks: Sequence[str]) -> None:
        """`marks` has an entry for each slot: its choices' marks, run together."""
        self.plan = plan
        self.picks: list[Pick] = []
        self.filled: dict[str, str] = {}
        for slot, given in zip(plan.slots, [*marks, *[""] * len(plan.slots)], strict=False):
            offered = list(slot.offered(view, self.filled))
            wanted = {given[start : start + 5] for start in range(0, len(given), 5)}
            chosen = [choice for choice in offered if mark(choice.id) in wanted][: None if slot.many else 1]
            if not chosen and (slot.usual or (slot.required and len(offered) == 1)):
                chosen = offered[:1]
            if chosen:
                self.filled[slot.name] = ",".join(choice.id for choice in chosen)
            self.picks.append(Pick(slot, offered, chosen))

    @property
    def marks(self) -> list[str]:
        return ["".join(mark(choice.id) for choice in pick.chosen) for pick in self.picks]

    @property
    def complete(self) -> bool:
        return all(pick.chosen for pick in self.picks if pick.slot.required)
