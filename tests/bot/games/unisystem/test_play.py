"""Each style of Unisystem through the real bot, with a Director and five players."""

import re

import pytest

from tests.support.games.unisystem import sheet
from tests.support.server import labels_of, said, text_of

pytestmark = pytest.mark.slow


async def sit_down(server, style):
    players = [server.ann, server.bo, server.cy, server.member("Dee"), server.member("Eli")]
    await server.play(server.gm, "table open", game="unisystem")
    await server.play(server.gm, "table settings", name="style", value=style)
    for who in players:
        await server.play(who, "table join")
    for who in players[:4]:
        await server.play(who, "character pregen")
    await server.fill(
        players[4], await server.slash(players[4], "character create"), sheet("Ada", 0, Dexterity=2)
    )
    await server.play(server.gm, "character pregen", npc=True)
    await server.play(server.gm, "session start")
    return players


async def test_standard_hands_and_a_test_with_a_face_card(server):
    _, bo, cy, _, _ = await sit_down(server, "standard")
    assert [len(server.hand(who)) for who in server.everyone] == [0, 6, 4, 5]
    server.stack(top="QC JD")
    post = await server.play(cy, "unisystem test", attribute="perception", skill="Omens")
    assert "**Success, level 4.** Q♣ (then J♦) 10 + Perception 3 + Omens 3 = **16**" in post
    assert "1 card to Bo" in await server.play(server.gm, "deal", player=bo, count=1)


async def test_a_joker_and_its_botch_are_settled_across_restarts(server):
    ann, *_ = await sit_down(server, "standard")
    await server.play(server.gm, "table settings", name="pass_jokers", value="on")
    server.stack({ann: "9H 3C"}, "BJ 4S")
    await server.play(ann, "unisystem test", attribute="dexterity", skill="Driving")
    await server.restart()
    botch = "**Critical botch.** Dexterity + Driving: Black Joker, then 4♠."
    assert botch in said(await server.tap(ann, "Take it"))
    await server.restart()
    assert "is black" in await server.read(ann, "unisystem botch", card="3C")
    assert "plain **Failure**" in await server.play(ann, "unisystem botch", card="9H")


async def test_a_secret_card_is_resisted_from_the_panel_and_the_winner_deals_damage(server):
    _, bo, _, dee, _ = await sit_down(server, "standard")
    server.stack({bo: "8S KD 2C"})
    result = await server.slash(
        bo, "unisystem test", attribute="strength", skill="Brawling", card="8S", against="Osric"
    )
    assert result.response.ephemeral
    assert "8♠" not in server.everything_sent_to(dee, dms=False)
    await server.tap(dee, "Resist…")
    await server.choose(dee, "Attribute", "Dexterity")
    assert "Dexterity 3 + Dodge 3 = 6, plus the cards" in said(await server.choose(dee, "Skill", "Dodge"))
    server.stack(top="2D")
    await server.tap(dee, "Resist")
    assert "**Hollis Crane beats Osric Penn.**" in server.last()
    assert "**Osric Penn takes 10 damage.** Fist 10 · Life 16/26" in await server.play(
        bo, "unisystem damage", target="Osric", weapon="Fist"
    )


async def test_two_cards_and_a_drama_point_are_paid_for(server):
    _, bo, _, _, eli = await sit_down(server, "standard")
    server.stack({bo: "KD 2C"}, "3S")
    two_cards = {"attribute": "strength", "card": "KD", "second": "2C"}
    assert "risk:True" in await server.read(bo, "unisystem test", **two_cards)
    post = await server.play(bo, "unisystem test", **two_cards, risk=True)
    assert "14 Essence and 14 Endurance, leaving 0/14 and 15/29" in post
    await server.play(eli, "unisystem test", attribute="dexterity", drama="ten")
    post = await server.play(server.gm, "unisystem pool", pool="drama", change=2, character="Ada")
    assert "Ada gains 2 Drama Points, and has **2**." in post


async def test_a_heroic_hand_refills_and_its_black_joker_is_called_in(server):
    players = await sit_down(server, "heroic")
    assert [len(server.hand(who)) for who in players] == [6] * 5
    server.stack({server.ann: "7D"}, "BJ")
    assert "from the hand" in await server.read(server.ann, "unisystem test", attribute="strength")
    post = await server.play(server.ann, "unisystem test", attribute="strength", card="7D")
    assert "The **Black Joker** hangs over Ann" in post
    assert len(server.hand(server.ann)) == 6
    await server.wait(seconds=10)
    assert "The **Black Joker** hangs over Ann" in text_of(server.boards()[0])
    assert "hangs over" in await server.read(server.cy, "table status")
    post = await server.play(server.gm, "unisystem botch", player=server.ann)
    assert "Ann suffers a **critical botch**" in post


async def test_heroic_tests_are_played_from_the_hand_by_command_or_by_one_tap(server):
    _, bo, *others = await sit_down(server, "heroic")
    server.stack({bo: "RJ 5C 6C"})
    assert "Critical success" in await server.play(bo, "unisystem test", attribute="strength", card="RJ")
    for who in others:
        await server.play(server.gm, "ask", player=who, check="Perception + Notice")
        assert "Perception" in said(await server.tap(who, "With my highest card"))


@pytest.mark.parametrize("by_form", [False, True])
async def test_secret_throws_are_answered_after_a_restart(server, by_form):
    ann, bo, _, dee, _ = await sit_down(server, "live")
    assert "use /unisystem throw" in await server.read(ann, "unisystem test")
    result = await server.slash(
        dee, "unisystem throw", attribute="dexterity", skill="Sword", throws="rrpps", against="Hollis"
    )
    assert result.response.ephemeral
    assert ("paper" in server.everything_sent_to(bo, dms=False), labels_of(server.public()[-1])[:2]) == (
        False,
        ["Throw…", "Leave it to the bot"],
    )
    await server.restart()
    if by_form:
        await server.tap(bo, "Throw…")
        await server.fill(bo, await server.tap(bo, "Throw back…"), "s s r s r")
    else:
        await server.slash(bo, "unisystem throw", throws="s s r s r")
    assert "**Success, degree 3.** Dexterity + Sword, against Hollis Crane" in server.last()
    post = await server.play(dee, "unisystem damage", target="Hollis")
    assert "3 × (attack 3 − defence 0)" in post
    assert "**Hollis Crane takes 9 damage.**" in post


async def test_the_director_denies_a_test_or_leaves_throws_to_the_bot(server):
    ann, _, cy, _, eli = await sit_down(server, "live")
    await server.play(cy, "unisystem throw", attribute="strength")
    assert "**Denied.**" in said(await server.tap(server.gm, "Deny: it needs training"))
    assert "Juniper Vale cannot try that untrained." in server.last()
    assert server.pings(cy)[-1].endswith("Juniper Vale's test is denied")
    await server.slash(server.gm, "me orders", order="throw", value="bot")
    for who in (ann, eli):
        post = await server.play(who, "unisystem throw", attribute="dexterity")
        assert re.search(r"\*\*(Success, degree \d|Failure)\.\*\* Dexterity, against the Director", post)
