"""Two connections to the file: one that only writes, in shared commits, and one that only reads."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import aiosqlite

from data import backups, schema
from data.errors import DatabaseError

Statement: TypeAlias = tuple[str, Sequence[object]]


class _Job(NamedTuple):
    statements: Sequence[Statement]
    durable: bool
    done: "asyncio.Future[None]"


class Database:
    _reader: aiosqlite.Connection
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
                self._writer = resources.enter_context(
                    closing(sqlite3.connect(self.path, isolation_level=None, check_same_thread=False))
                )
                self._reader = await resources.enter_async_context(self._connect())
                self._writer.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
                await self._reader.executescript("PRAGMA query_only = ON;")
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
        # One call, because a cursor left open would pin an old snapshot for every other task.
        return list(await self._reader.execute_fetchall(sql, parameters))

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
            await asyncio.to_thread(self._transact, jobs)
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
