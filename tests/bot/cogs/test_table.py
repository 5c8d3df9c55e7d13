"""`/table`: people leaving, a new host, importing, amending and deleting."""

import re

import pytest

from tests.support.server import buttons_of, said


@pytest.mark.slow
@pytest.mark.parametrize("leaver", ["gm", "ann", "bo"])
async def test_the_table_goes_on_when_the_host_the_active_player_or_someone_asked_leaves(fight, leaver):
    await fight.play(fight.gm, "table settings", name="turn_order", value="strict")
    fight.stack(top="AH KS QS JH 10S")
    await fight.play(fight.gm, "turn start")
    await fight.play(fight.ann, "feat", suit="clubs", target="Kiln, Baron")
    await fight.play(getattr(fight, leaver), "table leave")
    staying = [who for who in (fight.gm, fight.ann, fight.bo, fight.cy) if who is not getattr(fight, leaver)]
    for _ in range(12):
        for who in staying:
            panel = (await fight.slash(who, "turn take")).response
            if answers := [one for one in buttons_of(panel) if ":answer:" in one.custom_id]:
                await who.click(panel, custom_id=answers[0].custom_id)
        if fight.state().rounds.number > 1:
            break
    assert fight.state().rounds.number > 1


async def test_a_moderator_replaces_a_vanished_host_and_someone_who_left_the_server_is_kicked(fight):
    fight.guild.remove_member(fight.gm)
    assert "Manage Channels" in await fight.read(fight.ann, "table host", player=fight.ann)
    await fight.play(fight.member("Mod", manage_channels=True), "table host", player=fight.ann)
    seat = (await fight.suggestions(fight.ann, "table kick", "seat", "gw"))["Gwen"]
    assert "Ann removes Gwen" in await fight.play(fight.ann, "table kick", seat=seat)
    assert "Dee takes a seat" in await fight.play(fight.member("Dee"), "table join")


@pytest.mark.parametrize(
    ("content", "told"),
    [(b'{"cutcard": "table", "ver', "cut short"), (b" " * (12 * 2**20 + 1), "too large")],
    ids=["cut", "large"],
)
async def test_a_refused_import_creates_nothing(server, content, told):
    assert told in await server.read(server.gm, "table import", file=("a.json", content))
    assert server.sql("SELECT * FROM tables") == []


async def test_only_its_author_amends_narration_and_only_where_there_is_some(fight):
    assert "no narration" in await fight.read(fight.ann, "table amend", text="Hm")
    await fight.play(fight.ann, "feat", suit="clubs", text="I jmup.")
    assert "Only its author" in await fight.read(fight.bo, "table amend", move=11, text="Mine")
    assert "no Move 99" in await fight.read(fight.ann, "table amend", move=99, text="Hm")


async def test_deleting_asks_first_and_leaves_nothing(fight):
    await fight.play(fight.ann, "say", text="A memorable line")
    assert "Only the host" in await fight.read(fight.ann, "table delete")
    assert "5 characters and 11 moves" in await fight.read(fight.gm, "table delete")
    assert b"memorable" in fight.database_bytes()
    await fight.tap(fight.gm, "Delete table")
    assert "has been deleted" in fight.last()
    assert not re.search(b"memorable|Vesper|Gwen", fight.database_bytes())
    assert "no longer here" in said(await fight.tap(fight.gm, "Delete table"))
    await fight.play(fight.ann, "table open", game="capes")
