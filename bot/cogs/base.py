"""What every cog is made from."""

import inspect
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar, cast

from discord import Interaction, app_commands
from discord.ext import commands

from bot.messages.post import Post
from bot.moves.context import Context
from bot.moves.runner import MoveRunner
from bot.moves.submit import Intent, submit
from engine.play.views import AnyView

COMMON_OPTIONS = {
    "character": "Who acts, if you play several",
    "deck": "Which deck, if the table has several",
    "text": "Your narration, shown above the result",
    "hidden": "Keep it between you and the GM, until one of you reveals it",
}

F = TypeVar("F", bound=Callable[..., Any])


class Cog(commands.Cog):
    """A cog turns a command's options into a move, or into a request to see something."""

    def __init__(self, runner: MoveRunner, tree: app_commands.CommandTree[Any]) -> None:
        self.runner = runner
        self.tree = tree

    async def install(self, bot: commands.Bot | commands.AutoShardedBot) -> None:
        await bot.add_cog(self)

    def context(self, interaction: Interaction) -> Context:
        return Context(self.runner, interaction)

    async def make_move(self, interaction: Interaction, intent: Intent) -> None:
        """Answer a command by making a move."""
        async with self.context(interaction) as ctx:
            await submit(ctx, intent)

    async def show_privately(self, interaction: Interaction, render: Callable[[AnyView], Post]) -> None:
        """Answer a command privately, with something from the asker's own view."""
        async with self.context(interaction) as ctx:
            await ctx.tell(render(await ctx.view()))


class GroupCog(Cog, commands.GroupCog):
    """A cog whose commands are the subcommands of one command."""


class ExtensionCog(Cog):
    """A game's cog whose commands join a group that every table has."""

    extends: ClassVar[str]

    async def install(self, _bot: commands.Bot | commands.AutoShardedBot) -> None:
        for command in self.get_app_commands():
            cast("app_commands.Group", self.tree.get_command(self.extends)).add_command(command)


def options(**descriptions: str) -> Callable[[F], F]:
    """Describe a command's options. Those in `_COMMON` need no description of their own."""

    def describe(command: F) -> F:
        taken = inspect.signature(command).parameters
        common = {name: words for name, words in COMMON_OPTIONS.items() if name in taken}
        return app_commands.describe(**common | descriptions)(command)

    return describe
