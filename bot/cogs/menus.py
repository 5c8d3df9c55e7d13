"""A message's menu: taking it into the story, changing it, and asking who wrote it."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog
from bot.controls import amending, chat
from engine.base.errors import RuleError


class MenuCog(Cog):
    """A message is either one of a table's posts, or an ordinary one."""

    async def install(self, _bot: commands.Bot | commands.AutoShardedBot) -> None:
        """discord.py does not collect a cog's menus, as it does its commands."""
        for name, callback in (
            ("Add to the story", self.add),
            ("Edit", self.edit),
            ("Remove from the story", self.remove),
            ("Who said this", self.who_said),
        ):
            self.tree.add_command(app_commands.ContextMenu(name=name, callback=callback))

    async def add(self, interaction: Interaction, message: discord.Message) -> None:
        """Take an ordinary message into the record."""
        async with self.context(interaction) as ctx:
            await chat.add(ctx, message)

    async def edit(self, interaction: Interaction, message: discord.Message) -> None:
        """Change your words in a post."""
        async with self.context(interaction) as ctx:
            if post := await amending.post_behind(ctx, message):
                await amending.edit(ctx, post)
            else:
                raise RuleError(
                    "That is not a post that I can change. Edit an ordinary message with Discord's own "
                    "Edit Message, and older narration with /table amend."
                )

    async def remove(self, interaction: Interaction, message: discord.Message) -> None:
        """Take your words out of the record, and out of any post."""
        async with self.context(interaction) as ctx:
            post = await amending.post_behind(ctx, message)
            await (amending.remove(ctx, post) if post else chat.remove(ctx, message))

    async def who_said(self, interaction: Interaction, message: discord.Message) -> None:
        """See which player wrote it."""
        async with self.context(interaction) as ctx:
            post = await amending.post_behind(ctx, message)
            await (amending.who_said(ctx, post) if post else chat.who_said(ctx, message))
