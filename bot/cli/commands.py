"""Reading the command line, and running the bot until it is stopped."""

import argparse
import asyncio
import contextlib
import logging
import signal
import sys
from collections.abc import Coroutine, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import discord

from bot.app import Cutcard, create_bot
from bot.cli import doctor, verify
from bot.cli.console import printable
from bot.settings import HOW_TO_CONNECT, Settings, SettingsError, load_settings, unknown_settings
from data.errors import DatabaseError, DatabaseLostError
from data.sqlite import backups
from data.sqlite.database import Database
from engine.model.registry import GAME_KEYS

_WATCH_EVERY = 1
"""Seconds between looks at whether the database is still there. Each write looks for itself."""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "demo":
            _demo(options.game, every_seat=options.every_seat, port=options.port, browser=options.browser)
        elif options.command == "verify":
            return verify.run(options.file, options.posted if options.hash is None else options.hash)
        elif options.command == "doctor":
            return doctor.run()
        elif options.command == "backup":
            print(printable(_backup(_settings().database, options.file)))
        elif options.command == "restore":
            print(printable(_restore(_settings().database, options.file)))
        else:
            _run(_settings())
    except (SettingsError, DatabaseError) as error:
        print(f"cutcard: {error}", file=sys.stderr)
        return 2
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, OSError) as error:
        print(
            f"cutcard: cannot reach Discord ({error}). Check the connection and try again.", file=sys.stderr
        )
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cutcard", description="Deal cards for roleplaying games on Discord."
    )
    parser.add_argument("--version", action="version", version=f"cutcard {version('cutcard')}")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("run", help="run the bot, with the settings in .env (the default)")
    demo = commands.add_parser("demo", help="try the bot on a simulated Discord in your browser")
    demo.add_argument(
        "--game", choices=GAME_KEYS, default="red23", help="what the table plays (default: red23)"
    )
    demo.add_argument("--every-seat", action="store_true", help="play a whole table, and not a practice game")
    demo.add_argument("--port", type=int, help="the port on 127.0.0.1 (default: any free one)")
    demo.add_argument("--no-browser", dest="browser", action="store_false", help="only print the address")
    commands.add_parser(
        "doctor", help="check the settings and the database, and say what to do about each fault"
    )
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, help="a new file to copy it to")
    restore = commands.add_parser(
        "restore", help="put a backup in the database's place, keeping the old file"
    )
    restore.add_argument("file", type=Path, help="the backup")
    verify = commands.add_parser("verify", help="check a session's audit file against its seed")
    verify.add_argument("file", type=Path, help="the file that /session end posted")
    verify.add_argument(
        "posted", nargs="?", metavar="hash", help="the hash that was posted before the session"
    )
    verify.add_argument("--hash", help="the same, as an option")
    return parser


def _settings() -> Settings:
    for warning in unknown_settings():
        print(printable(f"cutcard: warning: {warning}"), file=sys.stderr)
    return load_settings()


def _backup(database: Path, file: Path) -> str:
    backups.copy(database, file)
    return f"{database} is backed up to {file}."


def _restore(database: Path, file: Path) -> str:
    kept = backups.restore(database, file, datetime.now(UTC))
    return f"{database} is restored from {file}." + (f" The old database is kept as {kept}." if kept else "")


def _run(settings: Settings) -> None:
    if not settings.token:
        raise SettingsError(f"DISCORD_TOKEN is not set. {HOW_TO_CONNECT} To look around first: cutcard demo")
    _log_at(settings.log_level)
    _until_stopped(_serve(settings))


async def _serve(settings: Settings) -> None:
    bot = create_bot(settings)
    try:
        async with bot:
            await bot.store.db.open()
            try:
                await bot.login(settings.token)
            except discord.LoginFailure:
                raise SettingsError(f"Discord refused DISCORD_TOKEN. {HOW_TO_CONNECT}") from None
            print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
            await _connect_while_database_lasts(bot)
    except discord.PrivilegedIntentsRequired:
        raise SettingsError(
            "CUTCARD_READ_CHAT is on, but Discord does not let this bot read messages. Open your application "
            "at https://discord.com/developers/applications and, on its Bot page, turn on Message Content "
            "Intent. Or set CUTCARD_READ_CHAT=off."
        ) from None
    except DatabaseLostError as error:
        raise DatabaseError(f"{error} It has stopped. {_after_loss(bot.store.db)}") from None


async def _connect_while_database_lasts(bot: Cutcard) -> None:
    connection = asyncio.create_task(bot.connect())
    try:
        while not (await asyncio.wait([connection], timeout=_WATCH_EVERY))[0]:
            await bot.store.db.require_in_place()
        await connection
    finally:
        connection.cancel()


def _after_loss(db: Database) -> str:
    if db.rescued:
        return f'Every move that counted was saved. To go on from there, run: cutcard restore "{db.rescued}"'
    return "Its file may be damaged. cutcard doctor lists the backups that cutcard restore can put back."


def _demo(game: str, *, every_seat: bool, port: int | None, browser: bool) -> None:
    if not all(map(find_spec, ("simcord", "markdown_it", "PIL"))):
        raise SettingsError('The demo needs its extra. In Cutcard\'s folder, run: pip install ".[demo]"')
    from bot.cli.demo import run_demo

    _log_at("WARNING")
    _until_stopped(run_demo(game, every_seat=every_seat, port=port, browser=browser))


def _log_at(level: str) -> None:
    # Below INFO, discord.py logs whole messages, and so people's hands.
    libraries = max(logging.getLevelNamesMapping()[level], logging.INFO)
    logging.basicConfig(level=libraries, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.client").addFilter(lambda line: "voice will NOT" not in line.getMessage())


def _until_stopped(work: Coroutine[None, None, None]) -> None:
    """Run until Ctrl-C or SIGTERM, either of which lets the work clean up."""

    async def stoppable() -> None:
        task = asyncio.create_task(work)
        with contextlib.suppress(NotImplementedError):  # Windows has no signal handlers in its event loop.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(stoppable())
    logging.getLogger("bot").info("Stopped")
