"""Forms: how the turn panel lets a player put a move together, one choice at a time.

A `MoveForm` lists a move's `Field`s, and each field gets its choices from a source, as autocomplete does.
Nothing is stored while a player chooses: their choices travel in the ids of the panel's controls, and a
`Draft` is rebuilt from those on each tap.
"""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from engine.base import limits
from engine.base.errors import RuleError
from engine.base.names import Choice
from engine.menus.choices import Choices, Source, Values, fixed
from engine.model.moves import Move
from engine.model.prompts import TURN
from engine.model.registry import load_package
from engine.model.sheets import fingerprint
from engine.model.table import AnyTable
from engine.play.views import AnyView

_MOST_COUNTS = 24
_MARK_LENGTH = 5


@dataclass(frozen=True)
class Field:
    """One option of a move, which the player picks from a list."""

    name: str
    """The keyword under which the chosen id is passed to `MoveForm.build`."""
    heading: str
    source: Source
    """Lists the choices, given those made in the fields before this one."""
    required: bool = False
    preselect: bool = False
    """Whether the first choice is selected until another is picked."""
    many: bool = False
    """Whether several choices can be picked. Their ids are then joined with commas."""
    mark_length: int = _MARK_LENGTH
    """A field with only one possible choice needs less of a control's id to hold it."""

    def mark(self, choice: Choice[object]) -> str:
        return mark(choice.id)[: self.mark_length]

    def offered(self, view: AnyView, values: Values) -> Iterator[Choice[object]]:
        """The choices that the source gives, or none if it refuses."""
        with suppress(RuleError):
            yield from self.source(view, values)


def actor(source: Source) -> Field:
    """The field that says which character makes the move."""
    return Field("character", "Who acts", source, required=True, preselect=True)


def foes(source: Source) -> Source:
    """Narrow a source to the other side, so that a stray tap cannot hit a friend. Commands take anyone."""

    def opposed(view: AnyView, values: Values) -> Choices:
        me = view.table.acting(view.seat, values.get("character"))
        return [one for one in source(view, values) if view.table.character(one.id).npc != me.npc]

    return opposed


def counts(most: int) -> list[Choice[int]]:
    """The numbers from `most` down to 1, or as many of the low ones as fit in a list."""
    return [Choice(str(count), str(count), count) for count in range(min(most, _MOST_COUNTS), 0, -1)]


def switch(name: str, label: str) -> Field:
    """A field that is either on or off."""
    return Field(name, label, fixed({"yes": label}))


def _end_of_turn(view: AnyView, values: Values) -> Choices:
    actor = view.table.acting(view.seat, values.get("character"))
    return (
        [Choice("yes", "End my turn afterwards", None)]
        if view.game.turns and view.table.has_turn(actor)
        else []
    )


END_TURN = Field("end_turn", "Then end my turn", _end_of_turn, mark_length=1)
"""For the last field of a form whose rule yields `Acts`, or `Continues` with its character."""


def _hiding(view: AnyView, _values: Values) -> Choices:
    return [Choice("yes", f"Hidden: for me and {view.table.director_title}", None)]


HIDDEN = Field("hidden", "Keep it hidden", _hiding, mark_length=1)
OFF_STAGE = switch("off_stage", "Keep them off stage")


class TypedField(NamedTuple):
    """An option that has to be typed. It is asked for in the pop-up that also takes narration."""

    name: str
    label: str
    required: bool = True
    most: int = limits.NAME


@dataclass(frozen=True)
class MoveForm:
    """How the turn panel builds one kind of move."""

    key: str
    """Names the form in control ids. Old buttons rely on it, and on the order of the fields, so keep both."""
    label: str
    build: Callable[..., Move]
    """Makes the move. It is given each chosen id as a keyword argument, named for its field."""
    fields: Sequence[Field]
    forecast: Callable[[AnyView, Values], Iterable[str]] = lambda _view, _values: ()
    """Lines that preview the move, such as its odds. They are shown once every required field has a value."""
    typed: TypedField | None = None
    needs_text: bool = False
    """Whether the move is nothing without narration."""

    def is_possible(self, view: AnyView) -> bool:
        """Whether there is some way to fill in every required field."""

        def fillable(fields: Sequence[Field], values: Values) -> bool:
            return not fields or any(
                fillable(fields[1:], {**values, fields[0].name: choice.id})
                for choice in fields[0].offered(view, values)
            )

        return fillable([field for field in self.fields if field.required], {})

    def marks(self, **ids: str) -> list[str]:
        """The marks that open this form with these choices, by field name, already made."""
        return [
            mark(ids[field.name])[: field.mark_length] if field.name in ids else "" for field in self.fields
        ]


def mark(choice: str) -> str:
    """A short hash of a choice's id. Control ids have too little room for the ids themselves."""
    return fingerprint(choice)[:_MARK_LENGTH]


@dataclass(frozen=True)
class Pick:
    """One field of a draft: what can be chosen in it, and what has been."""

    field: Field
    offered: list[Choice[object]]
    chosen: list[Choice[object]]


class Draft:
    """A form with the choices that have been made so far. Any that are no longer legal are dropped."""

    def __init__(self, view: AnyView, form: MoveForm, marks: Sequence[str]) -> None:
        """`marks` has a string for each field, which is the marks of its choices joined together."""
        self.form = form
        self.picks: list[Pick] = []
        self.values: dict[str, str] = {}
        for field, given in zip(form.fields, chain(marks, repeat("")), strict=False):
            offered = list(field.offered(view, self.values))
            wanted = {given[start : start + _MARK_LENGTH] for start in range(0, len(given), _MARK_LENGTH)}
            chosen = [one for one in offered if field.mark(one) in wanted][: None if field.many else 1]
            if not chosen and (field.preselect or (field.required and len(offered) == 1)):
                chosen = offered[:1]
            if chosen:
                self.values[field.name] = ",".join(choice.id for choice in chosen)
            self.picks.append(Pick(field, offered, chosen))

    @property
    def marks(self) -> list[str]:
        return ["".join(map(pick.field.mark, pick.chosen)) for pick in self.picks]

    @property
    def complete(self) -> bool:
        return all(pick.chosen for pick in self.picks if pick.field.required)


def without_when(kind: Callable[..., Move], when: str, **others: str | None) -> Move:
    """Build a move from a form whose `when` field says only that it is possible."""
    return kind(**others)


def form_without_options(key: str, label: str, kind: type[Move], source: Source) -> MoveForm:
    """The form of a move with no options. It is possible whenever `source` offers anything."""
    return MoveForm(key, label, partial(without_when, kind), [Field("when", "", source, required=True)])


@dataclass(frozen=True)
class FormSet:
    """All of one game's forms. Its package exports this as `FORMS`."""

    listed: Sequence[MoveForm] = ()
    """The forms that the turn panel lists, whenever they are possible."""
    main_count: int = 0
    """How many forms at the start of `listed` are main actions. A turn opens on the first possible one."""
    unlisted: Sequence[MoveForm] = ()
    """Forms that have a button of their own, and are left out of the turn panel's list."""
    answering: Mapping[str, MoveForm] = dataclasses.field(default_factory=dict)
    """The form that answers each kind of prompt. Its first field must choose the prompt's subject."""
    turn: str = TURN
    """The kind of prompt that is a player's turn."""

    @property
    def every(self) -> list[MoveForm]:
        return [*self.listed, *self.unlisted, *self.answering.values()]


def forms_of(table: AnyTable) -> FormSet:
    forms: FormSet = load_package(f"engine.games.{table.game}").FORMS
    return forms
