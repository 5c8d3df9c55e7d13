"""Writing the tables of docs/commands.md from the command tree."""

import asyncio
import inspect
import re
from pathlib import Path

import discord
from discord import app_commands

from bot import Settings, create_bot
from bot.cogs.base import COMMON_OPTIONS
from engine.model.registry import GAME_KEYS, game_named

PAGE = Path(__file__).parents[2] / "docs/commands.md"
_GENERATED = re.compile(
    r"(?<=<!-- scripts/reference writes from here -->\n).*(?=<!-- to here -->)", re.DOTALL
)


def game_of(command):
    """The game in whose package a command is written, or None if every table has it."""
    return next((key for key in GAME_KEYS if command.module.startswith(f"bot.games.{key}.")), None)


def row(command):
    names = [one.name if one.required else f"[{one.name}]" for one in command.parameters]
    does = command.description.partition(": ")[2] if game_of(command) else command.description
    options = [
        f"`{one.name}`: {one.description}"
        for one in command.parameters
        if one.description != COMMON_OPTIONS.get(one.name)
    ]
    cells = [
        f"`/{' '.join([command.qualified_name, *names])}`",
        does[0].upper() + does[1:],
        "<br>".join(options),
    ]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def sections(tree):
    commands = [one for one in tree.walk_commands() if isinstance(one, app_commands.Command)]
    for key in (None, *GAME_KEYS):
        yield f"\n## {game_named(key).title if key else 'Every table'}\n"
        yield "| Command | Does | Options |\n|---|---|---|"
        yield from (row(one) for one in commands if game_of(one) == key)
    yield "\n## A message's menu\n\nHold or right-click a message, and choose **Apps**.\n"
    yield "| Menu | Does |\n|---|---|"
    for menu in tree.get_commands(type=discord.AppCommandType.message):
        yield f"| **{menu.name}** | {inspect.getdoc(menu.callback).removesuffix('.')} |"


def page_for(tree):
    return _GENERATED.sub(lambda _: "\n".join(sections(tree)) + "\n\n", PAGE.read_text(encoding="utf-8"))


async def main():
    bot = create_bot(Settings())
    await bot.install_commands()
    PAGE.write_text(page_for(bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
