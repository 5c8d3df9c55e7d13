"""Ordinary messages in the story: the menu, recording, edits, opting out and erasing."""

import re

import pytest

from engine.base.files import MIB
from tests.support.server import said


async def menu(server, who, message, name="Add to the story", at=None):
    result = await who.context_menu(at or server.channel, name, message)
    assert result.response.ephemeral
    return said(result)


async def transcript(server, who=None):
    return (await server.download(who or server.cy, "table transcript"))[1].decode()


async def record(server, value):
    return await server.play(server.gm, "table settings", name="recording", value=value)


def kept(server):
    return [words for (words,) in server.sql("SELECT narration FROM chat ORDER BY message")]


@pytest.fixture
async def table(server):
    await server.sit_down()
    return server


@pytest.fixture
async def recorded(table):
    await table.restart(read_chat=True)
    await record(table, "all")
    return table


async def test_a_message_goes_in_at_its_own_time_in_its_characters_voice(table):
    await table.play(table.bo, "say", text="First.")
    message = await table.ann.send(table.channel, f"Second, {table.bo.mention}.\n// brb\n  (( tea ))\nStill.")
    await table.play(table.bo, "say", text="Third.")
    assert "Second" not in await transcript(table)
    assert "in the voice of **Vesper**" in await menu(table, table.ann, message)
    for text in (await transcript(table), await table.read(table.cy, "table recap")):
        assert re.findall("First|Second, @Bo|Still|Third|brb|tea", text) == [
            "First",
            "Second, @Bo",
            "Still",
            "Third",
        ]
    assert re.search(
        r"### Chat · \d\d:\d\d UTC · Ann\n\n> \*\*Vesper\*\*:  \n> Second", await transcript(table)
    )


async def test_a_message_from_before_the_table_comes_first(server):
    message = await server.gm.send(server.channel, "Once, a city.")
    await server.sit_down()
    assert "as narration" in await menu(server, server.gm, message)
    text = await transcript(server)
    assert text.index("Once, a city.") < text.index("Move 1 ")
    assert "Once, a city." in await server.read(server.cy, "table recap")


async def test_amending_and_undoing_a_move_leave_the_chat_after_it(recorded):
    await recorded.play(recorded.ann, "say", text="I jmup.")
    await recorded.ann.send(recorded.channel, "And land.")
    await recorded.play(recorded.ann, "table amend", text="I jump.")
    assert re.findall("jmup|jump|land", await transcript(recorded))[:2] == ["jump", "land"]
    await recorded.play(recorded.gm, "table settings", name="pace", value="live")
    await recorded.ann.send(recorded.channel, "And roll.")
    await recorded.play(recorded.gm, "undo")
    assert "And roll." in await transcript(recorded)


async def test_without_the_intent_an_edit_loses_nothing_and_a_deletion_is_followed(table):
    message = await table.ann.send(table.channel, "I jmup.")
    assert "cannot see edits" in await menu(table, table.ann, message)
    await table.ann.edit(message, "I jump.")
    assert kept(table) == ["I jmup."]
    assert "already" in await menu(table, table.ann, message)
    assert kept(table) == ["I jump."]
    await table.ann.delete(message)
    assert (kept(table), b"I jump." in table.database_bytes()) == ([], False)


async def test_who_may_add_what(table):
    dee, hook = table.member("Dee"), table.guild.create_webhook(table.channel)
    anns, dees = await table.ann.send(table.channel, "Mine."), await dee.send(table.channel, "Watching.")
    proxied, aside = await hook.send("Halt!", username="Guard"), await table.ann.send(table.channel, "// hm")
    assert "does not record" in await menu(table, table.gm, anns)
    assert "does not record" in await menu(table, table.gm, proxied)
    await record(table, "menu")
    assert "Only the host" in await menu(table, table.bo, anns)
    assert "Only the host" in await menu(table, table.ann, proxied)
    assert "has no seat" in await menu(table, table.gm, dees)
    assert "/table join" in await menu(table, dee, dees)
    assert "no words" in await menu(table, table.ann, aside)
    assert "my own posts" in await menu(table, table.gm, table.last_post())
    assert kept(table) == []
    assert "**Vesper**" in await menu(table, table.gm, anns)
    assert "**Guard**" in await menu(table, table.gm, proxied)
    assert "> **Guard**:  \n> Halt!" in await transcript(table)


async def test_a_post_by_the_bots_own_webhook_is_not_taken_in(table):
    await record(table, "menu")
    message = await table.guild.create_webhook(table.channel).send("Halt!", username="Guard")
    table.sql("INSERT INTO messages (id, table_id, channel) SELECT ?, id, channel FROM tables", message.id)
    assert "my own posts" in await menu(table, table.gm, message)


async def test_recording_everything_needs_the_intent(table):
    assert "cannot be all" in await table.read(table.gm, "table settings", name="recording", value="all")
    assert not table.env.bot.intents.message_content


@pytest.mark.parametrize("value", ["off", "menu"])
async def test_the_intent_alone_records_nothing(recorded, value):
    await record(recorded, value)
    await recorded.ann.send(recorded.channel, "Between us.")
    assert kept(recorded) == []


async def test_everyone_is_told_when_recording_starts_and_on_joining(recorded):
    assert "This table records chat" in recorded.last()
    for who in (recorded.ann, recorded.bo, recorded.cy):
        assert "records chat" in recorded.pings(who)[-1]
    dee = recorded.member("Dee")
    assert "This table records chat" in said(await recorded.slash(dee, "table join"))
    await recorded.tap(dee, "Do not record me")
    await dee.send(recorded.channel, "Hello.")
    assert kept(recorded) == []


async def test_neither_undo_nor_an_import_turns_recording_on(recorded):
    file, elsewhere = (
        await recorded.download(recorded.gm, "table export"),
        recorded.guild.create_text_channel("b"),
    )
    await recorded.play(recorded.gm, "table import", elsewhere, file=file)
    assert recorded.state(elsewhere).settings.recording == "off"
    assert "Recording has stopped" in await record(recorded, "off")
    assert "or of recording" in await recorded.read(recorded.gm, "undo")


async def test_only_what_players_write_in_scenes_is_recorded(recorded):
    scene, lounge = await recorded.thread("Pier"), await recorded.thread("Lounge")
    await recorded.play(recorded.gm, "scene start", scene, setting="The pier")
    await recorded.play(recorded.cy, "table leave")
    await recorded.ann.send(recorded.channel, "At home.")
    await recorded.ann.send(scene, "On the pier.")
    await recorded.ann.send(lounge, "In the lounge.")
    await recorded.ann.send(recorded.channel, "((aside))")
    await recorded.cy.send(recorded.channel, "I have left.")
    await recorded.member("Dee").send(recorded.channel, "Watching.")
    await recorded.guild.create_webhook(recorded.channel).send("Halt!", username="Guard")
    await recorded.play(recorded.gm, "table close")
    await recorded.ann.send(recorded.channel, "After hours.")
    assert kept(recorded) == ["At home.", "On the pier."]


async def test_edits_and_deletions_are_followed_after_a_restart(recorded):
    one, two, three, four = [await recorded.ann.send(recorded.channel, f"Line {n}.") for n in range(4)]
    await recorded.restart(read_chat=True)
    await recorded.ann.edit(one, "// Line 0.")
    assert "Line 0." not in await transcript(recorded)
    await recorded.ann.edit(one, "Line nought.")
    await recorded.ann.delete(two)
    recorded.env.backend.bulk_delete_messages(recorded.channel.id, [three.id, four.id])
    await recorded.env.settle()
    assert kept(recorded) == ["Line nought."]


async def test_a_message_that_is_deleted_at_once_is_not_kept(recorded):
    """Bots that speak for people delete the original within moments."""
    backend = recorded.env.backend
    message = backend.create_message(recorded.channel.id, recorded.ann.id, "v: Halt!")
    backend.delete_message(recorded.channel.id, message.id)
    backend.create_message(recorded.channel.id, recorded.ann.id, "This stays.")
    await recorded.env.settle()
    assert kept(recorded) == ["This stays."]


@pytest.mark.parametrize("played_in", [True, False])
async def test_chat_in_a_private_thread_stays_with_its_readers(recorded, played_in):
    cellar = await recorded.thread("Cellar", private=True, members=[recorded.gm, recorded.ann])
    if played_in:
        await recorded.play(recorded.gm, "say", cellar, text="It is dark.")
    message = await recorded.ann.send(cellar, "The key is mine.")
    if not played_in:
        assert "Only the players" in await menu(recorded, recorded.ann, message, at=cellar)
    hook = recorded.guild.create_webhook(recorded.channel)
    await menu(recorded, recorded.gm, await hook.send("Halt!"))
    readers = {
        who.name
        for who in (*recorded.everyone, recorded.member("Dee"))
        if "The key" in await transcript(recorded, who) + await recorded.read(who, "table recap")
    }
    assert readers == ({"Gwen", "Ann"} if played_in else {"Ann"})
    assert "Ann · in a private thread" in await transcript(recorded, recorded.ann)


async def test_a_recap_pages_through_chat_that_follows_one_move(recorded, monkeypatch):
    monkeypatch.setattr("data.history._BATCH", 3)
    for number in range(20):
        if number in {4, 18}:
            await recorded.play(recorded.bo, "say", text=f"Line {number}.")
        else:
            await recorded.ann.send(recorded.channel, f"Line {number}.")
    pages = [await recorded.read(recorded.cy, "table recap")]
    pages += [said(await recorded.tap(recorded.cy, "Earlier")) for _ in range(2)]
    for text in ("".join(reversed(pages)), await transcript(recorded)):
        assert re.findall(r"Line (\d+)", text) == list(map(str, range(20)))
    await recorded.ann.send(recorded.channel, "Line 20.")
    assert re.findall(r"Line (\d+)", await recorded.read(recorded.cy, "table recap")) == ["20"]
    assert "Nothing has been narrated" in await recorded.read(recorded.cy, "table recap")


async def test_a_message_too_long_for_a_recaps_box_is_whole_in_the_transcript(recorded):
    await recorded.ann.send(recorded.channel, "Long.")
    recorded.sql("UPDATE chat SET narration = ?", "𝔚" * 4000)
    assert "𝔚…" in await recorded.read(recorded.cy, "table recap")
    assert "𝔚" * 4000 in await transcript(recorded)


async def test_opting_out_stops_recording_and_offers_to_erase(recorded):
    await recorded.ann.send(recorded.channel, "Before.")
    await recorded.bo.send(recorded.channel, "Bo's.")
    assert "1 ordinary message of" in await recorded.read(recorded.ann, "me notify", record=False)
    await recorded.tap(recorded.ann, "Erase my messages")
    assert b"Before." not in recorded.database_bytes()
    await recorded.read(recorded.ann, "me notify", pings="none")
    message = await recorded.ann.send(recorded.channel, "After.")
    assert "Ann has opted out" in await menu(recorded, recorded.gm, message)
    assert kept(recorded) == ["Bo's."]
    await menu(recorded, recorded.ann, message)
    await recorded.read(recorded.ann, "me notify", record=True)
    await recorded.ann.send(recorded.channel, "Again.")
    assert kept(recorded) == ["Bo's.", "After.", "Again."]


async def test_being_forgotten_erases_chat_and_pictures(recorded):
    await recorded.ann.send(recorded.channel, "My own words.")
    await recorded.bo.send(recorded.channel, "Bo's.")
    await recorded.play(recorded.ann, "say", text="Look.")
    move, seat = recorded.state().move, recorded.seat(recorded.ann)
    recorded.sql("UPDATE log SET handout = 1, narration = '' WHERE move = ?", move)
    recorded.sql("INSERT INTO pictures SELECT id, 'handout', ?, ?, 'd', x'ffd8' FROM tables", move, seat)
    assert "A picture was shown." in await transcript(recorded)
    assert "A picture was shown." in await recorded.read(recorded.cy, "table recap")
    await recorded.read(recorded.ann, "me forget")
    await recorded.tap(recorded.ann, "Forget me")
    assert (kept(recorded), recorded.sql("SELECT * FROM pictures")) == (["Bo's."], [])
    assert b"My own words." not in recorded.database_bytes()
    assert "A picture" not in await transcript(recorded)


async def test_chat_counts_towards_the_tables_limit(recorded):
    def stored():
        return recorded.sql("SELECT history FROM sizes")[0][0]

    before = stored()
    message = await recorded.ann.send(recorded.channel, "é" * 100)
    assert stored() - before == 150 + len("Vesper") + 200
    await recorded.ann.edit(message, "e")
    await recorded.ann.delete(message)
    assert stored() == before

    recorded.sql("UPDATE sizes SET history = ?", 200 * MIB)
    last = await recorded.ann.send(recorded.channel, "My last.")
    assert recorded.sql("SELECT bytes FROM overflow") == [(150 + len("VesperMy last."),)]
    recorded.sql("UPDATE overflow SET bytes = ?", 20 * MIB)
    await recorded.ann.edit(last, "My last, and longer.")
    assert "reached its limit" in await menu(
        recorded, recorded.ann, await recorded.ann.send(recorded.channel, "No.")
    )
    await recorded.bo.send(recorded.channel, "Bo's.")
    assert kept(recorded) == ["My last.", "Bo's."]


async def test_removing_is_for_the_author_or_the_host_who_added_it(table):
    await record(table, "menu")
    message = await table.ann.send(table.channel, "Mine.")
    proxied = await table.guild.create_webhook(table.channel).send("Halt!")
    assert "not in the story" in await menu(table, table.ann, message, "Remove from the story")
    await menu(table, table.ann, message)
    await menu(table, table.gm, proxied)
    assert "Only Ann" in await menu(table, table.gm, message, "Remove from the story")
    assert "Only the host" in await menu(table, table.member("Dee"), proxied, "Remove from the story")
    assert "Removed" in await menu(table, table.ann, message, "Remove from the story")
    assert "Removed" in await menu(table, table.gm, proxied, "Remove from the story")
    assert kept(table) == []


async def test_anyone_can_ask_who_wrote_a_message(table):
    await record(table, "menu")
    message = await table.ann.send(table.channel, "Mine.")
    proxied = await table.guild.create_webhook(table.channel).send("Halt!")
    assert (
        await menu(table, table.bo, message, "Who said this")
        == "**Ann** wrote that.\nIt is not in the story."
    )
    await menu(table, table.gm, message)
    assert "as **Vesper**.\nGwen added it" in await menu(table, table.bo, message, "Who said this")
    assert "cannot know" in await menu(table, table.bo, proxied, "Who said this")
