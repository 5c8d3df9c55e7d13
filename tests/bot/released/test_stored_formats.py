"""What an earlier version stored opens whole. The fixtures are never regenerated."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from engine.cards.verify import verify
from engine.model.registry import GAME_KEYS
from tests.support.server import cards_in, field_of, said

FIXTURES = Path(__file__).parents[2] / "fixtures"


async def restore(server, name, game="red23"):
    """Start the bot on a stored database, with this simulation's server and people in place of its own."""
    await server.env.bot.close()
    server.database = server.database.with_name("restored.db")
    with closing(sqlite3.connect(server.database)) as db:
        db.executescript((FIXTURES / name).read_text(encoding="utf-8"))
    server.sql("UPDATE tables SET channel = -id")
    server.sql(
        "UPDATE tables SET guild = ?, channel = ? WHERE game = ?", server.guild.id, server.channel.id, game
    )
    server.sql("UPDATE seats SET user = -user")
    for seat, who in enumerate((server.gm, server.ann, server.bo, server.cy), start=1):
        server.sql(
            "UPDATE seats SET user = ?, dm_channel = NULL, hand_message = NULL WHERE seat = ?", who.id, seat
        )
    await server.env.advance_time(60)  # New interactions need ids that the stored log does not have.
    await server.restart()


async def test_a_version_1_database_keeps_its_posts_hands_sheets_and_drafts(server):
    await restore(server, "database-1.sql")
    assert "Look out!" in server.last()
    assert "Bo\nLook out!" in await server.read(server.ann, "table recap")
    assert "no earlier move" in await server.read(server.gm, "undo")
    assert cards_in(await server.read(server.ann, "hand")) == ["8C", "5D", "QD", "6H", "JS"]
    assert "Props: Park Bench +3" in await server.read(server.bo, "character show")
    assert field_of(await server.slash(server.cy, "character create"))["value"] == "Name: Half done"


async def test_a_version_1_database_plays_on_with_its_old_buttons(server):
    await restore(server, "database-1.sql")
    ((table,),) = server.sql("SELECT id FROM tables")
    view = discord.ui.View()
    for label, control in (
        ("Block", "answer:2:block.2"),
        ("Defend", "answer:3:clubs"),
        ("End", "answer:1:end"),
    ):
        view.add_item(discord.ui.Button(label=label, custom_id=f"cc:{table}:{control}"))
    view.stop()
    await server.env.bot.get_channel(server.channel.id).send("An old post", view=view)
    assert "Kiln blocks both." in said(await server.tap(server.bo, "Block"))
    assert "Physical 6 + 9♣ 9 − Vesper's Physical 5 = **10" in said(await server.tap(server.ann, "Defend"))
    await server.tap(server.gm, "End")
    assert "Vesper's turn" in server.pings(server.ann)[-1]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_KEYS)
async def test_a_version_3_database_plays_on_to_an_audit_that_adds_up(server, game):
    await restore(server, "database-3.sql", game)
    assert server.state().prompts.open
    assert server.sql("SELECT zone FROM preferences") == [("Europe/Berlin",)]
    assert "Deadline <t:" in await server.read(server.ann, "table status")
    await server.play(server.gm, "table force")
    await server.play(server.gm, "undo", count=2)
    await server.slash(server.gm, "session end")
    await server.tap(server.gm, "End session")
    assert verify(server.attached(server.last_post())[1]).session == 2


async def test_a_version_5_database_delivers_its_outbox_and_goes_on_editing_its_posts(server):
    await restore(server, "database-5.sql")
    assert ("Is anyone keeping score?" in server.last(), server.sql("SELECT * FROM outbox")) == (True, [])
    await server.play(server.cy, "defend", using="Physical")
    assert "two tons of civic pride.\nPhysical 5 + K♣ 10 − Sister Moth's Physical 3" in server.last()
    await server.play(server.gm, "undo", count=3)
    assert "Gwen takes back" in server.last()


def kept(value):
    """Part of an export, without the fields that later versions added, wherever they are empty."""
    added = {"off_stage", "notes", "portrait", "marks"}
    if isinstance(value, dict):
        return {key: kept(one) for key, one in value.items() if one or key not in added}
    return list(map(kept, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("game", GAME_KEYS)
async def test_a_version_1_export_opens_whole(server, game):
    released = (FIXTURES / f"{game}-export-1.json").read_bytes()
    await server.slash(server.gm, "table import", file=("campaign.json", released))
    exported = server.attached((await server.slash(server.gm, "table export")).response)[1].decode()
    was, now = json.loads(released), json.loads(exported)
    assert (kept(now["characters"]), kept(now["carried"])) == (was["characters"], was["carried"])
    assert was["settings"].items() <= now["settings"].items()


@pytest.mark.parametrize("game", GAME_KEYS)
async def test_a_version_1_sheet_imports_and_exports_unchanged(server, game):
    released = (FIXTURES / f"{game}-sheet-1.txt").read_bytes()
    await server.play(server.gm, "table open", game=game)
    await server.play(server.gm, "character import", file=("sheet.txt", released), veteran=True)
    assert server.attached((await server.slash(server.gm, "character export")).response)[1] == released


def test_a_version_1_audit_file_verifies():
    assert verify((FIXTURES / "audit-1.json").read_bytes()).game == "c22"


@pytest.mark.parametrize("version", [6, 8])
async def test_a_later_database_keeps_each_secret_for_its_readers(server, version):
    await restore(server, f"database-{version}.sql")
    assert "A bell tolls." in server.last()
    secrets = ("paymaster", "Watch Vesper", "the gem")
    for who, known in ((server.ann, [True, False, True]), (server.bo, [False, True, False])):
        recap = await server.read(who, "table recap")
        assert [one in recap for one in secrets] == known
    assert "spotlight" in await server.read(server.bo, "me inbox")
    assert "Enter **Eels**" in await server.play(server.gm, "character enter", character="Eels")


async def test_a_version_2_export_opens_whole(server):
    released = (FIXTURES / "red23-export-2.json").read_bytes()
    await server.slash(server.gm, "table import", file=("campaign.json", released))
    was, now = json.loads(released), json.loads((await server.download(server.gm, "table export"))[1])
    for key in ("characters", "carried", "premise", "notebook"):
        assert kept(now[key]) == kept(was[key])


async def test_a_version_11_database_keeps_its_pictures_chat_decks_and_stand_ins(server):
    await restore(server, "database-11.sql")
    assert server.last().startswith("Sister Moth\nIs that a magpie?")
    book = (await server.download(server.ann, "table book"))[1].decode()
    assert ("with a flourish" in book, book.count("data:image/jpeg")) == (True, 2)
    assert "Omens" in await server.read(server.ann, "hand")
    assert "**Dawn** ●●○○○○" in await server.read(server.ann, "table status")
    assert len(server.state().pacing.handed) == 2
    await server.play(server.gm, "undo", count=2)
    assert verify(server.attached(await server.end_session())[1]).session == 1


async def test_a_version_11_practice_plays_on(server):
    await restore(server, "database-11.sql", "c22")
    await server.play(server.gm, "table force")
    await server.wait(seconds=2)
    assert server.state().running


async def test_a_version_3_export_opens_whole(server):
    released = (FIXTURES / "red23-export-3.json").read_bytes()
    await server.slash(server.gm, "table import", file=("campaign.json", released))
    was, now = json.loads(released), json.loads((await server.download(server.gm, "table export"))[1])
    assert (now["clocks"], now["decks"]) == (was["clocks"], was["decks"])
    assert [bool(one["portrait"]) for one in now["characters"]] == [True, False, False]
