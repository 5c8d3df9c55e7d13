"""The recap and the transcript."""

import re

import pytest

from tests.support.server import field_of, said


@pytest.fixture
async def amended(fight):
    """A server where Bo has spoken, and then Ann has narrated twice and amended the first in a form."""
    await fight.play(fight.bo, "say", text="Hello.")
    await fight.play(fight.ann, "feat", suit="clubs", text="I jmup.")
    await fight.play(fight.ann, "say", text="# Big <b>\n```open", character="Vesper")
    form = await fight.slash(fight.ann, "table amend", move=12)
    assert field_of(form)["value"] == "I jmup."
    await fight.fill(fight.ann, form, "I jump.")
    return fight


async def test_a_recap_begins_at_its_readers_last_visit_however_much_they_have_just_tapped(amended):
    await amended.wait(5)
    await amended.play(amended.cy, "say", text="Meanwhile, a bell.")
    await amended.play(amended.ann, "say", text="Sorry, back.")
    await amended.tap(amended.ann, "1 Red")
    recap = await amended.read(amended.ann, "table recap")
    assert ("a bell" in recap, "Hello." in recap) == (True, False)
    assert "Hello." in said(await amended.tap(amended.ann, "Earlier"))


async def test_a_recap_is_never_empty_while_there_is_a_story(amended):
    await amended.play(amended.bo, "feat", suit="hearts")
    recap = await amended.read(amended.cy, "table recap")
    assert recap.index("Hello.") < recap.index("**Kiln** · Social Feat")
    assert "takes a seat" not in recap
    again = await amended.read(amended.cy, "table recap")
    assert ("Nothing has been narrated since" in again, "I jump." in again) == (True, True)


async def test_a_recap_gives_narration_as_amended_with_its_markup_in_a_box_of_its_own(amended):
    await amended.play(amended.cy, "say", text="It was ||the butler||, [see](https://example.com/a_b).")
    result = await amended.slash(amended.bo, "table recap")
    boxes = [box.description for one in (result.response, *result.followups) for box in one.embeds]
    assert {"I jump.", "# Big <b>\n```open", "It was ||the butler||, [see](https://example.com/a_b)."} <= set(
        boxes
    )


async def test_a_newcomer_gets_the_premise_the_cast_the_scene_and_the_last_few_posts(amended):
    await amended.play(amended.gm, "table premise", title="Tin Saints", text="A city that rusts.")
    await amended.play(amended.gm, "scene start", setting="The clock tower")
    await amended.play(amended.gm, "say", await amended.thread("den", private=True), text="A secret")
    dee = amended.member("Dee")
    welcome = said(await amended.slash(dee, "table join"))
    wanted = ("Tin Saints", "rusts", "**Vesper** (Ann)", "Baron Verdigris", "The clock tower", "I jump.")
    assert ([one for one in wanted if one not in welcome], "A secret" in welcome) == ([], False)
    assert "Hello." in await amended.read(dee, "table recap")


async def test_a_transcript_gives_narration_as_amended_and_as_a_quotation(amended):
    name, transcript = await amended.download(amended.bo, "table transcript")
    assert (name, transcript.count(b"I jump."), b"jmup" in transcript) == ("transcript.md", 1, False)
    assert b"> **Vesper**:  \n> # Big &lt;b>  \n> ```open\n\n### Move 14" in transcript


def add_1200_long_moves(fight):
    rows = "WITH RECURSIVE n(i) AS (SELECT 11 UNION ALL SELECT i + 1 FROM n WHERE i < 1210)"
    fight.sql(
        f"{rows} INSERT INTO log (table_id, move, seat, at, text, narration)"
        " SELECT id, i, 3, i, 'Result ' || i, ? FROM n, tables",
        "𝔚" * 500,
    )
    fight.alter(lambda table: setattr(table, "move", 1210))


async def test_a_long_transcript_is_split_and_loses_nothing(fight, monkeypatch):
    add_1200_long_moves(fight)
    monkeypatch.setattr("bot.screens.recap.PART", 1024 * 1024)
    result = await fight.slash(fight.ann, "table transcript")
    parts = [fight.attached(one)[1] for one in (result.response, *result.followups)]
    assert (len(parts), max(map(len, parts)) < 1024 * 1025) == (3, True)
    assert re.findall(rb"Result (\d+)", b"".join(parts)) == [b"%d" % number for number in range(11, 1211)]


async def test_a_long_recap_gives_the_last_eight_passages_whole(fight):
    add_1200_long_moves(fight)
    recap = await fight.read(fight.ann, "table recap")
    assert ("Move 1203" in recap, recap.count("𝔚")) == (True, 8 * 500)


async def test_the_recap_is_a_tap_away_from_my_moves(amended):
    await amended.tap(amended.bo, "My moves")
    result = await amended.tap(amended.bo, "Recap")
    assert result.response.ephemeral
    assert "I jump." in said(result)
