"""Play goes on where a move is made, and nothing typed in a private thread leaves it."""

import pytest

from engine.model.registry import GAME_KEYS
from tests.support.server import labels_of, said, text_of


@pytest.fixture
async def vault(fight):
    """A private thread in which the GM has opened a scene for Ann."""
    await fight.play(fight.gm, "scene start", setting="The vault", thread="private", players="Ann")
    return fight.thread_named("The vault")


@pytest.mark.parametrize("game", GAME_KEYS)
async def test_a_scene_gets_a_thread_a_title_and_a_link_on_the_board(server, game):
    await server.begin(game)
    reply = await server.play(server.gm, "scene start", setting="The docks", thread="public", text="Fog.")
    docks = server.thread_named("The docks")
    await server.play(server.ann, "say", docks, text="I wait.")
    await server.wait(seconds=5)
    assert f"<#{docks.id}>" in reply
    assert ["Fog." in text_of(post) or "I wait." in text_of(post) for post in server.posts(docks)] == [
        True,
        True,
    ]
    assert not any("I wait." in text_of(post) for post in server.posts())
    assert f"<#{docks.id}>" in text_of(server.boards()[0])


async def test_a_follow_up_its_call_and_its_deadline_stay_in_the_thread(fight):
    docks, at_home = await fight.thread("docks"), len(fight.posts())
    await fight.play(fight.ann, "feat", docks, suit="clubs", card="8C", target="Baron")
    assert fight.pings(fight.gm, docks) == [f"<@{fight.gm.id}> Vesper attacks Baron Verdigris: defend"]
    assert f"/{docks.id})" in await fight.read(fight.gm, "me inbox")
    await fight.wait(25)
    assert "Time ran out" in "".join(map(text_of, fight.posts(docks)))
    assert len(fight.posts()) == at_home


async def test_rounds_belong_to_their_thread_and_those_outside_the_scene_play_on(fight):
    await fight.play(
        fight.gm, "scene start", setting="Roof", thread="public", players=f"Vesper, {fight.bo.mention}"
    )
    roof = fight.thread_named("Roof")
    fight.stack(top="AS KS QS JS")
    await fight.play(fight.gm, "turn start", roof)
    assert ("Vesper's turn" in fight.asking(roof), "Sister Moth" in fight.last(roof)) == (True, False)
    assert "Sister Moth is not in the fight" in await fight.read(
        fight.cy, "feat", suit="clubs", target="Baron"
    )
    await fight.play(fight.cy, "feat", suit="hearts")
    await fight.play(fight.gm, "turn stop")
    assert "The rounds are over" in fight.last(roof)


async def test_a_private_scene_is_in_its_readers_record_and_nobody_elses(fight, vault):
    await fight.play(fight.ann, "feat", vault, suit="clubs", card="8C", text="I am the traitor.")
    await fight.wait(seconds=5)
    for who, reads in ((fight.ann, True), (fight.gm, True), (fight.bo, False)):
        record = (
            await fight.read(who, "table recap") + (await fight.download(who, "table transcript"))[1].decode()
        )
        assert [words in record for words in ("traitor", "8♣", "The vault")] == [reads] * 3
    assert "Ann**: in a private thread" in text_of(fight.boards()[0])
    assert await fight.suggestions(fight.bo, "assist", "check") == {}
    assert "No other player's check" in await fight.read(fight.bo, "assist", card="2C")


async def test_someone_outside_is_called_at_the_home_without_the_narration(fight, vault):
    await fight.play(fight.ann, "feat", vault, suit="clubs", target="Kiln", text="From behind.")
    call = fight.public()[-1]
    assert (text_of(call).splitlines()[0], labels_of(call)) == (
        f"<@{fight.bo.id}> Kiln: defence, in a private scene",
        ["Answer…"],
    )
    assert fight.pings(fight.bo, vault) == []
    await fight.tap(fight.bo, "Answer…")
    assert "Kiln's Physical" in await fight.play(fight.bo, "defend", using="Physical")
    assert "Kiln's Physical" in "".join(map(text_of, fight.posts(vault)))
    assert "From behind" not in fight.everything_sent_to(fight.bo) + await fight.read(fight.bo, "table recap")
    assert "Kiln's Physical" not in fight.everything_sent_to(fight.cy)


async def test_narration_stays_in_a_private_thread_when_its_step_belongs_to_a_public_post(fight, vault):
    await fight.play(fight.bo, "feat", suit="clubs", target="Vesper")
    await fight.play(fight.ann, "defend", vault, using="Physical", text="I let him win.")
    assert "Vesper's Physical" in "".join(map(text_of, fight.posts()))
    assert "let him win" in fight.last(vault)
    assert "let him win" not in fight.everything_sent_to(fight.bo)


async def test_words_for_the_whole_table_are_refused_in_a_private_thread_and_handed_back(fight, vault):
    refusal = await fight.read(
        fight.gm, "mooks add", vault, name="Spies", count=2, text="They were here all along"
    )
    assert ("This thread is private" in refusal, "all along" in refusal) == (True, True)
    await fight.play(fight.gm, "table pause", vault)
    assert "paused" in fight.last()


async def test_an_undo_and_an_amendment_are_told_where_their_move_was(fight, vault):
    await fight.play(fight.ann, "say", vault, text="The key is under the mat.")
    await fight.play(fight.ann, "table amend", text="The key is in the urn.")
    assert "in the urn" in await fight.read(fight.gm, "table recap")
    assert "someone else's" in await fight.read(fight.bo, "undo")
    await fight.play(fight.gm, "undo")
    assert "takes back" in fight.last(vault)
    assert not any(words in fight.everything_sent_to(fight.bo) for words in ("urn.", "takes back", "amends"))


async def test_a_private_capes_scene_is_for_its_players_alone(server):
    await server.begin("capes")
    await server.play(server.gm, "scene start", setting="The sewer", thread="private", players="Ann")
    sewer = server.thread_named("The sewer")
    for who in (server.gm, server.ann):
        await server.play(who, "scene cast", sewer)
    await server.play(server.gm, "goal create", name="Poison the well")
    await server.wait(seconds=5)
    assert "Poison the well" in "".join(map(text_of, server.posts(sewer)))
    assert "you are not in it" in await server.read(server.bo, "scene cast")
    assert "in a private thread" in await server.read(server.bo, "goal list")
    assert not any(words in server.everything_sent_to(server.bo) for words in ("Poison", "sewer"))


async def test_a_thread_needs_a_text_channel_and_a_permission(fight):
    assert "Only the host" in await fight.read(fight.ann, "scene start", setting="Mine", thread="public")
    await fight.forbid(create_private_threads=True)
    assert "Create Private Threads" in await fight.read(
        fight.gm, "scene start", setting="Den", thread="private"
    )
    assert fight.channel.threads == []
    inner = await fight.thread("inner")
    await fight.play(fight.ann, "table open", inner, game="plain")
    assert "can have no threads" in await fight.read(
        fight.ann, "scene start", inner, setting="Den", thread="public"
    )


@pytest.mark.parametrize("is_home", [False, True])
async def test_a_private_thread_without_the_bot_says_how_to_add_it_and_loses_nothing(fight, is_home):
    den, bot = await fight.thread("den", private=True), fight.env.backend.bot_user.id
    await fight.forbid(manage_threads=True)  # With that, simcord would let it post there.
    fight.env.backend.remove_thread_member(den.id, bot)
    await fight.env.settle()
    command, options = ("table open", {"game": "plain"}) if is_home else ("say", {"text": "Psst"})
    assert f"mentions me: <@{bot}>" in said(await fight.slash(fight.gm, command, den, **options))
    fight.stack(top="AS KS QS JS 10S")
    await fight.slash(fight.gm, "table x-card" if is_home else "turn start", den)
    await fight.wait(seconds=5)
    await fight.play(fight.bo, "say", text="Meanwhile.")
    assert "mention me" in fight.dms(fight.gm)[-1]
    waiting = len(fight.public(den))
    fight.env.backend.add_thread_member(den.id, bot)
    await fight.gm.send(den, f"<@{bot}>")
    assert len(fight.public(den)) > waiting + 1


@pytest.mark.parametrize("private", [False, True])
async def test_what_waited_in_a_deleted_thread_is_asked_again_for_the_same_readers(fight, private):
    den = await fight.thread("den", private=private)
    await fight.play(fight.ann, "feat", den, suit="clubs", target="Baron")
    fight.env.backend.delete_channel(den.id)
    await fight.env.settle()
    call = "Vesper attacks Baron Verdigris: defend"
    assert (call in fight.asking(), call in "".join(fight.dms(fight.gm))) == (not private, private)
    await fight.play(fight.gm, "defend", using="Physical")
    assert ("Verdigris' Physical" in fight.everything_sent_to(fight.bo)) == (not private)


async def test_a_private_scene_that_starts_the_session_is_still_answered_privately(server):
    await server.play(server.gm, "table open", game="capes")
    assert "Session 1" in await server.play_secretly(
        server.gm, "scene start", setting="Lair", thread="private"
    )


async def test_no_public_thread_or_entrance_is_made_from_a_private_thread(fight, vault):
    assert "is private" in await fight.read(fight.gm, "scene start", vault, setting="Plot", thread="public")
    assert "on the board" in await fight.read(
        fight.gm, "character enter", vault, character="Baron", name="Pip"
    )
