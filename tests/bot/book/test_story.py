"""How a book reads. After a change that is meant, use `--snapshot-update` and read the difference."""

import base64
import shutil
import subprocess

import pytest

from engine.model.registry import GAME_KEYS
from tests.bot.book.campaign import chart, play_campaign, portrait, show_handout
from tests.bot.book.reading import book_for, story_of, words_of
from tests.bot.released.test_stored_formats import restore
from tests.bot.story.test_scenes import TextFile
from tests.scenes.reading import play_scene
from tests.support.markdown import SPELLINGS


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_KEYS)
async def test_scene(server, game, snapshot):
    await play_scene(server, game)
    assert story_of(await book_for(server, server.ann)) == snapshot(extension_class=TextFile)


@pytest.mark.slow
async def test_three_sessions(server, snapshot):
    await play_campaign(server)
    source = await book_for(server, server.cy)
    assert words_of(source) == snapshot(extension_class=TextFile)
    assert [source.count(base64.b64encode(one).decode()) for one in (portrait(), chart())] == [1, 1]
    assert story_of(await book_for(server, server.cy, format="epub")).endswith("turns its head.\n")


async def test_rules_makes_results_full_or_leaves_them_out(fight):
    await fight.play(fight.ann, "feat", suit="clubs", card="8C", text="I jump.")
    told = {
        rules: story_of(await book_for(fight, fight.bo, rules=rules)) for rules in ("none", "brief", "full")
    }
    assert told["none"] == "## Session 1\nVesper\nI jump.\n"
    assert told["brief"] == told["none"] + "~ Physical Feat / 8♣ → 13, Great\n"
    assert "Physical 5 + 8♣ = 13, Great" in told["full"]


async def test_bookkeeping_is_not_story_even_in_full(fight):
    before, dee = story_of(await book_for(fight, fight.gm, rules="full")), fight.member("Dee")
    await fight.play(dee, "table join")
    await fight.play(dee, "character pregen")
    await fight.play(fight.gm, "table settings", name="turn_order", value="strict")
    await fight.play(fight.gm, "table premise", title="Bronze")
    await fight.play(fight.gm, "table pause")
    await fight.play(fight.gm, "table resume")
    await fight.play(dee, "table leave")
    await fight.play(fight.gm, "table close")
    await fight.play(fight.gm, "table reopen")
    assert story_of(await book_for(fight, fight.gm, rules="full")) == before


async def test_amended_words_replace_the_old_and_a_title_is_never_taken_for_bookkeeping(fight):
    await fight.play(fight.gm, "scene start", setting="The table is open", text="Teh end.")
    await fight.play(fight.gm, "table amend", text="The end.")
    assert story_of(await book_for(fight, fight.bo)).endswith("### The table is open\nThe end.\n")


@pytest.mark.parametrize(
    ("database", "game", "passage"),
    [
        ("database-1.sql", "red23", "\nBo\nLook out!\n"),
        ("database-3.sql", "red23", "## Session 2\nKiln\nCatch!\n"),
        ("database-3.sql", "capes", "## Session 2\n### The pier\n"),
        ("database-5.sql", "red23", "\nVesper\nI bank the hook into his blind side.\n~ Physical Feat"),
        ("database-6.sql", "red23", "A hidden check\nVesper\nI pocket the gem.\n"),
    ],
)
async def test_a_campaign_from_an_earlier_version_has_chapters_and_voices(server, database, game, passage):
    await restore(server, database, game)
    assert passage in story_of(await book_for(server, server.gm))
    full = story_of(await book_for(server, server.gm, rules="full"))
    assert not any(words in full for words in ("takes a seat", "hash", "Seal", "seed", "nudge_after"))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("epubcheck"), reason="needs Debian's epubcheck")
async def test_the_epub_passes_epubcheck_whatever_was_typed(server, tmp_path):
    await server.sit_down()
    await server.play(server.gm, "table premise", title="<b>&amp; ]]> 龍", text="> ||a||\n# b")
    await server.play(server.gm, "table notes", text="- a\n\n3. b")
    links = [
        "https://a.example/#b#c",
        "[a](https://a.example/%zz{|}^)",
        "<https://-/>",
        "[a](https://龍.example/龍)",
    ]
    for text in [*SPELLINGS, *links, "[<https://a.example>](https://b.example)", "```a b\n<c>\n```"]:
        await server.play(server.ann, "say", character="Vesper", text=text)
    server.sql("UPDATE log SET narration = narration || char(1, 11, 65535) WHERE narration != ''")
    server.sql("UPDATE seats SET name = name || char(1) || '<&'")
    await server.play(server.gm, "session start")
    await server.play(server.gm, "scene start", setting="<i> & 9♣", text="Look.")
    show_handout(server, chart())
    name, data = await server.download(server.gm, "table book", format="epub", rules="full")
    (tmp_path / name).write_bytes(data)
    command = ["java", "-jar", shutil.which("epubcheck"), "--failonwarnings", tmp_path / name]  # It is a jar.
    checked = subprocess.run(command, capture_output=True, text=True, check=False)  # noqa: ASYNC221
    assert checked.returncode == 0, checked.stderr
    assert "No errors or warnings" in checked.stdout


async def test_chat_and_walk_ons_are_in_it_and_the_business_of_recording_is_not(fight):
    await fight.restart(read_chat=True)
    await fight.play(fight.gm, "table settings", name="recording", value="all")
    await fight.play(fight.gm, "character portrait", character="Kiln", image=("kiln.jpg", portrait()))
    await fight.ann.send(fight.channel, "I knock.\n// back in five")
    await fight.play(fight.gm, "say", name="The porter", text="We are shut.")
    await fight.gm.send(fight.channel, "The lamp goes out.")
    await fight.play(fight.gm, "table settings", name="recording", value="off")
    assert story_of(await book_for(fight, fight.bo)) == (
        "## Session 1\nVesper\nI knock.\nThe porter\nWe are shut.\nThe lamp goes out.\n"
    )
