"""Firing what is due: deadlines, nudges, stand-ins, held pings, lulls, edits of the board, backups."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from typing import Any

from discord.ext import tasks
from discord.utils import utcnow

from bot.delivery.posts import item_for
from bot.moves import pings
from bot.moves.runner import MoveRunner
from bot.scheduler.daily_backup import DailyBackup
from bot.scheduler.watch import Watch
from bot.screens import inbox, notices, panels
from bot.story.editor import Editor
from data.outbox import Destination
from data.records import TableRecord
from engine.model.moves import Move, Nudge, TimeOut
from engine.model.table import NOBODY

log = logging.getLogger(__name__)

HEARTBEAT = 3 * 3600
"""The longest sleep, in seconds. After a crash, downtime is counted from the last waking."""
RETRY = 600
OVERSLEPT = 300
"""Waking this much later than asked means that the machine was suspended."""
_EARLY = 0.01  # A timer may wake a hair before its time.


class Scheduler:
    """One loop, which sleeps until the earliest stored timer. It runs only while a shard is connected."""

    def __init__(self, runner: MoveRunner, watch: Watch, daily_backup: DailyBackup) -> None:
        self._watch = watch
        self._runner = runner
        self._daily_backup = daily_backup
        self._timers = runner.store.timers
        self._loop: tasks.Loop[Any] | None = None
        self._wakes_at: float | None = None
        self._was_down = True
        runner.wake_scheduler = self.wake_by

    def start(self) -> None:
        if self._loop is None:
            self._wakes_at, self._was_down = None, True
            self._loop = tasks.loop(seconds=HEARTBEAT)(self._tick)
            self._loop.after_loop(self._stopped)
            self._loop.start()

    async def stop(self) -> None:
        loop, self._loop = self._loop, None
        if loop and (task := loop.get_task()):
            loop.cancel()
            with suppress(asyncio.CancelledError):
                await task
        await self._daily_backup.stop()

    def look_again(self) -> None:
        """A shard or a server has come or gone, so some tables' timers may have to stop or start."""
        self._watch.note_change()
        self.wake_by(utcnow().timestamp())

    def wake_by(self, at: float) -> None:
        """Make sure that the loop wakes no later than this Unix time."""
        loop = self._loop
        if (
            loop is None
            or loop.next_iteration is None
            or (self._wakes_at is not None and self._wakes_at <= at)
        ):
            return
        self._wakes_at = at
        # A loop counts its interval from the time that its last turn was due.
        last = loop.next_iteration.timestamp() - (loop.seconds or 0)
        loop.change_interval(seconds=max(0.001, at - last))

    async def _stopped(self) -> None:
        if not self._was_down:
            with suppress(sqlite3.Error):  # Downtime is then counted from the last waking.
                await self._timers.note_alive(utcnow().timestamp())

    async def _tick(self) -> None:
        now = utcnow().timestamp() + _EARLY
        late, self._wakes_at = now - (self._wakes_at or now), None
        try:
            await self._allow_for_downtime(now, late)
            await self._watch.review_if_due(now)
            await asyncio.gather(
                *(self._fire_timers(table, now) for table in await self._timers.tables_due(now))
            )
            for table in await self._timers.post_boards(now):
                self._runner.delivery.wake(Destination(table, None))
            await self._runner.delivery.erase_dropped_portraits()
            self._daily_backup.start_if_due(utcnow().date())
            latest = min(now + HEARTBEAT, self._watch.next_erasure)
            self.wake_by(min(await self._timers.next() or latest, latest))
        except Exception:
            log.exception("The scheduler cannot use the database; next try in %d s", RETRY)
            self._was_down = True  # Nobody could move either, so this counts as downtime.
            self.wake_by(now + RETRY)

    async def _allow_for_downtime(self, now: float, late: float) -> None:
        start = (
            await self._timers.last_alive() if self._was_down else now - late if late > OVERSLEPT else None
        )
        if start is not None:
            await self._timers.add_downtime(start, now)
        self._was_down = False

    async def _fire_timers(self, table_id: int, now: float) -> None:
        """Apply one table's deadlines, nudges and reminders. Each is checked again under the table's lock."""

        def time_out(record: TableRecord) -> tuple[int, Move] | None:
            late = tuple(prompt for prompt, timer in record.timers.items() if timer.due and timer.due <= now)
            return (NOBODY, TimeOut(prompts=late)) if late else None

        def nudge(record: TableRecord) -> tuple[int, Move] | None:
            slow = tuple(
                prompt for prompt, timer in record.timers.items() if timer.nudge and timer.nudge <= now
            )
            return (NOBODY, Nudge(prompts=slow)) if slow else None

        try:
            if not await self._watch.may_fire(table_id, now):
                return
            await self._runner.play_unattended(table_id, time_out)
            await self._runner.play_unattended(table_id, nudge)
            await self._runner.play_stand_in(table_id, now)
            await self._remind(table_id, now)
        except Exception:
            log.exception("Table %d's timers failed; next try in %d s", table_id, RETRY)
            await self._timers.postpone(table_id, now, now + RETRY)

    async def _remind(self, table_id: int, now: float) -> None:
        """Give each ping that quiet hours held back, if it still has a reason, and any for a lull."""
        async with self._runner.lock(table_id):
            if (record := await self._runner.store.tables.load(table_id)) is None:
                return
            for person in record.people.values():
                if person.remind and person.remind <= now:
                    await self._remind_seat(record, person.seat)
            if (lull := await self._timers.lull_time(table_id)) and lull <= now:
                await self._tell_of_lull(record)

    async def _tell_of_lull(self, record: TableRecord) -> None:
        table = record.table
        seat = table.host if table.director in table.pacing.away else table.director
        routed = pings.route(record, [seat], utcnow())
        notice = notices.lull(seat)
        items = [item_for(Destination(record.id, None), notice) for _ in routed.in_channel]
        if routed.dms:
            notice.pings, notice.buttons = [], [panels.way_back(record.home)]
            items.append(item_for(Destination(record.id, seat), notice))
        await self._timers.set_lull_time(record.id, routed.held.get(seat), *items)
        for item in items:
            self._runner.delivery.wake(item.destination)

    async def _remind_seat(self, record: TableRecord, seat: int) -> None:
        store, table = self._runner.store, record.table
        asked = inbox.held_back(record, seat)
        must_resume = table.pacing.abandoned and seat == table.host and not table.closed
        routed = pings.route(record, [seat] if asked or must_resume else [], utcnow())
        editor, others = await Editor.load(store.posts, record), routed.dms
        if routed.in_channel and must_resume:
            others = [item_for(Destination(record.id, None), notices.paused_itself(seat))]
        elif routed.in_channel:
            editor.add_call(asked, routed.in_channel)
        posts = editor.changes()
        await store.people.set_reminder(Destination(record.id, seat), routed.held.get(seat), posts, others)
        for item in [*posts.items, *others]:
            self._runner.delivery.wake(item.destination)
