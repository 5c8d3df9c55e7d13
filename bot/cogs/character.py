"""`/character`: sheets."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.pickers import Picker
from bot.controls import sheets, speaking
from bot.controls.sheets import SheetPurpose
from bot.screens import panels
from engine.menus import choices
from engine.model import moves
from engine.story import stage

Pregen = Transform[str, Picker(choices.pregens)]
Readable = Transform[str, Picker(choices.readable)]
Editable = Transform[str, Picker(choices.editable)]
Portrayed = Transform[str, Picker(choices.portrayed)]
NPC = Transform[str, Picker(choices.npcs)]
OnStage = Transform[str, Picker(choices.leaving)]
Retirable = Transform[str, Picker(choices.retirable)]

_NPC = "GM: make it an NPC, with a secret sheet and no budget"
_HIDDEN = "GM: make it an NPC who is off stage, and unknown to the players"
_VETERAN = "Host: admit it with no budget"
_WHOSE = "Whose, if not your own"


class CharacterCog(GroupCog, name="character", description="Make and manage characters"):
    @app_commands.command(description="Write a new character in a form")
    @options(npc=_NPC, veteran=_VETERAN, hidden=_HIDDEN)
    async def create(
        self, interaction: Interaction, npc: bool = False, veteran: bool = False, hidden: bool = False
    ) -> None:
        async with self.context(interaction) as ctx:
            await sheets.open_sheet(ctx, SheetPurpose.of(npc=npc, veteran=veteran, hidden=hidden))

    @app_commands.command(name="import", description="Add a character from a text file")
    @options(file="A sheet of Key: value lines", npc=_NPC, veteran=_VETERAN, hidden=_HIDDEN)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        npc: bool = False,
        veteran: bool = False,
        hidden: bool = False,
    ) -> None:
        async with self.context(interaction) as ctx:
            await sheets.save_file(ctx, SheetPurpose.of(npc=npc, veteran=veteran, hidden=hidden), file)

    @app_commands.command(description="Take a ready-made character; in Capes, a random one")
    @options(
        name="Which one; by default, the first that is free. In Capes, what to call them",
        npc="GM: make it an NPC",
        hidden=_HIDDEN,
    )
    async def pregen(
        self,
        interaction: Interaction,
        name: Pregen | None = None,
        npc: bool | None = None,
        hidden: bool = False,
    ) -> None:
        await self.make_move(interaction, moves.TakePregen(name=name, npc=npc, off_stage=hidden))

    @app_commands.command(description="Read a sheet")
    @options(character=_WHOSE, public="Show it to the whole table")
    async def show(
        self, interaction: Interaction, character: Readable | None = None, public: bool = False
    ) -> None:
        if public:
            await self.make_move(interaction, moves.ShowCharacter(character=character))
        else:
            await self.show_privately(interaction, lambda view: panels.sheet(view, character))

    @app_commands.command(description="Change a sheet, in a form or from a file")
    @options(character=_WHOSE, file="The whole new sheet, instead of the form", veteran=_VETERAN)
    async def edit(
        self,
        interaction: Interaction,
        character: Editable | None = None,
        file: discord.Attachment | None = None,
        veteran: bool = False,
    ) -> None:
        async with self.context(interaction) as ctx:
            purpose = SheetPurpose.of(veteran=veteran)
            if file:
                await sheets.save_file(ctx, purpose, file, editing=True, typed=character)
            else:
                await sheets.open_sheet(ctx, purpose, editing=True, typed=character)

    @app_commands.command(description="Give a character a face, to head their posts")
    @options(image="A PNG, JPEG, WebP or GIF; leave it out to remove the portrait", character=_WHOSE)
    async def portrait(
        self,
        interaction: Interaction,
        image: discord.Attachment | None = None,
        character: Portrayed | None = None,
    ) -> None:
        async with self.context(interaction) as ctx:
            await speaking.set_portrait(ctx, character, image)

    @app_commands.command(description="Get a sheet as a text file")
    @options(character=_WHOSE)
    async def export(self, interaction: Interaction, character: Readable | None = None) -> None:
        await self.show_privately(interaction, lambda view: panels.sheet_file(view, character))

    @app_commands.command(
        description="Hand a character to another player; an NPC becomes a PC, with an open sheet"
    )
    @options(character="Yours or, as host, any PC", player="Who will play them")
    async def assign(self, interaction: Interaction, character: Editable, player: discord.User) -> None:
        await self.make_move(
            interaction,
            lambda ctx: moves.AssignCharacter(character=character, player=ctx.seat_of(player)),
        )

    @app_commands.command(description="Take a character out of the story; you get the sheet as a file")
    @options(character="Yours or, as host, any PC")
    async def retire(self, interaction: Interaction, character: Retirable, text: str | None = None) -> None:
        await self.make_move(interaction, moves.RetireCharacter(character=character, text=text))

    @app_commands.command(description="GM: bring an NPC on stage, or unmask one")
    @options(character="Who", name="A name to come on under or, for one who is on stage, their true name")
    async def enter(
        self, interaction: Interaction, character: NPC, text: str | None = None, name: str | None = None
    ) -> None:
        await self.make_move(interaction, stage.Enter(character=character, name=name, text=text))

    @app_commands.command(name="exit", description="GM: take an NPC off stage, to bring back later")
    @options(character="Who")
    async def leave(self, interaction: Interaction, character: OnStage, text: str | None = None) -> None:
        await self.make_move(interaction, stage.Exit(character=character, text=text))
