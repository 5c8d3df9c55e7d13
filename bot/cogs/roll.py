"""`/roll`: a move for someone who is seated at a table, and plain dice for anyone else."""

import secrets

from discord import Interaction, app_commands

from bot.cogs.base import Cog, options
from bot.cogs.say import Speaker
from bot.messages.markup import escape
from bot.messages.pages import messages
from bot.messages.post import Post
from bot.moves.context import Context, NoTableError
from bot.moves.submit import submit
from bot.render.events.dice import roll_lines
from engine.base.text import clean_name, clean_story
from engine.cards.chance import Chance
from engine.dice import notation, rolling
from engine.rules.dice import RollDice


class RollCog(Cog):
    @app_commands.command(description="Roll dice, at a table or anywhere else")
    @options(dice="Such as 2d6+1, 4d6kh3, 6d10t7, 4dF or sw8, and then any label", character="Who rolls")
    async def roll(
        self,
        interaction: Interaction,
        dice: str,
        hidden: bool = False,
        character: Speaker | None = None,
        text: str | None = None,
    ) -> None:
        move = RollDice(dice=dice, hidden=hidden, character=character, text=text)
        async with self.context(interaction) as ctx:
            ctx.unsaved = text
            if why := await _why_no_move(ctx):
                with ctx.runner.admit(interaction.user.id):
                    await _roll_loose(ctx, move, why)
            else:
                await submit(ctx, move)


async def _why_no_move(ctx: Context) -> str | None:
    """Why a roll here cannot be a move at a table, if it cannot."""
    try:
        table = (await ctx.load()).table
    except NoTableError:
        return "There is no table here"
    if table.closed:
        return "This table is closed"
    return None if ctx.seat in table.seats else "Rolled without a seat"


async def _roll_loose(ctx: Context, move: RollDice, why: str) -> None:
    """Roll from a fresh secret seed, and store nothing."""
    formula = notation.read(move.dice)
    post = Post(story=clean_story(move.text or ""), footer=f"{why}, so this roll is not recorded")
    roller = f"{ctx.name}, as {clean_name(move.character, listed=False)}," if move.character else ctx.name
    results = rolling.roll(formula, Chance(seed=secrets.token_hex(32)))
    post.add(*roll_lines(escape(roller), formula.label, results))
    if move.hidden:
        await ctx.tell(post)
        return
    pages = messages(post, None)
    if await ctx.announce(pages[0]):
        del pages[0]
    else:  # The answer has been deferred, which is always done privately.
        await ctx.tell(Post().add("Your roll follows."))
    for page in pages:
        await ctx.publish(page)
