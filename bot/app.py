"""Putting the bot together."""

from contextlib import AsyncExitStack
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot import games, sync
from bot.cogs import COGS
from bot.controls import router
from bot.delivery.delivery import Delivery
from bot.delivery.reply import Reply
from bot.moves import listening, permissions, recording
from bot.moves.runner import MoveRunner
from bot.scheduler.daily_backup import DailyBackup
from bot.scheduler.reach import Reach
from bot.scheduler.removals import Removals
from bot.scheduler.scheduler import Scheduler
from bot.scheduler.watch import Watch
from bot.settings import Settings, SettingsError
from data.store import Store
from engine.base.errors import RuleError
from engine.model.registry import load_package


class _Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answer a command that failed before its cog could."""
        async with Reply(interaction):
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise RuleError(
                    "Discord's copy of that command is out of date. Restart Discord and try again."
                )
            raise error


class Cutcard(commands.AutoShardedBot):
    """The bot: a store, a delivery path, a move runner and a scheduler, with commands in front of them."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=settings.read_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.settings = settings
        self.store = Store(Path(settings.database))
        self.delivery = Delivery(self, self.store)
        self.runner = MoveRunner(self.store, self.delivery, settings)
        self._reach = Reach(self)
        watch = Watch(self.runner, self._reach, Removals(self, self.runner, self._reach))
        self.scheduler = Scheduler(self.runner, watch, DailyBackup(self.store, settings.backups))
        self._closing = False

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.WANTED)

    async def setup_hook(self) -> None:
        await self.store.db.open()
        await self.install_commands()
        await self._sync_commands()
        await self.delivery.resume()

    async def install_commands(self) -> None:
        load_package("bot.controls")
        for cog in [*COGS, *(cog for game in games.load_all() for cog in game.cogs)]:
            await cog(self.runner, self.tree).install(self)

    async def _sync_commands(self) -> None:
        try:
            await sync.commands(self.tree, self.settings.guild)
        except sync.NotInServerError:
            raise SettingsError(
                f"The bot is not in the server that CUTCARD_GUILD names. Invite it first: {self.invite_link}"
            ) from None

    async def on_shard_connect(self, shard: int) -> None:
        self._reach.session_began(shard)
        await self._shards_changed()

    async def on_shard_ready(self, shard: int) -> None:
        self._reach.shard_ready(shard)
        await self._shards_changed()

    async def on_shard_resumed(self, shard: int) -> None:
        self._reach.shard_resumed(shard)
        await self._shards_changed()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._reach.shard_lost(shard)
        await self._shards_changed()

    async def _shards_changed(self) -> None:
        if self._reach.any_shard_up and not self._closing:
            self.scheduler.start()
            self.scheduler.look_again()
        else:
            await self.scheduler.stop()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._reach.server_arrived(guild.id)
        self._server_changed(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._reach.server_arrived(guild.id)
        self._server_changed(guild)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._server_changed(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._server_changed(guild)

    def _server_changed(self, guild: discord.Guild) -> None:
        if self._reach.shard_is_up(guild.id):  # Otherwise all its servers are looked at together, once it is.
            self.scheduler.look_again()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await router.route(self.runner, interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        await recording.note_written(self.runner, message)
        await listening.note_message(self.runner, message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.message.author != self.user:
            await recording.note_edited(self.runner, event.message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await recording.take_out(self.runner, event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await recording.take_out(self.runner, event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await listening.note_channel_deleted(self.runner, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await listening.note_thread_deleted(self.runner, event.thread_id, event.parent_id)

    async def close(self) -> None:
        self._closing = (
            True  # The shards close one by one, and those still up must not restart the scheduler.
        )
        async with AsyncExitStack() as closing:
            for step in (self.store.db.close, super().close, self.delivery.stop, self.scheduler.stop):
                closing.push_async_callback(step)
            await self.runner.stop()


def create_bot(settings: Settings) -> Cutcard:
    """Return the bot, not yet started. It opens its database when it logs in, and closes it in `close`."""
    return Cutcard(settings)
