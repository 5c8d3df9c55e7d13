"""What red23's own buttons do."""

from bot.controls import speaking
from bot.controls.router import control
from bot.games.red23 import panels
from bot.moves.context import Context
from bot.moves.submit import submit
from engine.games.red23.model.moves import Assist
from engine.games.red23.model.state import Side
from engine.model.moves import Say


@control("assist")
async def assist(ctx: Context, check: str) -> None:
    await ctx.tell(panels.assist(await ctx.view(), check))


@control("assist-with")
async def assist_with(ctx: Context, check: str, side: Side, card: str) -> None:
    await submit(ctx, Assist(check=check, side=side, card=card))


@control("narrate-check")
async def narrate(ctx: Context, _check: str, _narrators: str) -> None:
    await speaking.say(ctx, Say())


@control("spend-xp")
async def spend_xp(ctx: Context) -> None:
    await ctx.tell(panels.xp(await ctx.seated_view()))
