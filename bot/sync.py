"""Registering the commands with Discord, but only if its copy of them differs."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)

_FIELDS = (
    "type",
    "name",
    "description",
    "required",
    "autocomplete",
    "value",
    "min_value",
    "max_value",
    "choices",
    "options",
)
_GLOBAL_FIELDS = ("contexts", "integration_types")


def _essence(value: Any, fields: tuple[str, ...]) -> object:  # noqa: ANN401
    """Discord adds fields of its own to a command, and leaves out those that are empty."""
    if isinstance(value, dict):
        return {name: _essence(value[name], fields) for name in fields if value.get(name)}
    return [_essence(one, fields) for one in value] if isinstance(value, list) else value


async def commands(tree: app_commands.CommandTree[Any], guild: discord.Object | None) -> None:
    http, application = tree.client.http, tree.client.application_id or 0
    ours = [command.to_dict(tree) for command in tree.get_commands(guild=guild)]
    theirs: list[Any] = []
    with suppress(discord.HTTPException):  # If the reason lasts, the sync will give it.
        theirs = list(
            await (
                http.get_guild_commands(application, guild.id)
                if guild
                else http.get_global_commands(application)
            )
        )
    fields = _FIELDS if guild else (*_FIELDS, *_GLOBAL_FIELDS)
    old, new = ({one["name"]: _essence(one, fields) for one in listed} for listed in (theirs, ours))
    if old != new:
        await tree.sync(guild=guild)
        log.info("Registered %d commands with Discord", len(ours))
