"""The bot's own settings, and reading them from the environment and `.env`."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream

from engine.base.errors import InvalidError
from engine.base.names import nearest
from engine.base.text import decode, listing

HOW_TO_CONNECT = (
    "Make an application at https://discord.com/developers/applications, press Reset Token on its Bot page, "
    "and put the token in a file named .env as DISCORD_TOKEN=..."
)
_PREFIX = "CUTCARD_"
_NUMBERS = {
    "CUTCARD_BACKUPS": "backups",
    "CUTCARD_RATE_LIMIT": "rate_limit",
    "CUTCARD_READ_LIMIT": "read_limit",
    "CUTCARD_SERVER_TABLES": "server_tables",
    "CUTCARD_TABLE_MIB": "table_mib",
    "CUTCARD_KEEP_REMOVED_DAYS": "keep_removed_days",
}
"""The variables that hold a whole number, for which 0 is off, with their fields."""
_NAMES = (
    "DATABASE",
    "GUILD",
    "LOG_LEVEL",
    "PRIVACY_URL",
    "CONTACT",
    "READ_CHAT",
    *(name.removeprefix(_PREFIX) for name in _NUMBERS),
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0", "")
_QUOTES = "\"'“”‘’"


class SettingsError(Exception):
    """A setting that cannot be used. The message never quotes a value, which might be the token."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What the bot's host can set. `load_settings` reads these from the environment."""

    token: str = field(default="", repr=False)
    database: Path = Path("cutcard.db")
    guild: int | None = None
    """Sync commands to this one server, where they appear at once, instead of everywhere."""
    rate_limit: int = 60
    """Moves a minute for each person. 0 lifts this and every other limit by the minute."""
    log_level: str = "INFO"
    backups: int = 7
    """How many daily backups to keep; 0 makes none."""
    read_limit: int = 10
    """Costly requests a minute for each person, such as transcripts and new tables; 0 is off."""
    server_tables: int = 100
    """The most tables in one server; 0 is off."""
    table_mib: int = 200
    """The most that one table may store; 0 is off."""
    keep_removed_days: int = 30
    """How long a server's tables are kept after the bot is removed from it; 0 keeps them for good."""
    privacy_url: str = ""
    """Where the host's privacy policy is published."""
    contact: str = ""
    """How to reach the host."""
    read_chat: bool = False
    """Whether to ask Discord for the words of ordinary messages, so that a table can record them all."""


def load_settings() -> Settings:
    """Read `.env` in the current folder. A variable that is set in the environment wins."""
    values = _values()

    def value(name: str) -> str:
        return values.get(name, "").strip().strip(_QUOTES).strip()

    token = value("DISCORD_TOKEN").removeprefix("Bot ")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise SettingsError("DISCORD_TOKEN has a space or a stray character in it. Copy the token again.")
    log_level = value("CUTCARD_LOG_LEVEL").upper() or Settings.log_level
    if log_level not in _LOG_LEVELS:
        raise SettingsError(f"CUTCARD_LOG_LEVEL must be {listing(_LOG_LEVELS, 'or')}.")
    read_chat = value("CUTCARD_READ_CHAT").lower()
    if read_chat not in (*_ON, *_OFF):
        raise SettingsError("CUTCARD_READ_CHAT must be on or off.")
    numbers: dict[str, Any] = {
        setting: _number(value(name), f"{name} must be a whole number; 0 is off.")
        for name, setting in _NUMBERS.items()
        if value(name)
    }
    return Settings(
        token=token,
        database=Path(value("CUTCARD_DATABASE") or Settings.database).expanduser(),
        guild=_number(value("CUTCARD_GUILD"), "CUTCARD_GUILD must be a server's id, which is all digits."),
        log_level=log_level,
        privacy_url=value("CUTCARD_PRIVACY_URL"),
        contact=value("CUTCARD_CONTACT"),
        read_chat=read_chat in _ON,
        **numbers,
    )


def unknown_settings() -> list[str]:
    """A warning for each variable that looks meant for Cutcard, but is none of its settings."""
    warnings = []
    for name in sorted(_values().keys() - {_PREFIX + known for known in _NAMES}):
        start, rest = name[: len(_PREFIX)], name[len(_PREFIX) :]
        close = nearest(rest, _NAMES)
        if start.upper() == _PREFIX or (close and nearest(start, [_PREFIX], cutoff=0.8)):
            known = listing(_PREFIX + known for known in _NAMES)
            advice = f"Did you mean {_PREFIX}{close}?" if close else f"The settings are {known}."
            warnings.append(f"{name} is not a setting, and is ignored. {advice}")
    return warnings


def _values() -> dict[str, str]:
    return _read_env_file() | {name: value for name, value in os.environ.items() if value.strip()}


def _number(text: str, complaint: str) -> int | None:
    if text and not (text.isdecimal() and len(text) <= 20):
        raise SettingsError(complaint)
    return int(text) if text else None


def _read_env_file() -> dict[str, str]:
    # Notepad adds .txt to the name, and Explorer then hides that it did.
    path = next((path for path in (Path(".env"), Path(".env.txt")) if path.is_file()), None)
    if path is None:
        return {}
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from None
    except InvalidError:
        raise SettingsError(f"{path} is not a text file. Save it as plain text, in UTF-8.") from None
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        source = binding.original.string
        if binding.error or (binding.key and binding.value is None):
            line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise SettingsError(f"Line {line} of {path} should read NAME=value, or start with #.")
        if binding.key and binding.value:
            # Between quotes dotenv takes a backslash for an escape, which would garble "C:\\new\\table.db".
            raw = source.partition("=")[2].strip()
            quoted = raw[0] in "\"'" and "\\" in raw
            values[binding.key.upper()] = raw[1:].partition(raw[0])[0] if quoted else binding.value
    return values
