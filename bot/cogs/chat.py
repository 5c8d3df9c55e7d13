"""The message menu's **Add to the story**."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog
from bot.controls import chat


class ChatCog(Cog):
    async def install(self, _bot: commands.Bot | commands.AutoShardedBot) -> None:
        """discord.py does not collect a cog's menus, as it does its commands."""
        self.tree.add_command(app_commands.ContextMenu(name="Add to the story", callback=self.add))

    async def add(self, interaction: Interaction, message: discord.Message) -> None:
        async with self.context(interaction) as ctx:
            await chat.add(ctx, message)
