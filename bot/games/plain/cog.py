"""The plain table's part of `/token` and `/turn`. Each command only builds a move from its options."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform

from bot.cogs.base import ExtensionCog, options
from bot.cogs.pickers import Anyone, Directed, OwnCharacter, Picker
from bot.games.plain import renderer
from engine.games.plain import character_forms, conditions, forms, holding, initiative, tokens
from engine.games.plain.state import Draws

Kind = Transform[str, Picker(forms.kinds)]
"""A token's name, for which autocomplete suggests every kind at the table."""
Held = Transform[str, Picker(forms.own_tokens)]
"""A token's name, for which autocomplete suggests only the player's own."""
Markable = Transform[str, Picker(character_forms.markable)]
Condition = Transform[str, Picker(character_forms.condition_names)]
Redrawable = Transform[str, Picker(character_forms.redrawable)]

_OPTIONS = {"name": "What they are called", "count": "How many"}


class TokenCog(ExtensionCog):
    extends = "token"

    @app_commands.command(description="Plain cards: give tokens of yours or, as host or GM, the bank's")
    @options(player="Who gets them", character="Or the character who does", **_OPTIONS)
    async def give(
        self,
        interaction: Interaction,
        name: Kind,
        player: discord.User | None = None,
        count: int = 1,
        text: str | None = None,
        character: Anyone | None = None,
    ) -> None:
        await self.make_move(
            interaction,
            lambda ctx: tokens.GiveTokens(
                player=ctx.seat_if_named(player), character=character, name=name, count=count, text=text
            ),
        )

    @app_commands.command(description="Plain cards: take tokens from the bank")
    @options(character="Who gets them, if a character and not you", **_OPTIONS)
    async def take(
        self,
        interaction: Interaction,
        name: Kind,
        count: int = 1,
        text: str | None = None,
        character: Markable | None = None,
    ) -> None:
        await self.make_move(
            interaction, tokens.TakeTokens(name=name, count=count, character=character, text=text)
        )

    @app_commands.command(description="Plain cards: pay tokens of yours to the bank, or to a player")
    @options(
        player="Who gets them, if not the bank", character="Whose they are, if a character's", **_OPTIONS
    )
    async def pay(
        self,
        interaction: Interaction,
        name: Held,
        count: int = 1,
        player: discord.User | None = None,
        text: str | None = None,
        character: Markable | None = None,
    ) -> None:
        await self.make_move(
            interaction,
            lambda ctx: tokens.PayTokens(
                player=ctx.seat_if_named(player), character=character, name=name, count=count, text=text
            ),
        )

    @app_commands.command(description="Plain cards: give a character a condition, such as Shaken, or end it")
    @options(name="What it is called", character="Whose, if not your own")
    async def condition(
        self,
        interaction: Interaction,
        name: Condition,
        character: Markable | None = None,
        text: str | None = None,
    ) -> None:
        await self.make_move(
            interaction, conditions.SwitchCondition(name=name, character=character, text=text)
        )

    @app_commands.command(description="Plain cards: see everyone's tokens")
    async def bank(self, interaction: Interaction) -> None:
        await self.show_privately(interaction, renderer.bank)


class InitiativeCog(ExtensionCog):
    extends = "turn"

    @app_commands.command(description="Plain cards: put off your turn, or take one that you are holding")
    @options()
    async def hold(
        self, interaction: Interaction, character: OwnCharacter | None = None, text: str | None = None
    ) -> None:
        await self.make_move(interaction, holding.Hold(character=character, text=text))

    @app_commands.command(description="Plain cards: draw again for this round, and keep the better card")
    @options()
    async def redraw(
        self, interaction: Interaction, character: Redrawable | None = None, text: str | None = None
    ) -> None:
        await self.make_move(interaction, initiative.Redraw(character=character, text=text))

    @app_commands.command(description="Plain cards: say how many cards a character is dealt for initiative")
    @options(draws="How many, and which is kept", quick="Draw again on 5 or lower", character="Whose")
    async def cards(
        self,
        interaction: Interaction,
        draws: Draws = "one",
        quick: bool = False,
        character: Directed | None = None,
    ) -> None:
        await self.make_move(interaction, initiative.SetDraws(draws=draws, quick=quick, character=character))
