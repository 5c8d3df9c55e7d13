"""`cutcard doctor`: what is wrong with a set-up, and what to do. It changes nothing, and stays offline."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from bot.cli.console import printable
from bot.moves import permissions
from bot.settings import HOW_TO_CONNECT, Settings, SettingsError, load_settings, unknown_settings
from data.documents import parse
from data.errors import DamagedTableError, DatabaseError, UnreadableTableError
from data.repairs import first_sound
from data.sqlite import backups, schema
from data.sqlite.connection import decode
from engine.base.files import MIB
from engine.base.text import counted

_DAY = 24 * 3600
_ROOM = 50 * MIB


class Finding(NamedTuple):
    kind: Literal["ok", "note", "FAULT"]
    text: str


def run() -> int:
    findings = list(_findings())
    for finding in findings:
        print(printable(f"{finding.kind:5} {finding.text}"))
    faults = sum(finding.kind == "FAULT" for finding in findings)
    print(
        f"{counted(faults, 'fault')} found."
        if faults
        else "No fault found. Whether Discord takes the token is not checked."
    )
    return int(bool(faults))


def _findings() -> Iterator[Finding]:
    try:
        yield from (Finding("note", warning) for warning in unknown_settings())
        settings = load_settings()
    except SettingsError as error:
        yield Finding("FAULT", f"{error} Nothing else can be checked until that is right.")
        return
    if not settings.token:
        yield Finding("FAULT", f"DISCORD_TOKEN is not set. {HOW_TO_CONNECT}")
    elif settings.token.count(".") != 2:
        yield Finding(
            "note",
            (
                "DISCORD_TOKEN does not have a bot token's three parts. "
                "Copy it from the Bot page, not from OAuth2."
            ),
        )
    else:
        yield Finding("ok", "The settings can be read, and there is a token.")
    yield Finding("ok", f"{permissions.explained()} The invite link asks for them all.")
    yield from _privacy(settings)
    yield from _file(settings.database)
    yield from _backups(settings)


def _privacy(settings: Settings) -> Iterator[Finding]:
    if not settings.privacy_url:
        yield Finding(
            "note",
            "CUTCARD_PRIVACY_URL is not set, so /help has only a summary. Discord requires a privacy policy: "
            "publish one, such as docs/privacy.md, and set this to its address.",
        )
    elif not settings.privacy_url.startswith(("https://", "http://")):
        yield Finding("note", "CUTCARD_PRIVACY_URL will not be a link in /help. Start it with https://")
    if not settings.contact:
        yield Finding("note", "CUTCARD_CONTACT is not set, so /help cannot tell players how to reach you.")


def _file(database: Path) -> Iterator[Finding]:
    path = database.resolve()
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)) or (
        path.exists() and not (path.is_file() and os.access(path, os.R_OK | os.W_OK))
    ):
        yield Finding(
            "FAULT",
            (
                f"{path} is not a file that you may write to, in a folder that exists. "
                "Change CUTCARD_DATABASE, or the permissions."
            ),
        )
        return
    size, free = path.stat().st_size if path.exists() else 0, shutil.disk_usage(path.parent).free
    if free < size + _ROOM:
        yield Finding(
            "FAULT",
            (
                f"Only {free // MIB} MiB are free beside the database, too little for it and a backup. "
                "Free some space."
            ),
        )
    if os.name == "posix" and path.exists() and path.stat().st_mode & 0o077:
        yield Finding("note", f"Other users can read {path}, and so every hand. Run: chmod 600 '{path}'")
    try:
        backups.require_not_lost(database)
        if path.exists():
            yield from _contents(path)
        else:
            yield Finding("note", f"There is no database at {path} yet. The bot will create it.")
    except (DatabaseError, sqlite3.Error) as error:
        yield Finding(
            "FAULT",
            str(error)
            if isinstance(error, DatabaseError)
            else f"Cannot read {path}: {error}. Close whatever else has it open.",
        )


def _contents(path: Path) -> Iterator[Finding]:
    version = schema.version_of(path)
    upgrade = ", which the bot will back up and upgrade" if 0 < version < len(schema.migrations()) else ""
    yield Finding("ok", f"{path} is sound, at schema {version}{upgrade}.")
    if not version:
        return
    with schema.read_only(path) as db:
        db.text_factory, readable = decode, 0
        for table_id, game, place, delivery_problem, state in db.execute(
            "SELECT id, game, place, trouble, state FROM tables"
        ):
            try:
                parse(table_id, game, state)
                readable += 1
            except UnreadableTableError as error:
                is_damaged = isinstance(error, DamagedTableError)
                advice = _repair_advice(db, table_id, game) if is_damaged else "Upgrade Cutcard."
                yield Finding("FAULT", f"{error} It is in {place}; other tables are not affected. {advice}")
            if delivery_problem:
                yield Finding(
                    "note", f"Table {table_id} cannot post in {place}. Its host was told: {delivery_problem}"
                )
        ((waiting,),) = db.execute("SELECT count(*) FROM outbox")
    yield Finding(
        "ok",
        f"{counted(readable, 'table')} can be read, with {counted(waiting, 'message')} yet to be delivered.",
    )


def _repair_advice(db: sqlite3.Connection, table_id: int, game: str) -> str:
    sql = "SELECT move, state FROM snapshots WHERE table_id = ? ORDER BY move DESC"
    snapshot = first_sound(table_id, game, db.execute(sql, (table_id,)).fetchall())
    choices = (
        f"go back to Move {snapshot.table.move}, or delete it."
        if snapshot
        else "delete it. It has no sound snapshot, so only restoring a backup would bring it back."
    )
    return (
        f"Its host, or someone with Manage Channels, can use /help there to {choices} "
        "If you have just gone back to an older Cutcard, upgrade instead."
    )


def _backups(settings: Settings) -> Iterator[Finding]:
    found = backups.listed(settings.database)
    if not settings.backups:
        yield Finding("note", "Daily backups are off. Set CUTCARD_BACKUPS to 7 to turn them on.")
    elif settings.database.exists() and not (found and time.time() - found[0].stat().st_mtime < 2 * _DAY):
        yield Finding(
            "note",
            (
                "There is no backup from the last two days. The running bot makes one daily; "
                "so does cutcard backup FILE."
            ),
        )
    yield from (Finding("ok", f"Backup: {file}") for file in found)
