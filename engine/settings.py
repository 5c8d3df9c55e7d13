"""A table's settings: the fields of a model, listed and changed by name."""

from typing import Literal, Self, get_args

from pydantic import BaseModel, Field, ValidationError

from engine.errors import InvalidError
from engine.names import Choice, pick
from engine.text import clean_name, fold, quote, whole_number

Pace = Literal["live", "daily", "relaxed"]

_SWITCH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


class Settings(BaseModel):
    """What every game can set. A game adds fields that are switches, numbers, names or literals."""

    pace: Pace = Field(default="daily", description="How often the group expects to play")
    turn_order: Literal["strict", "blocks"] = Field(
        default="blocks", description="strict: one at a time; blocks: allies next in the order act at once"
    )

    @classmethod
    def names(cls) -> list[Choice[str]]:
        return [Choice(name, name, name, field.description or "") for name, field in cls.model_fields.items()]

    @classmethod
    def find(cls, typed: str) -> str:
        spaced = [Choice(choice.id, choice.name.replace("_", " "), choice.value) for choice in cls.names()]
        return pick(typed.partition(" · ")[0].replace("_", " "), spaced, "a setting of this table")

    def show(self, name: str) -> str:
        value = getattr(self, name)
        return "on" if value is True else "off" if value is False or value is None else str(value)

    def suggestions(self, name: str) -> list[str]:
        kind = type(self).model_fields[name].annotation
        if kind is bool:
            return ["on", "off"]
        words = [word for word in get_args(kind) if isinstance(word, str)]
        return words or list(dict.fromkeys([self.show(name), type(self)().show(name)]))

    def changed(self, name: str, typed: str) -> Self:
        try:
            return self.model_validate(self.model_dump() | {name: self._read(name, typed)})
        except ValidationError as error:
            reason = error.errors()[0]["msg"].replace("Input", "It").removeprefix("Value error, ")
            raise InvalidError(f"{name} cannot be {quote(typed)}. {reason}.") from None

    def _read(self, name: str, typed: str) -> object:
        kind = type(self).model_fields[name].annotation
        if kind is bool:
            if fold(typed) not in _SWITCH:
                raise InvalidError(f"{name} is either on or off, not {quote(typed)}.")
            return _SWITCH[fold(typed)]
        if kind == int | None:
            return None if fold(typed) in {"off", "none"} else whole_number(typed)
        if kind is int:
            return whole_number(typed)
        return clean_name(typed) if kind is str else fold(typed)
