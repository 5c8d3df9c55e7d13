"""Autocomplete: options whose choices come from the asker's own view of the table."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Transform

from bot.messages.markup import label, length
from bot.moves.context import Context
from data.errors import UnreadableTableError
from engine.base.errors import RuleError
from engine.base.names import Choice, exactly, pick, starting
from engine.base.text import fold, name_seats, split_list
from engine.cards.card import could_become
from engine.menus import cards, choices
from engine.menus.choices import Source, Values
from engine.model.table import Character
from engine.rules import covers

_MOST = 25
_LENGTH = 100

Suggestions = list[app_commands.Choice[Any]]


def suggest(offered: Iterable[Choice[object]], typed: str) -> Suggestions:
    """The choices that fit what has been typed so far, best first."""
    offered = list(offered)
    wanted = fold(typed)
    cards = could_become(typed)
    loosely = [choice for choice in offered if wanted in fold(choice.name) or choice.id in cards]
    ranked = {choice.id: choice for choice in (*exactly(typed, offered), *starting(typed, offered), *loosely)}
    fitting = [choice for choice in ranked.values() if length(choice.id) <= _LENGTH]
    return [app_commands.Choice(name=label(one.label, _LENGTH), value=one.id) for one in fitting[:_MOST]]


class Picker(app_commands.Transformer[Any]):
    """A text option with autocomplete. Whatever is typed is passed on, so the rules must still check it.

    With `many`, the option takes a list with commas.
    """

    def __init__(self, source: Source, *, many: bool = False) -> None:
        self._source = source
        self._many = many

    async def transform(self, _interaction: discord.Interaction[Any], value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: discord.Interaction[Any], value: float | str, /) -> Suggestions:
        values = {name: given for name, given in interaction.namespace if given not in {None, ""}}
        ctx = Context(interaction.client.runner, interaction)
        try:
            await ctx.load()
            return await asyncio.to_thread(self._suggestions, ctx, values, str(value))
        except (RuleError, UnreadableTableError):
            return []

    def _suggestions(self, ctx: Context, values: Values, typed: str) -> Suggestions:
        """A full table has thousands of choices to check and compare, so this runs in a thread."""
        offered = self._offered(ctx, values)
        whole = suggest(offered, typed)  # A card's name may have a comma in it.
        return _suggest_next(offered, typed) if self._many and not whole else whole

    def _offered(self, ctx: Context, values: Values) -> list[Choice[object]]:
        """A cover is offered the choices of the seat that they seem to mean, and any seat's characters."""
        record = ctx.loaded

        def offered_to(playing: int | None) -> list[Choice[object]]:
            with suppress(RuleError):
                return list(self._source(record.view(ctx.seat, playing), values))
            return []

        if _focused(ctx.interaction.data or {}) == "character":
            seats = [None, *(cover.owner for cover in covers.held_by(record.table, ctx.seat))]
            offered = list({one.id: one for seat in seats for one in offered_to(seat)}.values())
        else:
            cover = covers.meant(record.table, ctx.seat, values.get("character"))
            offered = (offered_to(cover.owner) if cover else []) or offered_to(None)
        return [
            replace(
                one,
                name=name_seats(one.name, record.name_of),
                note=name_seats(one.note, record.name_of),
                player=one.value.player if isinstance(one.value, Character) else None,
            )
            for one in offered
        ]


def _focused(data: Mapping[str, Any]) -> str:
    """The name of the option that is being typed, however deep in subcommands it is."""
    return data["name"] if data.get("focused") else "".join(map(_focused, data.get("options", ())))


def _suggest_next(offered: list[Choice[object]], typed: str) -> Suggestions:
    """Complete the last name in a list, keeping those before it."""
    *before, last = split_list(f"{typed}…")  # The mark keeps a last entry that has not been begun.
    by_value = [Choice(choice.id, choice.name, choice, player=choice.player) for choice in offered]
    chosen = [pick(name, by_value, "a choice") for name in before[:_MOST]]
    ids, names = "".join(f"{one.id}," for one in chosen), "".join(f"{one.name}, " for one in chosen)
    return [
        app_commands.Choice(name=label(names + choice.name, _LENGTH), value=ids + choice.value)
        for choice in suggest((choice for choice in offered if choice not in chosen), last.removesuffix("…"))
        if len(ids + choice.value) <= _LENGTH
    ]


OwnCharacter = Transform[str, Picker(choices.own)]
Directed = Transform[str, Picker(choices.directed)]
Anyone = Transform[str, Picker(choices.everyone)]
AnyDeck = Transform[str, Picker(cards.every_deck)]
