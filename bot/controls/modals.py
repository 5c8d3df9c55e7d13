"""Opening a form, and reading what comes back."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import discord

from bot.messages.markup import label
from bot.messages.post import Control
from bot.moves.context import Context
from engine.base import limits
from engine.base.text import name_seats

LONGEST = 4000
"""The most characters that Discord allows in a form's text box."""
_TITLE = 45
_LABEL = 45


class TextBox(NamedTuple):
    id: str
    label: str
    most: int
    text: str = ""
    required: bool = True


NARRATION = TextBox("text", "Narration, if you like", limits.NARRATION, required=False)


async def ask(ctx: Context, title: str, action: str, arguments: Iterable[object], *fields: TextBox) -> None:
    control = Control(await ctx.locate(), action, tuple(map(str, arguments)), ctx.playing)
    form = discord.ui.Modal(
        title=label(name_seats(title, ctx.loaded.name_of), _TITLE), custom_id=str(control)
    )
    for field in fields:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=field.id,
            style=discord.TextStyle.paragraph if field.most > limits.NAME else discord.TextStyle.short,
            default=field.text or None,
            max_length=field.most,
            required=field.required,
        )
        form.add_item(discord.ui.Label(text=label(field.label, _LABEL), component=box))
    form.stop()  # It is routed by id, so discord.py need not remember it.
    await ctx.open_form(form)


def typed(ctx: Context) -> list[str]:
    """What was typed in each field, in order."""
    data: Any = ctx.interaction.data
    return [str(label["component"].get("value") or "") for label in data["components"]]
