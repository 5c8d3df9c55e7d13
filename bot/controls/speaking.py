"""Speaking as anyone, in a form or with a handout, and giving a character a portrait."""

import asyncio
from collections.abc import Callable

import discord

from bot.controls import modals
from bot.controls.modals import TextBox
from bot.controls.router import control
from bot.messages.pictures import uploaded
from bot.moves.context import Context
from bot.moves.submit import submit
from engine.base import limits
from engine.model import moves
from engine.model.table import Character
from engine.rules import covers, narration

_WORDS = TextBox("say", "What happens?", limits.NARRATION)


async def say(ctx: Context, move: moves.Say, image: discord.Attachment | None = None) -> None:
    """With neither words nor a picture, open a form."""
    ctx.unsaved = move.text
    if image:
        await _voice(ctx, move)
        await submit(ctx, move.model_copy(update={"handout": await _read(ctx, image, uploaded.as_handout)}))
    elif move.text is None:
        await _open_form(ctx, move, await _voice(ctx, move))
    else:
        await submit(ctx, move)


async def _voice(ctx: Context, move: moves.Say) -> Character | str | None:
    """Find who is to speak, or refuse before anything is typed or fetched."""
    view = await ctx.seated_view()
    if cover := covers.meant(view.table, view.seat, move.character) if move.character else None:
        ctx.playing = cover.owner
    return narration.voice(view.table, ctx.playing or view.seat, move, in_secret=ctx.in_private_thread)


async def _open_form(ctx: Context, move: moves.Say, voice: Character | str | None) -> None:
    if isinstance(voice, str):  # A name may not fit in the form's id.
        name = TextBox("name", "Who says it?", limits.NAME, voice)
        await modals.ask(ctx, f"Speak as {voice}", "walk-on", (), _WORDS, name)
    else:
        title = f"Speak as {voice.name}" if voice else "Narrate"
        await modals.ask(
            ctx, title, "say", [voice.id if voice and (move.character or move.name) else ""], _WORDS
        )


async def set_portrait(ctx: Context, character: str | None, image: discord.Attachment | None) -> None:
    view = await ctx.seated_view()
    ctx.require_may_publish()
    narration.portrayed(view.table, view.seat, character)
    portrait = await _read(ctx, image, uploaded.as_portrait) if image else None
    await submit(ctx, moves.SetPortrait(character=character, portrait=portrait))


async def _read(ctx: Context, image: discord.Attachment, shrink: Callable[[bytes], bytes]) -> bytes:
    uploaded.require_size(image.size)
    ctx.runner.count_look(ctx.interaction.user.id)
    async with ctx.runner.decoding:
        return await asyncio.to_thread(shrink, await image.read())


@control("narrate")
async def _narrate(ctx: Context, _move: str = "") -> None:
    await say(ctx, moves.Say())


@control("say")
async def _said(ctx: Context, character: str) -> None:
    text = modals.typed(ctx)[0]
    await submit(ctx, moves.Say(character=f"id:{character}" if character else None, text=text))


@control("walk-on")
async def _walked_on(ctx: Context) -> None:
    text, name = modals.typed(ctx)
    await submit(ctx, moves.Say(name=name, text=text))
