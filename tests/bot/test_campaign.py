"""A campaign over several sessions: its XP, its audit files, and moving it to another server."""

import re
from fractions import Fraction
from math import floor

import pytest

from bot.cli import main
from tests.support.server import said, text_of

HEROES = ("Vesper", "Kiln", "Sister Moth")


SESSIONS = [
    # Each player's colour, the Reds and Blues that each spends, and who is awarded what is left over.
    (("red", "red", "blue"), (4, 3, 0), (1, 0, 2), 1),
    (("blue", "red", None), (0, 6, 2), (2, 1, 1), None),
    (("red", "red", "red"), (5, 2, 4), (0, 0, 3), 2),
]


def worked_out(method, colours, reds, blues, favourite):
    """Each player's XP for a session, worked out from the rulebook and not by the engine."""
    box = {"red": sum(reds), "blue": sum(blues)}
    takes = [box[colour] // colours.count(colour) if colour else 0 for colour in colours]
    if favourite is not None:
        takes[favourite] += sum(box[colour] % colours.count(colour) for colour in set(colours) - {None})
    if method == "standard":
        return [max(take, 1) for take in takes]
    low, high = min(takes), max(takes)
    between = [floor(5 + Fraction(5 * (take - low), high - low) + Fraction(1, 2)) for take in takes]
    return [
        xp if take in {low, high} else min(9, max(6, xp)) for take, xp in zip(takes, between, strict=True)
    ]


async def open_campaign(server, method):
    await server.sit_down()
    await server.play(server.gm, "table settings", name="xp", value=method)
    await server.add_baron()
    await server.play(server.gm, "mooks add", name="Pigeons", count=99)


async def play_session(server, colours, reds, blues, favourite):
    """Play one of `SESSIONS`, with a restart in it, and return the post that ends it."""
    gm, *players = server.everyone
    assert "montage" in await server.play(gm, "session start")
    for who, hero, colour in zip(players, HEROES, colours, strict=True):
        await server.play(gm, "table adjust", what=f"{hero} Chips", value="9 red, 9 blue")
        if colour:
            await server.tap(who, colour.title())
    for who, red, blue in zip(players, reds, blues, strict=True):
        if red:
            await server.play(who, "chip attack", target="Pigeons", count=red)
        for _ in range(blue):
            await server.play(who, "chip plot", text="A twist.")
    await server.restart()
    ending = await server.end_session()
    if favourite is not None:
        await server.play(gm, "xp award", player=players[favourite])
    return ending


@pytest.mark.slow
@pytest.mark.parametrize(("method", "totals"), [("standard", [10, 15, 9]), ("equitable", [18, 25, 20])])
async def test_three_sessions_earn_the_xp_that_the_rulebook_gives(server, method, totals):
    await open_campaign(server, method)
    due = [0, 0, 0]
    for session in SESSIONS:
        await play_session(server, *session)
        due = [had + got for had, got in zip(due, worked_out(method, *session), strict=True)]
        assert [server.hero(hero).xp for hero in HEROES] == due
    assert due == totals


@pytest.mark.slow
async def test_each_audit_file_fits_the_hash_that_was_posted_before_its_session(server, tmp_path):
    await open_campaign(server, "standard")
    posted, path = text_of(server.public()[0]), tmp_path / "audit.json"
    for session in SESSIONS:
        ending = await play_session(server, *session)
        path.write_bytes(server.attached(ending)[1])
        assert main(["verify", str(path), re.findall("[0-9a-f]{64}", posted)[-1]]) == 0
        posted = text_of(ending)


@pytest.fixture
async def veterans(server):
    """A server between sessions, after three. Vesper has 10 XP, Kiln is hurt, and 73 Pigeons are left."""
    await open_campaign(server, "equitable")
    for _ in range(3):
        await server.play(server.gm, "session start")
        await server.end_session()
    for what, value in (("Vesper XP", "10"), ("Kiln Physical", "2/7"), ("Pigeons Count", "73")):
        await server.play(server.gm, "table adjust", what=what, value=value)
    return server


async def raise_vespers_mental(server):
    suggested = await server.suggestions(server.ann, "xp spend", "on")
    await server.play(server.ann, "xp spend", on=suggested["Mental · to 5, for 5 XP"])


async def sheets(server, who):
    return [await server.download(who, "character export", character=name) for name in (*HEROES, "Baron")]


async def move_to_another_server(server):
    """Export the table, save the file again as Windows would, and import it. Return the new host."""
    name, exported = await server.download(server.gm, "table export")
    server.guild = server.env.create_guild("Early Birds")
    server.channel = server.guild.create_text_channel("skies")
    host = server.member("Hal")
    resaved = exported.decode().replace("\n", "\r\n").encode("utf-16")
    assert "after 3 sessions" in await server.play_secretly(host, "table import", file=(name, resaved))
    return host


async def test_xp_buys_what_the_bot_suggests(veterans):
    assert "Mental · to 5, for 5 XP" in await veterans.read(veterans.ann, "xp show")
    await raise_vespers_mental(veterans)
    assert (veterans.hero("Vesper").xp, veterans.hero("Vesper").attributes["diamonds"].permanent) == (5, 5)


async def test_an_export_holds_no_id_of_a_person_a_server_or_a_channel(veterans):
    _, exported = await veterans.download(veterans.gm, "table export")
    ids = [one.id for one in (*veterans.everyone, veterans.guild, veterans.channel)]
    assert [one for one in ids if str(one).encode() in exported] == []


@pytest.mark.slow
async def test_a_campaign_moves_to_another_server_with_its_sheets_and_settings(veterans):
    await raise_vespers_mental(veterans)
    before = await sheets(veterans, veterans.gm)
    host = await move_to_another_server(veterans)
    assert await sheets(veterans, host) == before
    assert (veterans.state().settings.xp, veterans.hero("Pigeons").count) == ("equitable", 73)


@pytest.mark.slow
async def test_at_the_new_server_the_host_hands_out_the_characters_and_play_goes_on(veterans):
    await raise_vespers_mental(veterans)
    host = await move_to_another_server(veterans)
    player = veterans.member("Ivy")
    assert "Ask the host" in said(await veterans.tap(player, "Join"))
    await veterans.play(host, "character assign", character="Vesper", player=player)
    assert "Session 4 begins" in await veterans.play(host, "session start")
    assert "Mental 5 = **5, Success**" in await veterans.play(player, "feat", suit="diamonds")
