"""The connections to the file: one that only writes, in shared commits, and two that only read."""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import aiosqlite

from data import backups, schema
from data.errors import DatabaseError

Statement: TypeAlias = tuple[str, Sequence[object]]

_SMALL_CACHE = "PRAGMA cache_size = -500;"  # KiB. The system keeps the rest of the file at hand.
_READ_WAIT = 0.1
"""Seconds. No writer blocks a reader of a write-ahead log, so only another program can cause a wait."""


class _Job(NamedTuple):
    statements: Sequence[Statement]
    durable: bool
    done: "asyncio.Future[None]"


class Database:
    _thread: ThreadPoolExecutor
    _reader: sqlite3.Connection
    _scanner: aiosqlite.Connection
    _writer: sqlite3.Connection
    """Not aiosqlite, which would go to its thread and back for each statement of a transaction."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources: AsyncExitStack | None = None
        self._jobs: list[_Job] = []
        self._committing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Create, claim, check and migrate the file, unless that is already done."""
        if self._resources:
            return
        try:
            async with AsyncExitStack() as resources:
                schema.create_private(self.path)
                resources.callback(schema.claim(self.path).close)
                version = schema.version_of(self.path)
                if 0 < version < len(schema.migrations()):
                    backups.before_migration(self.path, version)
                schema.migrate(self.path, version)
                self._thread = resources.enter_context(ThreadPoolExecutor(1, "writer"))
                self._writer = resources.enter_context(
                    closing(sqlite3.connect(self.path, isolation_level=None, check_same_thread=False))
                )
                self._reader = resources.enter_context(
                    closing(sqlite3.connect(self.path, timeout=_READ_WAIT, check_same_thread=False))
                )
                self._scanner = await resources.enter_async_context(self._connect())
                self._writer.executescript(
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;" + _SMALL_CACHE
                )
                self._reader.executescript("PRAGMA query_only = ON;" + _SMALL_CACHE)
                await self._scanner.executescript("PRAGMA query_only = ON;" + _SMALL_CACHE)
                self._resources = resources.pop_all()
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise DatabaseError(
                f"Cannot use {self.path} as the database: {reason}. "
                "Set CUTCARD_DATABASE to a file in a folder that exists and that you may write to."
            ) from error

    def _connect(self) -> aiosqlite.Connection:
        return aiosqlite.connect(self.path, isolation_level=None)

    async def close(self) -> None:
        while self._committing and not self._committing.done():
            await asyncio.wait([self._committing])
        if resources := self._resources:
            self._resources = None
            await resources.aclose()

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        """Look up a few rows by an index. That takes less time than a trip to another thread would."""
        return self._reader.execute(sql, parameters).fetchall()

    async def scan(self, sql: str, *parameters: object) -> list[Any]:
        """Read any number of rows, off the event loop."""
        # One call, because a cursor left open would pin an old snapshot for every other task.
        return list(await self._scanner.execute_fetchall(sql, parameters))

    async def write(self, *statements: Statement, durable: bool = True) -> None:
        """Return once all of the statements are on disk; raise if none is.

        A write that is not `durable` does not wait for the disk. It survives a crash, but not a power cut.
        """
        job = _Job(statements, durable, asyncio.get_running_loop().create_future())
        self._jobs.append(job)
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        await asyncio.shield(job.done)

    async def purge(self) -> None:
        """Empty the write-ahead log, which would otherwise keep copies of what has just been erased."""
        async with self._connect() as own:  # The writer may be in a transaction, where this is not allowed.
            await own.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _commit_waiting(self) -> None:
        """Writes that arrive during one commit share the next, and so share its wait for the disk."""
        while self._jobs:
            jobs, self._jobs = self._jobs, []
            await self._commit(jobs)

    async def _commit(self, jobs: list[_Job]) -> None:
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, jobs)
        except Exception as error:
            if len(jobs) == 1 or isinstance(error, sqlite3.OperationalError):  # A full disk fails them all.
                for job in jobs:
                    job.done.set_exception(error)
            else:
                for job in jobs:  # One bad write must not take its neighbours with it.
                    await self._commit([job])
        else:
            for job in jobs:
                job.done.set_result(None)

    def _transact(self, jobs: list[_Job]) -> None:
        writer = self._writer
        writer.execute(f"PRAGMA synchronous = {'FULL' if any(job.durable for job in jobs) else 'NORMAL'}")
        try:
            writer.execute("BEGIN IMMEDIATE")
            for job in jobs:
                for sql, parameters in job.statements:
                    writer.execute(sql, parameters)
            writer.execute("COMMIT")
        except BaseException:
            writer.rollback()
            raise
