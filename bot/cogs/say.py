"""`/say` and `/whisper`: narration."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform

from bot.cogs.base import Cog, options
from bot.cogs.pickers import Picker
from bot.controls import speaking
from engine.menus import choices
from engine.model import moves
from engine.story.secrets import Whisper

Speaker = Transform[str, Picker(choices.speakers)]
WalkOn = Transform[str, Picker(choices.walk_ons)]


class SayCog(Cog):
    @app_commands.command(description="Narrate, or speak as a character")
    @options(
        text="What to post; leave it out for a form with more room",
        character="Who speaks; by default your one character, or for the GM the narrator",
        name="Speak as a walk-on, who needs no sheet",
        image="A picture to show",
    )
    async def say(
        self,
        interaction: Interaction,
        text: str | None = None,
        character: Speaker | None = None,
        name: WalkOn | None = None,
        image: discord.Attachment | None = None,
    ) -> None:
        async with self.context(interaction) as ctx:
            await speaking.say(ctx, moves.Say(character=character, name=name, text=text), image)

    @app_commands.command(description="Say something to one player alone")
    @options(player="Who reads it", text="What to say", character="Speak as this character")
    async def whisper(
        self, interaction: Interaction, player: discord.User, text: str, character: Speaker | None = None
    ) -> None:
        await self.make_move(
            interaction, lambda ctx: Whisper(player=ctx.seat_of(player), character=character, text=text)
        )
