"""Two connections to the file: one that only writes, in shared commits, and one that only reads."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

from data import schema
from data.errors import DatabaseError

Statement: TypeAlias = tuple[str, Sequence[object]]
_Job: TypeAlias = tuple[Sequence[Statement], "asyncio.Future[None]"]


class Database:
    _reader: aiosqlite.Connection
    _writer: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources: AsyncExitStack | None = None
        self._jobs: list[_Job] = []
        self._committing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Create, claim and migrate the file, unless that is already done."""
        if self._resources:
            return
        try:
            async with AsyncExitStack() as resources:
                resources.callback(schema.claim(self.path).close)
                schema.migrate(self.path)
                self._writer = await resources.enter_async_context(self._connect())
                self._reader = await resources.enter_async_context(self._connect())
                await self._writer.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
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
        if self._committing:
            await asyncio.wait([self._committing])
        if resources := self._resources:
            self._resources = None
            await resources.aclose()

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        # One call, because a cursor left open would pin an old snapshot for every other task.
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def write(self, *statements: Statement) -> None:
        """Return once all of the statements are on disk; raise if none is."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._jobs.append((statements, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        await asyncio.shield(done)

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
            await self._transact([statement for statements, _ in jobs for statement in statements])
        except Exception as error:
            if len(jobs) == 1 or isinstance(
                error, sqlite3.OperationalError
            ):  # A full or locked file fails all.
                for _, done in jobs:
                    done.set_exception(error)
            else:
                for job in jobs:  # One bad write must not take its neighbours with it.
                    await self._commit([job])
        else:
            for _, done in jobs:
                done.set_result(None)

    async def _transact(self, statements: list[Statement]) -> None:
        try:
            for sql, parameters in [("BEGIN IMMEDIATE", ()), *statements, ("COMMIT", ())]:
                await self._writer.execute_fetchall(sql, parameters)
        except BaseException:
            await self._writer.rollback()
            raise
