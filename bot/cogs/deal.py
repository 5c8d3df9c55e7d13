"""`/session`, `/deal` and `/hand`: getting cards to people."""

import discord
from discord import Interaction, app_commands

from bot.cogs.base import Cog, GroupCog, options
from bot.cogs.pickers import AnyDeck
from bot.controls import campaign, shared
from bot.moves.context import Context
from engine.model import moves


class SessionCog(GroupCog, name="session", description="One episode of the campaign"):
    @app_commands.command(description="Host: start a session, and deal any hands")
    @options()
    async def start(self, interaction: Interaction, text: str | None = None) -> None:
        await self.make_move(interaction, moves.StartSession(salt=interaction.id, text=text))

    @app_commands.command(description="Host: end the session, and reveal the seed of its cards and dice")
    @options(text="Your closing words")
    async def end(self, interaction: Interaction, text: str | None = None) -> None:
        async with self.context(interaction) as ctx:
            await campaign.confirm_ending(ctx, text)


class DealCog(Cog):
    @app_commands.command(description="Host: fill every hand, or deal extra cards")
    @options(player="Deal to this player only", count="This many extra cards, instead of filling the hand")
    async def deal(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        count: int | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        def move(ctx: Context) -> moves.Move:
            return moves.Deal(salt=interaction.id, player=ctx.seat_if_named(player), count=count, deck=deck)

        await self.make_move(interaction, move)

    @app_commands.command(description="See your cards, chips and sheet, privately")
    @options(dm="Whether to get your hand by DM from now on")
    async def hand(self, interaction: Interaction, dm: bool | None = None) -> None:
        async with self.context(interaction) as ctx:
            await shared.hand(ctx, None if dm is None else "on" if dm else "off")
