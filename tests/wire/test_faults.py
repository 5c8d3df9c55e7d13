"""The real process, while Discord, the disk and the operating system misbehave."""

import asyncio
import random
import re
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.soak.kills import (
    HOST,
    OTHER,
    ROOM,
    check_nothing_lost,
    kill_under_load,
    moves_shown,
    open_tables,
    take,
    tokens,
)
from tests.support.wire.loopback import ALLOWED, DMS, text_of
from tests.support.wire.process import TOKEN, ForkedProcess, Process, started

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="These use Linux's signals and limits"),
]
unforked = pytest.mark.parametrize("bot", [Process], indirect=True, ids=["unforked"])
"""For a test that needs a process's own exit code, or its log through a pipe."""


@pytest.fixture
async def bot(tmp_path, request):
    """A running process, with a plain table in each of two rooms."""
    async with started(tmp_path, kind=getattr(request, "param", ForkedProcess)) as process:
        await open_tables(process)
        yield process


async def test_fifty_kills_under_load_lose_nothing_and_apply_nothing_twice(bot):
    totals = await check_nothing_lost(bot, await kill_under_load(bot, 50, random.Random(9)))
    assert totals["acknowledged"] < totals["applied"]  # Some kills fell between a commit and its reply.


@unforked
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_stops_it_cleanly_and_it_starts_again(bot, stop):
    burst = [await bot.discord.send(take(bot)) for _ in range(20)]
    await burst[0].reply
    code, log = await bot.stop(stop)
    assert (code, "Traceback" in log, log.rstrip().endswith("Stopped")) == (0, False, True)
    assert tokens(bot) == sum(one.reply.done() and "Grit" in text_of(one.reply.result()) for one in burst)
    assert sorted(path.name for path in bot.folder.glob("*.db*") if path.is_file()) == [
        "cutcard.db",
        "cutcard.db.lock",
    ]

    await bot.start()


async def test_a_restart_registers_the_commands_only_if_they_have_changed(bot):
    await bot.stop(signal.SIGTERM)
    await bot.start()
    assert bot.discord.calls["PUT /applications/N/commands"] == 1
    await bot.stop()
    bot.discord.commands[0]["options"][0]["options"].pop()
    await bot.start()
    assert bot.discord.calls["PUT /applications/N/commands"] == 2


@unforked
async def test_the_log_has_table_and_move_numbers_and_no_token_or_hand(bot):
    await bot.stop()
    bot.settings["CUTCARD_LOG_LEVEL"] = "DEBUG"
    await bot.start()
    bot.discord.fail(f"POST /channels/{DMS + HOST}/", 503)
    await bot.discord.slash(ROOM, HOST, "deal")
    await bot.discord.until(lambda: "Your hand" in bot.discord.shown(DMS + HOST))
    _, log = await bot.stop(signal.SIGTERM)
    ((table,),) = bot.sql("SELECT id FROM tables WHERE channel = ?", ROOM)
    assert f"Table {table}, move 2" in log
    assert "Delivery failed" in log
    assert not re.search(rf"{TOKEN}|[♣♦♥♠]|['\"](10|[2-9JQKA])[CDHS]['\"]", log)


@pytest.mark.parametrize(
    ("status", "body", "after"),
    [
        (429, {"retry_after": 0.05, "global": False}, False),
        (500, {}, True),
        (502, {}, False),
        (503, {}, True),
    ],
)
async def test_an_expired_interaction_and_a_passing_failure_still_post_the_result_once(
    bot, status, body, after
):
    bot.discord.fail("POST /interactions/", 404, times=9, code=10062)
    bot.discord.fail(f"POST /channels/{ROOM}/messages", status, after=after, **body)
    await bot.discord.send(take(bot))
    await bot.discord.until(
        lambda: bot.discord.calls["POST /channels/N/messages"] > 1 and 2 in moves_shown(bot)
    )
    assert (moves_shown(bot), tokens(bot)) == ([1, 2], 1)


@pytest.mark.parametrize(("status", "body"), [(429, {"retry_after": 0.05, "global": False}), (500, {})])
async def test_a_reply_that_fails_once_is_sent_again(bot, status, body):
    bot.discord.fail("POST /interactions/", status, **body)
    assert "takes **a Grit token**." in text_of(await bot.discord.ask(take(bot)))
    assert (moves_shown(bot), tokens(bot)) == ([1, 2], 1)


async def test_a_dropped_gateway_resumes_and_a_repeated_interaction_counts_once(bot):
    repeated = take(bot)
    await bot.discord.ask(repeated)
    await bot.discord.drop_gateway()
    await bot.discord.until(lambda: bot.discord.connections["resume"])
    for _ in range(3):
        await bot.discord.send(repeated)
    assert "and has 2." in text_of(await bot.discord.ask(take(bot)))
    assert moves_shown(bot) == [1, 2, 3]


async def test_twelve_people_move_at_one_table_at_once(bot):
    people = range(HOST, HOST + 12)
    await asyncio.gather(*(bot.discord.slash(ROOM, person, "table join") for person in people[1:]))
    await asyncio.gather(*(bot.discord.ask(take(bot, person=person)) for person in people for _ in range(5)))
    await bot.discord.until(lambda: len(moves_shown(bot)) >= 72)
    assert (tokens(bot), sorted(moves_shown(bot))) == (60, list(range(1, 73)))


@unforked
async def test_a_full_disk_refuses_the_move_and_recovers(bot):
    import resource

    limits = resource.prlimit(bot.running.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.running.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    assert "disk is full or failing, so that did not count" in text_of(await bot.discord.ask(take(bot)))
    resource.prlimit(bot.running.pid, resource.RLIMIT_FSIZE, limits)
    assert "takes **a Grit token**." in text_of(await bot.discord.ask(take(bot)))


async def test_a_locked_database_refuses_the_move_and_recovers(bot):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "did not count" in text_of(await bot.discord.ask(take(bot)))
    assert "takes **a Grit token**." in text_of(await bot.discord.ask(take(bot)))


async def test_one_corrupt_table_stops_only_itself_and_the_doctor_names_it(bot):
    bot.sql("UPDATE tables SET state = substr(state, 1, 99) WHERE channel = ?", ROOM)
    assert "cannot read this table" in text_of(await bot.discord.ask(take(bot)))
    assert "takes **a Grit token**." in text_of(await bot.discord.ask(take(bot, OTHER)))
    code, report = await bot.cutcard("doctor")
    assert (code, f"It is in #room-{ROOM}" in report, "1 table can be read" in report) == (1, True, True)


async def test_a_live_backup_restores_what_damage_would_have_lost(bot):
    moving = asyncio.gather(*(bot.discord.ask(take(bot)) for _ in range(200)))
    assert (await bot.cutcard("backup", "live.db"))[0] == 0
    await moving
    assert "Another Cutcard" in (await bot.cutcard("restore", "live.db"))[1]
    await bot.stop(signal.SIGTERM)
    damaged = bot.database.read_bytes()[:8192] + b"\xff" * (bot.database.stat().st_size - 8192)
    bot.database.write_bytes(damaged)
    code, complaint = await bot.cutcard("run")
    assert (code, "damaged" in complaint, bot.database.read_bytes() == damaged) == (2, True, True)

    assert (await bot.cutcard("restore", "live.db"))[0] == 0
    assert [path.read_bytes() for path in bot.folder.glob("*.backups/before-restore-*.db")] == [damaged]
    await bot.start()
    ((moves,),) = bot.sql("SELECT count(*) FROM log WHERE narration != ''")
    assert f"and has {moves + 1}." in text_of(await bot.discord.ask(take(bot)))


async def test_a_newer_database_is_refused_untouched(bot):
    await bot.stop(signal.SIGTERM)
    bot.sql("PRAGMA user_version = 99")
    before = bot.database.read_bytes()
    code, complaint = await bot.cutcard("run")
    assert (code, "newer Cutcard" in complaint, bot.database.read_bytes() == before) == (2, True, True)


async def test_an_intent_that_is_not_granted_names_the_switch_to_turn(bot):
    await bot.stop(signal.SIGTERM)
    bot.settings["CUTCARD_READ_CHAT"] = "on"
    code, complaint = await bot.cutcard("run")
    assert (code, "turn on Message Content Intent" in complaint, "Traceback" in complaint) == (2, True, False)


async def test_speech_that_was_sent_as_the_bot_was_killed_appears_once(bot):
    bot.discord.permissions = ALLOWED
    await bot.stop()
    await bot.start()
    bot.discord.delay = 0.2
    await bot.discord.slash(ROOM, HOST, "say", text="Land ho.", name="Lookout")
    await bot.discord.until(lambda: "Land ho." in bot.discord.shown(ROOM))
    await bot.stop()
    bot.discord.delay = 0
    await bot.start()
    await bot.discord.slash(ROOM, HOST, "say", text="Where?")
    await bot.discord.until(lambda: "Where?" in bot.discord.shown(ROOM))
    assert [one["username"] for one in bot.discord.messages[ROOM] if "Land ho." in text_of(one)] == [
        "Lookout"
    ]
