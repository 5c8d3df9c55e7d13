"""`/turn`: rounds and their order."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.pickers import Picker
from bot.moves.context import Context
from bot.moves.submit import submit
from bot.screens import turn_panel
from engine.base.errors import RuleError
from engine.menus import choices
from engine.model import moves
from engine.model.prompts import TURN
from engine.rules.encounters import StartEncounter
from engine.rules.handing_over import HandOver

OwnTurn = Transform[str, Picker(choices.asked_about(TURN))]
Awaited = Transform[str, Picker(choices.awaited)]
Order = Transform[str, Picker(choices.everyone, many=True)]
NPCs = Transform[str, Picker(choices.handable, many=True)]
Encounter = Transform[str, Picker(choices.encounters)]
Removable = Transform[str, Picker(choices.removable)]
Addable = Transform[str, Picker(choices.addable)]


class TurnCog(GroupCog, name="turn", description="Rounds and initiative"):
    @app_commands.command(description="Host: settle the order and begin rounds")
    @options(
        order="Names with commas, to set the order yourself",
        characters="Who is in the fight, with commas; by default, all who are in the scene",
        encounter="GM: bring in a ready-made fight, scaled to the party",
    )
    async def start(
        self,
        interaction: Interaction,
        text: str | None = None,
        order: Order | None = None,
        characters: Order | None = None,
        encounter: Encounter | None = None,
    ) -> None:
        def move(_ctx: Context) -> moves.Move:
            if encounter and (order or characters):
                raise RuleError(
                    "An encounter takes in everyone in the scene. Leave out order and characters."
                )
            if encounter:
                return StartEncounter(name=encounter, text=text)
            return moves.StartRounds(order=order, characters=characters, text=text)

        async with self.context(interaction) as ctx:
            ctx.unsaved = text
            await submit(ctx, move)

    @app_commands.command(name="stand-in", description="GM: let NPCs play themselves, or take them back")
    @options(
        characters="Which, with commas; by default, every NPC in the fight",
        span="fight (the default), one turn, or off to take them back",
    )
    async def stand_in(
        self,
        interaction: Interaction,
        characters: NPCs | None = None,
        span: Literal["fight", "turn", "off"] = "fight",
    ) -> None:
        await self.make_move(interaction, HandOver(characters=characters, span=span))

    @app_commands.command(description="Open your turn panel, or see what else is up to you")
    async def take(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            await ctx.tell(turn_panel.opening(await ctx.awaited_view()))

    @app_commands.command(description="End your turn")
    @options()
    async def end(
        self, interaction: Interaction, character: OwnTurn | None = None, text: str | None = None
    ) -> None:
        await self.make_move(interaction, moves.EndTurn(character=character, text=text))

    @app_commands.command(description="Host: skip a turn that the table is waiting on")
    @options(character="Whose, if several are awaited")
    async def skip(self, interaction: Interaction, character: Awaited | None = None) -> None:
        await self.make_move(interaction, moves.SkipTurn(character=character))

    @app_commands.command(description="Host: put a character in the order")
    @options(character="Who joins it", player="Or a player, who at a plain table needs no character")
    async def add(
        self, interaction: Interaction, character: Addable | None = None, player: discord.User | None = None
    ) -> None:
        await self.make_move(
            interaction, lambda ctx: moves.AddToOrder(character=character, player=ctx.seat_if_named(player))
        )

    @app_commands.command(description="Take a character out of the order")
    @options(character="Yours or, as host, anyone")
    async def remove(self, interaction: Interaction, character: Removable | None = None) -> None:
        await self.make_move(interaction, moves.RemoveFromOrder(character=character))

    @app_commands.command(description="Host: end the rounds, so that anyone may act")
    @options()
    async def stop(self, interaction: Interaction, text: str | None = None) -> None:
        await self.make_move(interaction, moves.StopRounds(text=text))
