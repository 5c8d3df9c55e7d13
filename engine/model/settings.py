"""A table's settings: the fields of a model, listed and changed by name."""

from collections.abc import Collection, Mapping
from typing import ClassVar, Literal, Self, get_args

from pydantic import BaseModel, Field, ValidationError, model_validator

from engine.base import durations
from engine.base.durations import DAY, HOUR
from engine.base.errors import InvalidError
from engine.base.names import Choice, pick, without_note
from engine.base.text import clean_name, fold, quote, whole_number

Pace = Literal["live", "daily", "relaxed"]
TurnOrder = Literal["strict", "blocks"]
Recording = Literal["off", "menu", "all"]

_MINUTES_BY_PACE = {
    "nudge_after": {"live": 5, "daily": 12 * HOUR, "relaxed": 2 * DAY},
    "default_after": {"live": 0, "daily": DAY, "relaxed": 4 * DAY},
    "lull_after": {"live": 0, "daily": 2 * DAY, "relaxed": 8 * DAY},
}
_SWITCH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


def default_turn_order(pace: object) -> TurnOrder:
    return "strict" if pace == "live" else "blocks"


class TableSettings(BaseModel):
    """The settings that every game has, and the code behind `/table settings`.

    A game adds its own in a subclass. Switches, numbers, names and literals need only a field with a
    description. For any other type, override `show` and `_read`.
    """

    pace: Pace = Field(default="daily", description="How often the group expects to play")
    turn_order: TurnOrder = Field(
        default="blocks", description="strict: one at a time; blocks: allies next in the order act at once"
    )

    nudge_after: int | None = Field(default=None, description="How long until a quiet player is reminded")
    default_after: int | None = Field(default=None, description="How long until the default answer is given")
    lull_after: int | None = Field(default=None, description="How long a silence lasts until the GM is told")

    seats: Literal["open", "closed"] = Field(
        default="open", description="closed: nobody new can join, but whoever left by choice may return"
    )
    recording: Recording = Field(
        default="off", description="menu: the host may add anyone's chat to the story; all: all of it goes in"
    )

    unused: ClassVar[Collection[str]] = ()
    """The settings above that mean nothing in this game, and are hidden."""

    fixed: ClassVar[Collection[str]] = ()
    """The settings that cannot change while a session is running."""

    @model_validator(mode="after")
    def _follow_the_pace(self) -> Self:
        """Store a time that equals the pace's default as None, so that it changes when the pace does."""
        for name, by_pace in _MINUTES_BY_PACE.items():
            if getattr(self, name) == by_pace[self.pace]:
                setattr(self, name, None)
        return self

    def minutes(self, name: str) -> int:
        """The length of a time such as `nudge_after`, or 0 if it is off."""
        own: int | None = getattr(self, name)
        return _MINUTES_BY_PACE[name][self.pace] if own is None else own

    @classmethod
    def names(cls) -> list[Choice[str]]:
        fields = {name: field for name, field in cls.model_fields.items() if name not in cls.unused}
        return [Choice(name, name, name, field.description or "") for name, field in fields.items()]

    @classmethod
    def find(cls, typed: str) -> str:
        """The name of the setting that was typed."""
        spaced = [Choice(choice.id, choice.name.replace("_", " "), choice.value) for choice in cls.names()]
        return pick(without_note(typed).replace("_", " "), spaced, "a setting of this table")

    def show(self, name: str) -> str:
        """A setting's value, as it would be typed."""
        value = durations.show(self.minutes(name)) if name in _MINUTES_BY_PACE else getattr(self, name)
        return "on" if value is True else "off" if value is False or value is None else str(value)

    def suggestions(self, name: str) -> list[str]:
        """Values for autocomplete to suggest."""
        kind = type(self).model_fields[name].annotation
        if name in _MINUTES_BY_PACE:
            return ["30m", "6h", "12h", "1d", "2d", "4d", "off"]
        if kind is bool:
            return ["on", "off"]
        words = [word for word in get_args(kind) if isinstance(word, str)]
        return words or list(dict.fromkeys([self.show(name), type(self)().show(name)]))

    def changed(self, name: str, typed: str) -> Self:
        """A copy with one setting changed.

        Changing the pace also changes a turn order left at its default.
        """
        changes = {name: self._read(name, typed)}
        if name == "pace" and self.turn_order == default_turn_order(self.pace):
            changes["turn_order"] = default_turn_order(changes[name])
        return self._with(changes, f"{name} cannot be {quote(typed)}")

    def exported(self) -> dict[str, str]:
        """Each setting as `show` writes it, but for recording, which every table must turn on for itself."""
        return {setting.id: self.show(setting.id) for setting in self.names() if setting.id != "recording"}

    def with_all(self, shown: Mapping[str, str]) -> Self:
        """A copy with every setting of an exported table."""
        if unknown := shown.keys() - self.exported().keys():
            raise InvalidError(f"The setting {quote(min(unknown))} needs a newer Cutcard.")
        changes = {name: self._read(name, value) for name, value in shown.items()}
        return self._with(changes, "Those settings cannot be used")

    def _with(self, changes: Mapping[str, object], complaint: str) -> Self:
        try:
            return self.model_validate({**self.model_dump(), **changes})
        except ValidationError as error:
            reason = error.errors()[0]["msg"].replace("Input", "It").removeprefix("Value error, ")
            raise InvalidError(f"{complaint}. {reason}.") from None

    def _read(self, name: str, typed: str) -> object:
        """Turn typed text into a setting's value."""
        kind = type(self).model_fields[name].annotation
        if name in _MINUTES_BY_PACE:
            return durations.read(typed)
        if kind is bool:
            if fold(typed) not in _SWITCH:
                raise InvalidError(f"{name} is either on or off, not {quote(typed)}.")
            return _SWITCH[fold(typed)]
        if kind == int | None:
            return None if fold(typed) in {"off", "none"} else whole_number(typed)
        if kind is int:
            return whole_number(typed)
        return clean_name(typed) if kind is str else fold(typed)
