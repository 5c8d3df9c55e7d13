"""Time the book of a long campaign: `python -m tests.benchmarks.book`. It repeats three played sessions."""

import asyncio
import re
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.book import formats, record
from data.store import Store
from tests.bot.book.campaign import play_campaign
from tests.support.server import opened

MOVES = 20_000
PER_SESSION = 500


def lengthen(server):
    rows = server.sql("SELECT table_id, seat, at, text, speaker, narration FROM log WHERE move > 13")
    rows = [row for row in rows if not re.search("Session [0-9]", row[3])]
    session = server.state().session
    with closing(sqlite3.connect(server.database)) as db, db:
        for move in range(server.state().move + 1, MOVES + 1):
            table, seat, at, text, speaker, narration = rows[move % len(rows)]
            if move % PER_SESSION == 1:
                session += 1
                text = f"**Session {session} begins.**"
            db.execute(
                "INSERT INTO log (table_id, move, seat, at, text, speaker, narration)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (table, move, seat, at, text, speaker, " ".join([narration] * 4).strip()),
            )
    server.alter(lambda table: table.__dict__.update(move=MOVES, session=session))
    return rows[0][0]


async def watch(gaps):
    while True:
        before = time.perf_counter()
        await asyncio.sleep(0.001)
        gaps.append(time.perf_counter() - before)


async def measure(database, table):
    store = Store(database)
    await store.db.open()
    for kind, rules in (("html", "brief"), ("html", "full"), ("epub", "brief")):
        gaps, began = [], time.perf_counter()
        watcher = asyncio.create_task(watch(gaps))
        book = await record.gather(store, await store.tables.load(table), 1, "own", rules, None)
        file = await asyncio.to_thread(formats.file_of, book, kind)
        watcher.cancel()
        took, size = time.perf_counter() - began, len(file.data) / 2**20
        print(f"{kind}, {rules}: {took:.1f} s, {size:.1f} MiB, longest block {max(gaps) * 1000:.0f} ms")
    await store.db.close()


async def prepare(database):
    async with opened(database) as server:
        await play_campaign(server)
        return lengthen(server)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "book.db")
        asyncio.run(measure(path, asyncio.run(prepare(path))))
