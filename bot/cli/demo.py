"""`cutcard demo`: the real bot on simcord, a simulated Discord, with a game ready to play."""

import asyncio
import logging
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot.app import Cutcard, create_bot
from bot.settings import Settings, SettingsError
from data.timers import BOARD_DELAY, STAND_IN_DELAY
from engine.model.registry import GAME_KEYS, game_named

_PLAYERS = 3
_SIMULATION = """\
**This is a simulation.** The real Cutcard is running on your computer against an imitation of Discord. \
Nothing is sent anywhere, and nothing is kept when you stop it.
"""
_PRACTICE = "Here is a practice game. To play every seat of a table instead, start with `--every-seat`."
_EVERY_SEAT = """\
You play every seat: switch with **Viewing as**, above. **My moves** and `/help` always say what you can do.
For another game ({games}), be the GM and use `/table close` and then `/table open`.
`--game` starts the demo with one."""
_OPENING = "At dusk, every statue in the park steps off its plinth."

Seated = tuple[simcord.ChannelHandle, list[simcord.MemberActor]]


async def run_demo(game: str, *, every_seat: bool, port: int | None, browser: bool) -> None:
    set_up = deal_in if every_seat or not game_named(game).lesson else open_practice
    with tempfile.TemporaryDirectory(prefix="cutcard-demo-") as folder:
        bot = create_bot(Settings(database=Path(folder, "demo.db"), rate_limit=0, backups=0))
        try:
            async with simcord.run(bot, shard_count=1, check_errors=False) as env:
                await _serve(env, bot, await set_up(env, game), port=port, browser=browser)
        finally:
            await bot.close()


def _server(env: simcord.Env) -> tuple[simcord.GuildHandle, simcord.ChannelHandle]:
    """The page cannot show an emoji's picture, or tell a webhook's speakers apart, so both are refused."""
    env.backend.bot_user.name = "Cutcard"
    env.inject_error("POST", "*/emojis", status=403, times=None)
    logging.getLogger("bot.delivery.faces").setLevel(logging.ERROR)
    guild, denied = env.create_guild("Cutcard simulation"), discord.PermissionOverwrite(manage_webhooks=False)
    return guild, guild.create_text_channel("simulated-table", overwrites={guild.default_role: denied})


async def open_practice(env: simcord.Env, game: str) -> Seated:
    guild, channel = _server(env)
    learner = guild.add_member(env.create_user("Newcomer"))
    await guild.add_member(env.create_user("Demo")).send(channel, _SIMULATION + _PRACTICE)
    await learner.slash(channel, "table practice", game=game)
    return channel, [learner]


async def deal_in(env: simcord.Env, game: str) -> Seated:
    guild, channel = _server(env)
    gm = guild.add_member(env.create_user("GM"))
    players = [guild.add_member(env.create_user(f"Player {number + 1}")) for number in range(_PLAYERS)]
    await gm.slash(channel, "table open", game=game)
    for player in players:
        await player.slash(channel, "table join")
        await player.slash(channel, "character pregen")
    await gm.slash(channel, "character pregen", npc=game_named(game).has_gm)
    await gm.slash(channel, "session start", text=_OPENING)
    await env.advance_time(BOARD_DELAY + 1)  # So that the board does not push the welcome out of sight.
    others = ", ".join(other for other in GAME_KEYS if other != game)
    await gm.send(channel, _SIMULATION + _EVERY_SEAT.format(games=others))
    return channel, [*players, gm]


async def _serve(env: simcord.Env, bot: Cutcard, seated: Seated, *, port: int | None, browser: bool) -> None:
    channel, seats = seated
    try:
        async with env.preview(channel, viewers=seats, layout="channel", port=port) as preview:
            # Left to itself the page opens above the last message, and then does not follow new ones.
            await preview.show(channel.history()[-1])
            print("This is a simulation of Discord on this computer. Nothing is sent anywhere, or kept.")
            print(f"Open {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if browser:
                webbrowser.open(preview.url)
            clock = asyncio.create_task(_keep_time(env, bot, preview))
            try:
                await preview.wait_closed()
            finally:
                clock.cancel()
    except (OSError, simcord.SetupError) as error:
        raise SettingsError(f"The demo cannot start its page: {error}") from None


async def _keep_time(env: simcord.Env, bot: Cutcard, preview: Preview) -> None:
    """The simulator's clock stands still unless it is moved. It need run only when something is near."""
    while True:
        await asyncio.sleep(STAND_IN_DELAY)
        due = await bot.store.timers.next()
        if due and due < env.now().timestamp() + 60:
            with suppress(
                simcord.SetupError
            ):  # The simulator does one thing at a time, and a tap came first.
                await env.advance_time(STAND_IN_DELAY)
                await preview.refresh()
