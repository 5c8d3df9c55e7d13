"""`/me`: what belongs to a person, whatever tables they sit at."""

from contextlib import suppress

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform
from discord.utils import utcnow

from bot.cogs.base import GroupCog, options
from bot.cogs.pickers import Picker, Suggestions, suggest
from bot.controls import chat
from bot.messages.post import Post
from bot.moves import limits, zones
from bot.moves.context import Context, NoTableError
from bot.moves.submit import submit
from bot.screens import confirm, inbox, orders
from data.errors import UnreadableTableError
from data.outbox import Destination
from data.preferences import Pings
from data.records import TableRecord
from engine.base.errors import RuleError, passes
from engine.base.text import counted
from engine.menus import choices
from engine.model import moves
from engine.rules import covers

OrderName = Transform[str, Picker(choices.order_names)]
OrderValue = Transform[str, Picker(choices.order_values)]


@app_commands.allowed_contexts(guilds=True, dms=True)
class MeCog(GroupCog, name="me", description="Your own affairs, at every table"):
    @app_commands.command(description="See all that waits for you at every table, soonest first")
    async def inbox(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            self.runner.count_look(interaction.user.id)
            tables: list[TableRecord] = []
            for table in await ctx.store.tables.known_at(interaction.user.id):
                with suppress(UnreadableTableError):  # One damaged table must not hide the others.
                    tables += filter(None, [await ctx.store.tables.load(table.id)] if table.open else [])
            await ctx.tell(inbox.everything(tables, interaction.user.id))
            for record in tables:  # Private messages that closed DMs have kept from them.
                ctx.record = record
                await self.runner.delivery.hand_over_notes(Destination(record.id, ctx.seat), ctx)

    @app_commands.command(description="See and change the answers that this table gives for you")
    @options(order="Which question", value="What to answer; for damage, several stats with commas")
    async def orders(
        self, interaction: Interaction, order: OrderName | None = None, value: OrderValue | None = None
    ) -> None:
        async with self.context(interaction) as ctx:
            if value is None:
                await ctx.tell(orders.panel(await ctx.seated_view()))
            else:
                await submit(ctx, moves.SetOrder(order=order or "", value=value))

    @app_commands.command(description="Have a friend or your defaults play for you, until your next move")
    @options(
        back="Come back without making a move",
        everywhere="At all your tables, not only this one",
        cover="Who plays your characters meanwhile, and sees your hand",
    )
    async def away(
        self,
        interaction: Interaction,
        back: bool = False,
        everywhere: bool = False,
        cover: discord.User | None = None,
    ) -> None:
        async with self.context(interaction) as ctx:
            if interaction.guild and not everywhere:
                with suppress(NoTableError):
                    await ctx.locate()
            if ctx.table_id:
                await submit(ctx, lambda ctx: moves.Away(back=back, cover=ctx.seat_if_named(cover)))
            else:
                await self._away_everywhere(ctx, cover, back=back)

    async def _away_everywhere(self, ctx: Context, cover: discord.User | None, *, back: bool) -> None:
        user = ctx.interaction.user.id

        def going(record: TableRecord) -> tuple[int, moves.Move] | None:
            seat, table = record.seat_of(user) or 0, record.table
            due = seat in table.seats and not table.closed and (seat in table.pacing.away) == back
            named = record.seat_of(cover.id) if cover else None
            if named and not passes(covers.require_may_name, table, seat, named):
                named = None
            return (seat, moves.Away(back=back, cover=named)) if due else None

        self.runner.count_move(user)
        self.runner.count_costly(user)
        changed = 0
        for table in await ctx.store.tables.known_at(user):
            with suppress(UnreadableTableError):
                if await limits.has_used_share(ctx, table.id):
                    continue
                changed += await self.runner.play_unattended(table.id, going)
                ctx.done = "That counted" if changed else None
        if not changed:
            raise RuleError(
                f"There is no open table at which you are {'away' if back else 'seated and not away'}."
            )
        await ctx.tell(Post().add(f"You are {'back' if back else 'away'} at {counted(changed, 'table')}."))

    @app_commands.command(
        description="Choose how you are pinged, your quiet hours, and whether your chat is recorded"
    )
    @options(
        pings="In each table's channel, by DM, or not at all",
        quiet="As in 22:00-07:00, or off",
        zone="A city, or an offset like UTC+5:30",
        record="False: no table records your ordinary messages, unless you add them yourself",
    )
    async def notify(
        self,
        interaction: Interaction,
        pings: Pings | None = None,
        quiet: str | None = None,
        zone: str | None = None,
        record: bool | None = None,
    ) -> None:
        async with self.context(interaction) as ctx:
            old = await ctx.store.preferences.of(interaction.user.id)
            new = old._replace(pings=pings or old.pings, zone=zones.read_zone(zone) if zone else old.zone)
            if record is not None:
                new = new._replace(recorded=record)
            if quiet:
                start, end = zones.read_hours(quiet)
                new = new._replace(quiet_from=start, quiet_until=end)
            if new.quiet_from is not None and new.zone is None:
                raise RuleError(
                    "Quiet hours need your time zone too. Give zone as well, like Berlin or UTC+5:30."
                )
            if new != old or pings == "dm":
                await ctx.store.preferences.set(interaction.user.id, new)
                ctx.done = "That is saved"
                self.runner.wake_scheduler(utcnow().timestamp())
            if record is None or pings or quiet or zone:
                await ctx.tell(inbox.preference(new))
            if record is not None or not new.recorded:
                await chat.show_choice(ctx, recorded=new.recorded)

    @notify.autocomplete("zone")
    async def _suggest_zone(self, _interaction: Interaction, typed: str) -> Suggestions:
        return suggest(zones.places(), typed) if typed.strip() else []

    @app_commands.command(description="Leave every table, and erase your name, id, words and pictures")
    async def forget(self, interaction: Interaction) -> None:
        async with self.context(interaction) as ctx:
            tables = await ctx.store.tables.known_at(interaction.user.id)
            known = await ctx.store.preferences.has(interaction.user.id)
            await ctx.tell(
                confirm.forget(tables) if tables or known else Post().add("I hold nothing about you.")
            )
