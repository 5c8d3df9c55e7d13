"""The limits on a server's tables, and on what one table stores."""

import pytest

from engine.base.files import MIB
from tests.bot.messages.test_limits import largest_sheet
from tests.support.server import said

WORDS = "text || speaker || narration || heading"
STORED = {"tables": "state", "snapshots": "state", "drafts": "text", "log": WORDS, "secret_log": WORDS}
STORED |= {"audit": "records", "posts": "body", "outbox": "body"}


def counted(server):
    return server.sql("SELECT sum(state + working + history) FROM sizes")[0][0]


def scanned(server):
    sums = (f"SELECT total(length(CAST({text} AS BLOB))) FROM {name}" for name, text in STORED.items())
    return sum(server.sql(sql)[0][0] for sql in sums) + 300 * server.moves()


async def fill(server):
    """Put the table past a new limit of 1 MiB."""
    server.sql("UPDATE log SET text = ? WHERE move = 1", "x" * MIB)
    await server.restart(table_mib=1)


def use_share(server, who, but=0):
    server.sql("UPDATE overflow SET bytes = ? WHERE seat = ?", MIB - but, server.seat(who))


async def test_a_server_holds_so_many_tables_whether_open_closed_or_imported(server):
    await server.restart(server_tables=2)
    attic = server.guild.create_text_channel("attic")
    await server.play(server.gm, "table open", game="plain")
    file = await server.download(server.gm, "table export")
    await server.play(server.gm, "table close")
    await server.play(server.gm, "table import", file=file)
    assert "2 tables in a server" in await server.read(server.ann, "table open", attic, game="plain")
    assert "2 tables in a server" in await server.read(server.ann, "table import", attic, file=file)

    (closed,) = (
        value
        for name, value in (await server.suggestions(server.gm, "table delete", "table")).items()
        if "closed" in name
    )
    assert "Delete the closed plain table" in await server.read(server.gm, "table delete", table=closed)
    assert "is deleted" in said(await server.tap(server.gm, "Delete table"))
    assert server.sql("SELECT open FROM tables") == [(1,)]
    await server.play(server.ann, "table open", attic, game="plain")


async def test_two_at_once_cannot_both_have_the_last_table(server):
    await server.restart(server_tables=1)
    attic = server.guild.create_text_channel("attic")
    await server.at_once(
        server.slash(server.ann, "table open", game="plain"),
        server.slash(server.bo, "table open", attic, game="plain"),
    )
    assert server.sql("SELECT count(*) FROM tables") == [(1,)]


async def test_only_its_host_or_a_manager_of_the_server_deletes_a_table_from_afar(server):
    attic, admin = server.guild.create_text_channel("attic"), server.member("Di", manage_guild=True)
    await server.play(server.gm, "table open", attic, game="plain")
    await server.play(server.ann, "table join", attic)
    (table,) = (await server.suggestions(admin, "table delete", "table")).values()
    assert not await server.suggestions(server.ann, "table delete", "table")
    assert "that you may delete" in await server.read(server.ann, "table delete", table=table)
    await server.read(server.gm, "table delete", table=table)
    await server.play(server.gm, "table host", attic, player=server.ann)
    assert "no longer yours" in said(await server.tap(server.gm, "Delete table"))
    await server.wait(seconds=60)
    assert server.boards(attic)
    await server.read(admin, "table delete", table=table)
    await server.tap(admin, "Delete table")
    assert not server.sql("SELECT * FROM tables") + server.sql("SELECT * FROM sizes") + server.boards(attic)


async def test_the_running_count_is_what_a_scan_finds(fight):
    await fight.play(fight.ann, "say", text="𝔚" * 500)
    await fight.play(fight.ann, "table amend", text="Less")
    await fight.play(fight.ann, "feat", suit="clubs", target="Baron", hidden=True, text="Quietly")
    await fight.play(fight.gm, "undo")
    await fight.play(fight.gm, "table notes", text="A secret")
    for words in ("The end", "The very end"):
        await fight.read(fight.gm, "session end", text=words)
    assert counted(fight) == scanned(fight)
    await fight.read(fight.ann, "me forget")
    await fight.tap(fight.ann, "Forget me")
    await fight.end_session()
    assert counted(fight) == scanned(fight)


async def test_a_seat_keeps_only_its_latest_drafts(fight):
    for seat, form in [(2, "kept"), *((1, str(number)) for number in range(50))]:
        fight.sql("INSERT OR REPLACE INTO drafts SELECT id, ?, ?, 'words' FROM tables", seat, form)
    assert {form for (form,) in fight.sql("SELECT form FROM drafts")} == {"kept", *map(str, range(10, 50))}
    assert counted(fight) == scanned(fight)


@pytest.mark.slow
async def test_full_sheets_fill_a_table_by_their_snapshots(server):
    await server.restart(table_mib=1)
    await server.play(server.gm, "table open", game="red23")
    for number in range(20):
        file = ("s.txt", largest_sheet(f"Giant {number}").encode())
        answer = said(await server.slash(server.gm, "character import", file=file, npc=True))
        if "limit of 1 MiB" in answer:
            break
    assert "no more long sheets" in answer
    assert MIB <= scanned(server) < 1.5 * MIB


async def test_a_full_table_takes_no_large_deck(fight):
    await fill(fight)
    assert "nor large decks" in await fight.read(fight.gm, "deck new", name="Tarot", preset="tarot")


async def test_a_full_table_stays_playable(fight):
    await fill(fight)
    assert "limit of 1 MiB" in await fight.read(fight.gm, "table notes", text="x" * 3000)
    await fight.play(fight.gm, "table notes", text="A short line")
    await fight.play(fight.ann, "feat", suit="clubs", target="Baron", text="x" * 2000)
    newcomer = fight.member("Di")
    await fight.play(newcomer, "table join")
    await fight.play(newcomer, "character pregen")


async def test_each_seat_has_its_own_share_of_a_full_table(fight):
    await fill(fight)
    for who in (fight.ann, fight.gm):
        await fight.play(who, "say", text="Hey")
        use_share(fight, who, but=3000)
        await fight.play(who, "say", text="x" * 2000)
        assert "added the 1 MiB more" in await fight.read(who, "say", text="Hey")
    await fight.read(fight.ann, "me away", everywhere=True)
    await fight.play(fight.bo, "say", text="Hey")

    await fight.play(fight.gm, "table kick", player=fight.ann, keep_out=True)
    await fight.end_session()
    assert not fight.state().running
    assert await fight.download(fight.gm, "table export")
    await fight.restart(table_mib=2)
    await fight.play(fight.gm, "say", text="Room again")
    assert not fight.sql("SELECT * FROM overflow")


async def test_new_seats_do_not_bring_new_shares_for_ever(fight):
    await fill(fight)
    fight.sql("INSERT INTO overflow SELECT id, 99, ? FROM tables", 10 * MIB)
    assert "anyone new" in await fight.read(fight.member("Di"), "table join")
    await fight.play(fight.bo, "say", text="Hey")
