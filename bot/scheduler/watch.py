"""Keeping a table's timers stopped for as long as nobody can see it."""

import asyncio
import logging
import math

from bot.moves import listening
from bot.moves.runner import MoveRunner
from bot.scheduler.reach import Reach, Sight
from bot.scheduler.removals import Removals
from data.outbox import Destination

log = logging.getLogger(__name__)

_AT_ONCE = 100
"""How many tables are released together, so that a shard's return does not hold up the event loop."""


class Watch:
    """Makes the stored holds agree with what the bot can reach.

    The scheduler runs it before it fires anything, so no timer gets in between an outage and its hold.
    """

    def __init__(self, runner: MoveRunner, reach: Reach, removals: Removals) -> None:
        self._runner = runner
        self._reach = reach
        self._removals = removals
        self._holds = runner.store.holds
        self._changed = True
        self._reported: set[int] = set()
        self.next_erasure = math.inf

    def note_change(self) -> None:
        """A shard or a server has come or gone."""
        self._changed = True

    async def review_if_due(self, now: float) -> None:
        if self._changed or self.next_erasure <= now:
            self._changed = False
            try:
                await self._review(now)
            except BaseException:
                self._changed = True
                raise

    async def may_fire(self, table_id: int, now: float) -> bool:
        """Look once more at a table that has something due, and hold it if it cannot be seen.

        This finds a home that was deleted while the bot was down, or whose deletion Discord did not announce.
        """
        if (home := await self._holds.home_of(table_id)) is None:
            return False
        guild, channel = home
        deleted = self._is_visible(guild) and await self._reach.is_deleted(channel)
        if not self._is_visible(guild):
            await self._holds.hold([table_id], now)
            return False
        if deleted:
            await listening.note_channel_deleted(self._runner, channel)
        return not deleted

    def _is_visible(self, guild: int) -> bool:
        return self._reach.sight_of(guild) is Sight.VISIBLE

    async def _review(self, now: float) -> None:
        await self._reach.settle_doubts()
        tables = await self._holds.standings()
        sights = {guild: self._reach.sight_of(guild) for guild in {one.guild for one in tables}}
        unseen = (one for one in tables if sights[one.guild] is not Sight.VISIBLE)
        await self._holds.hold([one.table for one in unseen if one.held_since is None], now)
        self.next_erasure = await self._removals.review(now)
        back = [
            (one.table, one.held_since)
            for one in tables
            if one.held_since is not None and sights[one.guild] is Sight.VISIBLE
        ]
        for start in range(0, len(back), _AT_ONCE):
            await asyncio.gather(*(self._release(*one, now) for one in back[start : start + _AT_ONCE]))
        if back:
            waiting = set(await self._runner.store.outbox.destinations())
            for home in waiting & {Destination(table, None) for table, _ in back}:
                self._runner.delivery.wake(home)
        self._report({guild for guild, sight in sights.items() if sight is Sight.ABSENT})

    async def _release(self, table_id: int, began: float, now: float) -> None:
        async with self._runner.lock(table_id):  # Or a move under way could write the old times back.
            await self._holds.release(table_id, began, now)

    def _report(self, absent: set[int]) -> None:
        for guild in sorted(absent - self._reported):
            log.warning(
                "This bot is not in server %d. The tables there are paused until it is invited", guild
            )
        self._reported = absent
