"""`cutcard demo`: the real bot on simcord, a simulated Discord, with a table dealt in."""

import tempfile
import webbrowser
from pathlib import Path

import simcord

from bot.app import create_bot
from bot.settings import Settings, SettingsError

_PLAYERS = {"Player 1": "Vesper", "Player 2": "Kiln", "Player 3": "Sister Moth"}
_WELCOME = """\
**This is a simulation.** The real Cutcard is running on your computer against a stand-in for Discord. \
Nothing is sent anywhere, and nothing is kept when you stop it.
You play every seat: switch with **Viewing as**, above. Tap **My hand**, then type `/feat` below. \
As the GM, `/turn start` begins the fight. `/help` always says what you can do."""


async def run_demo(*, port: int | None, browser: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="cutcard-demo-") as folder:
        bot = create_bot(Settings(database=Path(folder, "demo.db"), rate_limit=0))
        try:
            async with simcord.run(bot, shard_count=1, check_errors=False) as env:
                channel, seats = await _deal_in(env)
                await _serve(env, channel, seats, port=port, browser=browser)
        finally:
            await bot.close()


async def _deal_in(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    env.backend.bot_user.name = "Cutcard"
    guild = env.create_guild("Cutcard simulation")
    channel = guild.create_text_channel("simulated-table")
    gm = guild.add_member(env.create_user("GM"))
    players = [guild.add_member(env.create_user(name)) for name in _PLAYERS]
    await gm.slash(channel, "table open", game="red23")
    for player, hero in zip(players, _PLAYERS.values(), strict=True):
        await player.slash(channel, "table join")
        await player.slash(channel, "character pregen", name=hero)
    await gm.slash(channel, "character pregen", name="Baron Verdigris")
    await gm.slash(channel, "mooks add", name="Bronze Pigeons", count=4)
    await gm.slash(channel, "session start", text="At dusk, every statue in the park steps off its plinth.")
    await gm.send(channel, _WELCOME)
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
            print("This is a simulation of Discord on this computer. Nothing is sent anywhere, or kept.")
            print(f"Open {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if browser:
                webbrowser.open(preview.url)
            await preview.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise SettingsError(f"The demo cannot start its page: {error}") from None
