"""`cutcard demo`: the real bot on simcord, a simulated Discord, with a table dealt in."""

import tempfile
import webbrowser
from pathlib import Path

import discord
import simcord

from bot.app import create_bot
from bot.settings import Settings, SettingsError
from engine.model.registry import GAME_KEYS, game_named

_PLAYERS = 3
_WELCOME = """\
**This is a simulation.** The real Cutcard is running on your computer against a stand-in for Discord. \
Nothing is sent anywhere, and nothing is kept when you stop it.
You play every seat: switch with **Viewing as**, above. **My moves** and `/help` always say what you can do.
For another game ({games}), be the GM and use `/table close` and then `/table open`.
`--game` starts the demo with one."""
_OPENING = "At dusk, every statue in the park steps off its plinth."


async def run_demo(game: str, *, port: int | None, browser: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="cutcard-demo-") as folder:
        bot = create_bot(Settings(database=Path(folder, "demo.db"), rate_limit=0, backups=0))
        try:
            async with simcord.run(bot, shard_count=1, check_errors=False) as env:
                channel, seats = await deal_in(env, game)
                await _serve(env, channel, seats, port=port, browser=browser)
        finally:
            await bot.close()


async def deal_in(env: simcord.Env, game: str) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    env.backend.bot_user.name = "Cutcard"
    guild = env.create_guild("Cutcard simulation")
    # The simulator's page heads a run of a webhook's messages with the first one's name, whoever speaks.
    denied = discord.PermissionOverwrite(manage_webhooks=False)
    channel = guild.create_text_channel("simulated-table", overwrites={guild.default_role: denied})
    gm = guild.add_member(env.create_user("GM"))
    players = [guild.add_member(env.create_user(f"Player {number + 1}")) for number in range(_PLAYERS)]
    await gm.slash(channel, "table open", game=game)
    for player in players:
        await player.slash(channel, "table join")
        await player.slash(channel, "character pregen")
    await gm.slash(channel, "character pregen", npc=game_named(game).has_gm)
    await gm.slash(channel, "session start", text=_OPENING)
    await gm.send(channel, _WELCOME.format(games=", ".join(other for other in GAME_KEYS if other != game)))
    return channel, [*players, gm]


async def _serve(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    seats: list[simcord.MemberActor],
    *,
    port: int | None,
    browser: bool,
) -> None:
    try:
        async with env.preview(channel, viewers=seats, layout="channel", port=port) as preview:
            # Left to itself the page opens above the welcome, and then does not follow new messages.
            await preview.show(channel.history()[-1])
            print("This is a simulation of Discord on this computer. Nothing is sent anywhere, or kept.")
            print(f"Open {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if browser:
                webbrowser.open(preview.url)
            await preview.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise SettingsError(f"The demo cannot start its page: {error}") from None
