"""`/table`: seats, settings, and the table's life."""

import asyncio
from functools import partial
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform

from bot.book.model import Format, Rules
from bot.cogs.base import GroupCog, options
from bot.cogs.pickers import Picker, Suggestions, suggest
from bot.controls import amending, making_room, practice, shared
from bot.controls import book as book_controls
from bot.controls import campaign as controls
from bot.controls import story as story_controls
from bot.messages.pictures import uploaded
from bot.moves.context import Context
from bot.moves.submit import open_table, reopen_table, require_may_open
from bot.screens import confirm, panels, recap, story
from data.tables import Listing
from engine import play
from engine.base.errors import RuleError, passes
from engine.base.names import Choice, pick
from engine.menus import choices
from engine.model import moves
from engine.model.registry import GAME_KEYS, game_named
from engine.model.settings import Pace
from engine.play import campaign
from engine.rules.seats import require_may_bar
from engine.story.secrets import WriteNotes

PublicAnswer = Transform[str, Picker(choices.answers)]
Adjustable = Transform[str, Picker(choices.adjustables)]
AdjustableValue = Transform[str, Picker(choices.adjustable_values)]
Known = Transform[str, Picker(choices.known)]
SettingName = Transform[str, Picker(choices.setting_names)]
SettingValue = Transform[str, Picker(choices.setting_values)]


class TableCog(GroupCog, name="table", description="Open, join and run a table"):
    @app_commands.command(description="Open a table in this channel, with you as its host")
    @app_commands.choices(
        game=[app_commands.Choice(name=game_named(key).title, value=key) for key in GAME_KEYS]
    )
    @options(
        game="What to play",
        gm="Whether you are the GM. By default you are, in a game that has one",
        pace="How long a player has to answer. live: no deadline. daily (the default): a day. relaxed: four",
    )
    async def open(
        self, interaction: Interaction, game: str, gm: bool | None = None, pace: Pace = "daily"
    ) -> None:
        async with self.context(interaction) as ctx:
            self.runner.count_costly(interaction.user.id)
            await open_table(ctx, partial(play.open_table, game, gm=gm, pace=pace))

    @app_commands.command(description="Learn a game by yourself, in a short scene with stand-ins")
    @app_commands.choices(
        game=[app_commands.Choice(name=title, value=key) for key, title in practice.GAMES.items()]
    )
    @options(game="What to practise")
    async def practice(self, interaction: Interaction, game: str) -> None:
        async with self.context(interaction) as ctx:
            await practice.practise(ctx, game)

    @app_commands.command(description="Take a seat at this table")
    async def join(self, interaction: Interaction) -> None:
        await self.make_move(interaction, moves.Join())

    @app_commands.command(
        description="Give up your seat, and any role as host or GM; your characters wait for you"
    )
    async def leave(self, interaction: Interaction) -> None:
        await self.make_move(interaction, moves.Leave())

    @app_commands.command(description="Host: remove a player; their characters stay")
    @options(
        player="Who to remove",
        seat="Pick them here instead if they have left the server",
        keep_out="True: they cannot join again. False, for someone who was removed: let them back",
    )
    async def kick(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        seat: str | None = None,
        keep_out: bool | None = None,
    ) -> None:
        def move(ctx: Context) -> moves.Move:
            if not (player or seat):
                raise RuleError("Say who to remove, in the player option or the seat option.")
            seats = _seats(ctx, keep_out=keep_out)
            among = "seated here" if keep_out is None else "seated here, now or before"
            target = ctx.seat_of(player) if player else pick(seat or "", seats, among)
            return moves.Kick(player=target, keep_out=keep_out, moderator=ctx.moderator)

        await self.make_move(interaction, move)

    @kick.autocomplete("seat")
    async def _suggest_seat(self, interaction: Interaction, typed: str) -> Suggestions:
        ctx = self.context(interaction)
        try:
            await ctx.load()
        except RuleError:
            return []
        may_kick = ctx.moderator or (ctx.record is not None and ctx.seat == ctx.record.table.host)
        seats = _seats(ctx, keep_out=interaction.namespace.keep_out)
        return suggest((one for one in seats if may_kick and one.value != ctx.seat), typed)

    @app_commands.command(description="Host, or someone with Manage Channels: appoint a new host")
    @options(player="The new host", gm="Whether they become the GM too (by default, if the old host was)")
    async def host(self, interaction: Interaction, player: discord.User, gm: bool | None = None) -> None:
        await self.make_move(
            interaction,
            lambda ctx: moves.AppointHost(player=ctx.seat_of(player), gm=gm, moderator=ctx.moderator),
        )

    @app_commands.command(description="See who is here, how they stand, and whose move it is")
    async def status(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            await shared.status(ctx)

    @app_commands.command(description="See this table's settings; as host, change one")
    @options(name="Which setting", value="Its new value")
    async def settings(
        self, interaction: Interaction, name: SettingName | None = None, value: SettingValue | None = None
    ) -> None:
        if value is None:
            await self.show_privately(interaction, lambda view: panels.settings(view, name))
        else:
            await self.make_move(interaction, moves.ChangeSetting(name=name or "", value=value))

    @app_commands.command(description="Remind whoever is awaited or, between fights, the GM")
    @options(player="Only this player")
    async def nudge(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.make_move(interaction, lambda ctx: moves.Nudge(player=ctx.seat_if_named(player)))

    @app_commands.command(description="Host: answer for a quiet player, by default or as you choose")
    @options(
        player="Whose questions; by default, everyone's", answer="One answer to give, instead of the defaults"
    )
    async def force(
        self, interaction: Interaction, player: discord.User | None = None, answer: PublicAnswer | None = None
    ) -> None:
        await self.make_move(
            interaction,
            lambda ctx: moves.Force(player=ctx.seat_if_named(player), answer=answer),
        )

    @app_commands.command(description="Host: stop every deadline and nudge")
    async def pause(self, interaction: Interaction) -> None:
        await self.make_move(interaction, lambda ctx: moves.Pause(moderator=ctx.moderator))

    @app_commands.command(description="Host: start the timers again")
    async def resume(self, interaction: Interaction) -> None:
        await self.make_move(interaction, lambda ctx: moves.Resume(moderator=ctx.moderator))

    @app_commands.command(
        description="Host: correct a number, name, card, condition or the turn order, in public"
    )
    @options(
        what="What is wrong",
        value="What it should be; for a number, +1 and -1 work too",
        character="Whose, to shorten the list",
        player="Whose, for a hand or whatever else is a player's",
        text="Why",
    )
    async def adjust(
        self,
        interaction: Interaction,
        what: Adjustable,
        value: AdjustableValue,
        character: Known | None = None,
        player: discord.User | None = None,
        text: str | None = None,
    ) -> None:
        def move(ctx: Context) -> moves.Move:
            seat = ctx.seat_if_named(player)
            return moves.Adjust(what=what, value=value, character=character, player=seat, text=text)

        await self.make_move(interaction, move)

    @app_commands.command(description="Fix the narration of one of your moves")
    @options(
        text="What it should say; leave it out to edit it in a form",
        move="Its number; by default, your last with narration",
    )
    async def amend(self, interaction: Interaction, text: str | None = None, move: int | None = None) -> None:
        async with self.context(interaction) as ctx:
            await amending.amend(ctx, move, text)

    @app_commands.command(description="Read the story since you were last here")
    async def recap(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            await shared.show_recap(ctx)

    @app_commands.command(description="Get the whole story and its results as a Markdown file")
    async def transcript(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            self.runner.count_costly(interaction.user.id)
            transcript = recap.Transcript(await ctx.load())
            async for row in ctx.reading.everything():
                transcript.add(row)
            for post in transcript.posts():
                await ctx.tell(post)

    @app_commands.command(description="Get the campaign as a book, to keep and to show")
    @options(
        format="html (the default) opens in any browser. epub is for an e-reader",
        session="Only this session's chapter",
        rules="How much of the results to show. brief is the default",
        public="Post it here, with only what is open to all",
    )
    async def book(
        self,
        interaction: Interaction,
        format: Format = "html",  # noqa: A002 - it is the option's name.
        session: int | None = None,
        rules: Rules = "brief",
        public: bool = False,
    ) -> None:
        async with self.context(interaction) as ctx:
            request = book_controls.Request(format, rules, public=public, session=session)
            await book_controls.give(ctx, request)

    @app_commands.command(description="Read the campaign's title and premise; as host, set them")
    @options(title="What the campaign is called", text="What it is about. Newcomers are shown this")
    async def premise(
        self, interaction: Interaction, title: str | None = None, text: str | None = None
    ) -> None:
        async with self.context(interaction) as ctx:
            if title is None and text is None:
                await story_controls.show_premise(ctx)
            else:
                await story_controls.set_premise(ctx, title, text)

    @app_commands.command(description="GM: read or add to your private notes")
    @options(character="Notes on this character, instead of your notebook", text="A line to add")
    async def notes(
        self, interaction: Interaction, character: Known | None = None, text: str | None = None
    ) -> None:
        async with self.context(interaction) as ctx:
            if text is None:
                await ctx.tell(story.notes(await ctx.view(), character))
            else:
                await story_controls.write_notes(
                    ctx, WriteNotes(character=character, notes=text, adding=True)
                )

    @app_commands.command(
        name="x-card", description="Ask everyone to stop and change course. Nobody is told who asked"
    )
    async def x_card(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            await story_controls.play_x_card(ctx)

    @app_commands.command(description="Between sessions, save this campaign as a file")
    async def export(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            self.runner.count_costly(interaction.user.id)
            view = await ctx.view()
            await ctx.tell(panels.export(view, await ctx.store.pictures.portraits(ctx.loaded.id)))

    @app_commands.command(name="import", description="Open a table here from an exported campaign")
    @options(file="The file that /table export gave")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        async with self.context(interaction) as ctx:
            self.runner.count_costly(interaction.user.id)
            campaign.Campaign.require_size(file.size)
            await require_may_open(ctx)  # Before the file is fetched and read, as well as after.
            read = await asyncio.to_thread(_read_campaign, await file.read())
            await open_table(ctx, partial(campaign.reopen, read))

    @app_commands.command(description="Host: erase this table and all that is stored of it")
    @options(table="Another table in this server: one that you host or, with Manage Server, any")
    async def delete(self, interaction: Interaction, table: str | None = None) -> None:
        async with self.context(interaction) as ctx:
            if table:
                tables = _tables(await making_room.deletable(ctx))
                await making_room.confirm(ctx, pick(table, tables, "a table that you may delete"))
                return
            record = await controls.deletable(ctx)
            await ctx.tell(confirm.delete(record.view(ctx.seat)))

    @delete.autocomplete("table")
    async def _suggest_deletable(self, interaction: Interaction, typed: str) -> Suggestions:
        return suggest(_tables(await making_room.deletable(self.context(interaction))), typed)

    @app_commands.command(description="Host: close this table, keeping everything")
    async def close(self, interaction: Interaction) -> None:
        await self.make_move(interaction, lambda ctx: moves.Close(moderator=ctx.moderator))

    @app_commands.command(description="Host: reopen the table that was closed here, or bring one here")
    @options(table="Another table that you host in this server, to move to this channel")
    async def reopen(self, interaction: Interaction, table: str | None = None) -> None:
        async with self.context(interaction) as ctx:
            if table:
                ctx.table_id = pick(
                    table, await self._hosted(interaction), "a table that you host in this server"
                )
            else:
                ctx.table_id = await ctx.store.tables.at(ctx.here.channel)
            if ctx.table_id is None:
                raise RuleError(
                    "No table was closed here. To move one of yours here, pick it in the table option."
                )
            await reopen_table(ctx)

    @reopen.autocomplete("table")
    async def _suggest_table(self, interaction: Interaction, typed: str) -> Suggestions:
        return suggest(await self._hosted(interaction), typed)

    async def _hosted(self, interaction: Interaction[Any]) -> list[Choice[int]]:
        listings = await self.runner.store.tables.hosted_by(interaction.guild_id or 0, interaction.user.id)
        return _tables(listings)


def _tables(listings: list[Listing]) -> list[Choice[int]]:
    return [
        Choice(
            str(one.id),
            f"{one.game}, {one.place}",
            one.id,
            f"{'open' if one.open else 'closed'} at Move {one.move}",
        )
        for one in listings
    ]


def _seats(ctx: Context, *, keep_out: bool | None) -> list[Choice[int]]:
    """Who `/table kick` can name. With `keep_out`, that includes those who have gone."""
    record = ctx.loaded
    gone = [seat for seat in record.people if passes(require_may_bar, record.table, seat, bool(keep_out))]
    seats = [*record.table.seats, *(gone if keep_out is not None else ())]
    return [Choice(f"id:{seat}", record.name_of(seat), seat) for seat in seats]


def _read_campaign(data: bytes) -> campaign.Campaign:
    """Anyone can write such a file, so its portraits are treated as uploads."""
    read = campaign.read(data)
    for sheet in read.characters:
        if sheet.portrait:
            sheet.portrait = uploaded.as_portrait(sheet.portrait, most_pixels=uploaded.PORTRAIT**2)
    return read
