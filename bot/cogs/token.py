"""`/token clock`. A plain table adds the rest of `/token`."""

from discord import Interaction, app_commands
from discord.app_commands import Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.pickers import Picker
from engine.menus import clocks
from engine.story.clocks import SetClock

ClockName = Transform[str, Picker(clocks.names)]


class ClockCog(GroupCog, name="token", description="Clocks and, at a plain table, tokens and conditions"):
    @app_commands.command(description="Start a clock that the table shares, or move one on")
    @options(
        name="What it counts towards",
        value="Where it now stands, or like -1 to turn it back; by default, one step on",
        size="Where it is full; 0 removes it",
    )
    async def clock(
        self,
        interaction: Interaction,
        name: ClockName,
        value: int | None = None,
        size: int | None = None,
        text: str | None = None,
    ) -> None:
        await self.make_move(interaction, SetClock(name=name, value=value, size=size, text=text))
