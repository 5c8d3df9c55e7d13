"""Starting the bot: what it asks Discord for, and where it registers its commands."""

import discord
import pytest
import simcord

from bot import Settings, create_bot
from bot.settings import SettingsError


async def test_the_bot_asks_for_no_privileged_intent(server):
    assert server.env.bot.intents == discord.Intents(guilds=True, guild_messages=True)


async def test_commands_can_be_synced_to_one_server(database_path):
    bot = create_bot(Settings(database=database_path, guild=1234 << 22))
    env = simcord.Env(bot, shard_count=1)
    guild = env.create_guild(id=1234 << 22)
    try:
        await env.start()
        assert [request.path.split("/")[3:] for request in env.http_requests if request.method == "PUT"] == [
            ["guilds", str(guild.id), "commands"]
        ]
        assert f"permissions={274878024704 | 1 << 51 | 1 << 35 | 1 << 36 | 1 << 29}" in bot.invite_link
    finally:
        await bot.close()
        await env.shutdown()


async def test_a_server_that_the_bot_is_not_in_is_answered_with_the_invite_link(database_path):
    bot = create_bot(Settings(database=database_path, guild=99))
    env = simcord.Env(bot, shard_count=1)
    env.inject_error("PUT", "/applications/*", status=403, code=50001)
    with pytest.raises(SettingsError, match=r"Invite it first: https://discord\.com/oauth2"):
        await env.start()
    await bot.close()
