"""A plain table, through the real bot."""

from tests.scenes.plain import LAST, ROUND
from tests.scenes.reading import play_scene
from tests.support.server import cards_in, said, text_of


async def test_three_people_play_a_plain_table_across_a_restart(server):
    gm, ann, bo = server.gm, server.ann, server.bo
    await server.play(gm, "table open", game="plain", gm=False, pace="live")
    await server.play(gm, "table settings", name="decks", value="2")
    for who, name in ((gm, "Marshal"), (ann, "Doc"), (bo, "Kid")):
        await server.slash(who, "table join")
        await server.play(who, "character pregen", name=name)
    await server.play(gm, "deal")
    assert [len(server.hand(who)) for who in (gm, ann, bo)] == [5, 5, 5]
    server.stack({ann: "QH 2C 3C", bo: "9S"}, "5D KD KS 7H 8H")
    assert "Kid K♠, Doc K♦, Marshal 5♦" in await server.play(gm, "turn start")
    await server.play(gm, "token give", player=ann, name="Bennies", count=3)
    assert (await server.slash(ann, "deck give", card="QH", player=bo)).response.ephemeral
    assert "Ann gives a card face down to Bo" in server.last()
    await server.restart()
    assert cards_in(server.dms(bo)[-1]) == ["QH", "9S"]
    assert "Q♥" not in server.everything_sent_to(gm, dms=False)
    assert "7♥ 8♥" in said(await server.slash(bo, "deck peek", count=2))
    assert "7♥" not in server.everything_sent_to(ann, dms=False)
    assert "draws **7♥**" in await server.play(bo, "deck draw", face_up=True)
    await server.slash(ann, "deck play", card="2C", face_down=True)
    assert "1 face down" in await server.read(gm, "deck show")
    await server.play(ann, "deck show", card="2C")
    await server.play(bo, "deck discard", card="7H, 9S")
    await server.play(bo, "deck shuffle")
    assert "you have 3" in await server.read(ann, "token pay", name="Bennies", count=4)
    await server.play(ann, "token pay", name="Benny")
    await server.play(bo, "token take", name="Wounds", count=2)
    assert "Ann: 2 Bennies\nBo: 2 Wounds" in await server.read(gm, "token bank")
    for who in (bo, ann, gm):
        await server.tap(who, "End turn")
    assert "**Round 2**" in server.last()


async def test_a_round_has_a_post_for_each_turn_and_few_buttons_stay(server):
    stages = {stage.name: stage for stage in await play_scene(server, "plain")}
    assert stages[ROUND].posts == 5  # With the headings of this round and the next.
    assert stages[LAST].buttons <= 10
    assert len(text_of(server.boards()[-1]).splitlines()) <= 16
