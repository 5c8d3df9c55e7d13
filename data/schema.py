"""Creating the database file and bringing it up to date, by numbered migrations."""

import errno
import os
import sqlite3
from contextlib import closing
from importlib import resources
from pathlib import Path

from data.errors import DatabaseError

APPLICATION_ID = int.from_bytes(b"CUTC", "big")


def migrations() -> list[str]:
    files = sorted((resources.files(__package__) / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def create_private(path: Path) -> None:
    """Make sure that a writable file exists. It holds every hand, so a new one is its owner's alone."""
    if not path.exists():
        path.touch(mode=0o600)
    if not path.is_file() or not os.access(path, os.R_OK | os.W_OK):
        raise OSError(errno.EACCES, "it is not a file that you may write to")


def claim(path: Path) -> sqlite3.Connection:
    """Lock out other bots until the result is closed. The system releases the lock if the process dies."""
    lock_file = Path(f"{path.resolve()}.lock")
    for file in (path, lock_file):
        create_private(file)
    lock = sqlite3.connect(lock_file, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise DatabaseError(
            f"Another Cutcard is using {path}. Stop it first, or use another database."
        ) from None
    return lock


def migrate(path: Path) -> None:
    scripts = migrations()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        ((owner, version, objects),) = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if objects and owner != APPLICATION_ID:
            raise DatabaseError(f"{path} is another program's database. Set CUTCARD_DATABASE to a new file.")
        if version > len(scripts):
            raise DatabaseError(
                f"{path} was written by a newer Cutcard (schema {version}; this one knows {len(scripts)}). "
                "Upgrade Cutcard."
            )
        db.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], start=version + 1):
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            db.executescript(f"BEGIN IMMEDIATE; {script} {stamp} COMMIT;")
