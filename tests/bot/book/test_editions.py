"""Who gets which book, and how it reaches them."""

import base64
import os

import pytest

from bot.book import formats
from tests.bot.book import campaign
from tests.bot.book.campaign import HIDDEN, NOTES, OFF_STAGE, THREAD, UNDONE, WHISPER
from tests.bot.book.reading import book_for, source_of, story_of, words_of
from tests.support.server import labels_of, menus_of, said, text_of


@pytest.fixture
async def secrets(fight):
    await campaign.keep_secrets(fight)
    return fight


def secrets_in(source):
    every = (WHISPER, THREAD, "Behind the furnace", HIDDEN, NOTES, OFF_STAGE, UNDONE)
    return {one for one in every if one in words_of(source)}


def posted(server):
    return source_of(server.attached(server.last_post())[1])


@pytest.mark.parametrize("kind", ["html", "epub"])
async def test_a_private_book_holds_its_readers_secrets_and_no_others(secrets, kind):
    thread = {THREAD, "Behind the furnace"}
    for who, known in (
        (secrets.gm, {WHISPER, HIDDEN, NOTES, *thread}),
        (secrets.ann, {WHISPER, HIDDEN}),
        (secrets.bo, thread),
        (secrets.cy, set()),
        (secrets.member("Dee"), set()),
    ):
        assert secrets_in(await book_for(secrets, who, format=kind, rules="full")) == known
        assert ("holds your secrets" in await secrets.read(who, "table book")) == bool(known)


async def test_a_secret_picture_is_only_in_its_readers_book(secrets):
    await secrets.play(secrets.gm, "whisper", player=secrets.ann, text="Look.")
    campaign.show_handout(secrets, campaign.chart())
    (founder,) = secrets.state().off_stage
    campaign.keep_picture(secrets, "portrait", founder, campaign.portrait())
    await secrets.play(secrets.gm, "whisper", player=secrets.ann, character=OFF_STAGE, text="Hush.")
    pictures = [base64.b64encode(one).decode() for one in (campaign.chart(), campaign.portrait())]
    for who, shown in (
        (secrets.gm, [True, True]),
        (secrets.ann, [True, False]),
        (secrets.cy, [False, False]),
    ):
        source = await book_for(secrets, who)
        assert [one in source for one in pictures] == shown


async def test_a_posted_book_has_no_secrets_even_from_the_gm_of_a_closed_table(secrets):
    await secrets.play(secrets.gm, "table close")
    await secrets.slash(secrets.gm, "table book", public=True, rules="full")
    assert "Gwen shares the book" in secrets.last()
    assert secrets_in(posted(secrets)) == set()
    await secrets.read(secrets.ann, "table book")
    await secrets.tap(secrets.ann, "Post it for everyone")
    assert "Ann shares the book" in secrets.last()
    assert secrets_in(posted(secrets)) == set()


async def test_the_gm_publishes_notes_and_hidden_checks_only_after_closing_and_confirming(secrets):
    gm = secrets.gm
    assert "GM's edition…" not in labels_of((await secrets.slash(gm, "table book")).response)
    await secrets.play(gm, "table close")
    assert "GM's edition…" not in labels_of((await secrets.tap(secrets.ann, "Read the book")).response)
    await secrets.tap(gm, "Read the book")
    await secrets.tap(gm, "GM's edition…")
    preview = (await secrets.tap(gm, "Read it first")).response
    assert "The table is closed" in secrets.last()
    await secrets.tap(gm, "Publish it")
    assert secrets_in(posted(secrets)) == {HIDDEN, NOTES}
    assert secrets.attached(preview) == secrets.attached(secrets.last_post())

    await secrets.play(gm, "table reopen")
    assert "a campaign that is over" in said(await secrets.tap(gm, "Publish it"))
    await secrets.play(gm, "table host", player=secrets.bo)
    await secrets.play(secrets.bo, "table close")
    assert "Only the GM" in said(await secrets.tap(gm, "Publish it"))


async def test_a_closing_post_offers_its_own_chapter(server):
    await server.sit_down()
    await server.play(server.gm, "say", text="Before.")
    await server.play(server.gm, "session start", text="One.")
    first = await server.end_session()
    await server.play(server.gm, "session start", text="Two.")
    name, data = server.attached((await server.press(server.ann, first, "Read the chapter")).response)
    assert name == "rooftops-in-night-owls-session-1.html"
    assert story_of(source_of(data)) == "## Prologue\nBefore.\n## Session 1\nOne.\n"
    assert story_of(await book_for(server, server.ann, session=2)) == "## Session 2\nTwo.\n"
    assert "which has Sessions 1 to 2" in await server.read(server.ann, "table book", session=3)


async def test_refusals_name_their_cause(server):
    await server.sit_down()
    assert "No story has been told" in await server.read(server.ann, "table book")
    await server.play(server.gm, "session start")
    assert "/table join" in await server.read(server.member("Dee"), "table book", public=True)
    await server.restart(rate_limit=60, read_limit=1)
    await server.read(server.ann, "table transcript")
    assert "The limit is 1" in await server.read(server.ann, "table book")


async def test_a_book_that_is_too_large_is_offered_by_session(fight, monkeypatch):
    monkeypatch.setattr(formats, "LARGEST", 100_000)
    last = fight.state().move
    for number in range(2, 31):
        fight.sql(
            "INSERT INTO log (table_id, move, seat, at, text, narration)"
            " SELECT id, ?, 1, 0, ?, ? FROM tables",
            *(last + number, f"**Session {number} begins.**", "word " * 790),
        )
    fight.alter(lambda table: table.__dict__.update(move=last + 30, session=30))
    offer = (await fight.slash(fight.ann, "table book", public=True)).response
    assert "too large" in text_of(offer)
    assert [len(items) for items in menus_of(offer).values()] == [25, 5]
    await fight.choose(fight.ann, "Post a session (2/2)", "Session 28")
    assert story_of(posted(fight)).startswith("## Session 28\nword")


async def test_a_session_that_is_too_large_comes_in_parts(fight, monkeypatch):
    monkeypatch.setattr(formats, "LARGEST", 100_000)
    for number in range(4):
        await fight.play(fight.gm, "say", text=f"Picture {number}.")
        campaign.show_handout(fight, os.urandom(40_000))
    result = await fight.slash(fight.ann, "table book")
    files = [fight.attached(one) for one in (result.response, *result.followups)]
    assert files[0][0].endswith("session-1-part-1-of-4.html")
    assert all(len(data) <= 100_000 for _, data in files)
    assert [story_of(source_of(data)).splitlines()[-1] for _, data in files] == [
        f"Picture {n}." for n in range(4)
    ]
