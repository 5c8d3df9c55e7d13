"""Starting a practice game, moving on from one, and taking NPCs back from the stand-in."""

from functools import partial

import discord

from bot.controls.router import control
from bot.messages.post import Post, button
from bot.moves.context import Context
from bot.moves.submit import open_table, submit
from engine import play
from engine.base.errors import RuleError
from engine.model.registry import GAME_KEYS, game_named
from engine.rules.handing_over import HandOver

GAMES = {key: game_named(key).title for key in GAME_KEYS if game_named(key).lesson}
"""The title of each game that has a practice."""


@control("practise")
async def practise(ctx: Context, game: str) -> None:
    ctx.runner.count_costly(ctx.interaction.user.id)
    await _require_no_scene_here(ctx)
    await open_table(ctx, partial(play.open_practice, game))


async def _require_no_scene_here(ctx: Context) -> None:
    """A practice takes every command in its thread, so a table that plays there could not go on."""
    thread, tables = ctx.interaction.channel, ctx.store.tables
    if not (isinstance(thread, discord.Thread) and await tables.is_taken(thread.parent_id)):
        return
    table_id = await tables.at(thread.parent_id)
    if table_id and (record := await tables.load(table_id)) and thread.id in record.table.threads.known:
        raise RuleError("This channel's table plays in this thread. Make a new thread for your practice.")


@control("practices")
async def _offer_games(ctx: Context) -> None:
    choices = (button(title, "practise", key) for key, title in GAMES.items())
    await ctx.tell(Post().add("Which game would you like to practise?", *choices))


@control("open-table")
async def _open_real_table(ctx: Context, game: str) -> None:
    ctx.runner.count_costly(ctx.interaction.user.id)
    await open_table(ctx, partial(play.open_table, game, gm=None, pace="daily"))


@control("take-back")
async def _take_back(ctx: Context) -> None:
    await submit(ctx, HandOver(span="off"))
