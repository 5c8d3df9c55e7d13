"""Each style of Unisystem through the real bot, with a Director and five players."""

import pytest

from tests.bot.club import labels_of, said
from tests.engine.unisystem.night import sheet


async def sit_down(club, style):
    players = [club.ann, club.bo, club.cy, club.member("Dee"), club.member("Eli")]
    await club.play(club.gm, "table open", game="unisystem")
    await club.play(club.gm, "table settings", name="style", value=style)
    for who in players:
        await club.play(who, "table join")
    for who in players[:4]:
        await club.play(who, "character pregen")
    await club.fill(
        players[4], await club.slash(players[4], "character create"), sheet("Ada", 0, Dexterity=2)
    )
    await club.play(club.gm, "character pregen", npc=True)
    await club.play(club.gm, "session start")
    return players


async def test_standard_play_with_a_restart_while_a_joker_is_settled(club):
    ann, bo, cy, dee, eli = await sit_down(club, "standard")
    assert [len(club.hand(who)) for who in club.everyone] == [0, 6, 4, 5]
    await club.play(club.gm, "table settings", name="pass_jokers", value="on")
    club.stack({ann: "9H 3C", bo: "8S KD 2C"}, "QC JD BJ 4S")
    post = await club.play(cy, "unisystem test", attribute="perception", skill="Omens")
    assert "Q♣ (then J♦) 10 + Perception 5 + Omens 5 = **20** · **Success**, level 5" in post

    await club.play(ann, "unisystem test", attribute="dexterity", skill="Driving")
    await club.restart()
    assert "Black Joker, then 4♠ · **Critical botch**" in said(await club.tap(ann, "Take it"))
    await club.restart()
    assert "is black" in await club.read(ann, "unisystem botch", card="3C")
    assert "plain **Failure**" in await club.play(ann, "unisystem botch", card="9H")

    result = await club.slash(
        bo, "unisystem test", attribute="strength", skill="Brawling", card="8S", against="Osric"
    )
    assert result.response.ephemeral
    assert "8♠" not in club.everything_sent_to(dee, dms=False)
    await club.tap(dee, "Resist…")
    await club.choose(dee, "Attribute", "Dexterity")
    assert "Dexterity 5 + Dodge 5 = 10, plus the cards" in said(await club.choose(dee, "Skill", "Dodge"))
    club.stack(top="2D")
    await club.tap(dee, "Resist")
    assert "**Hollis Crane** **wins**" in club.last()
    assert "now **24/34**" in await club.play(bo, "unisystem damage", target="Osric", weapon="Fist")

    assert "risk:True" in await club.read(bo, "unisystem test", attribute="strength", card="KD", second="2C")
    club.stack(top="3S")
    assert "loses 14 Essence, now **9/23**" in await club.play(
        bo, "unisystem test", attribute="strength", card="KD", second="2C", risk=True
    )
    assert "1 card to Bo" in await club.play(club.gm, "deal", player=bo, count=1)
    await club.play(eli, "unisystem test", attribute="dexterity", drama="ten")
    assert "now **2**" in await club.play(club.gm, "unisystem pool", pool="drama", change=2, character="Ada")


async def test_heroic_play(club):
    players = await sit_down(club, "heroic")
    assert [len(club.hand(who)) for who in players] == [6] * 5
    club.stack({club.ann: "7D", club.bo: "RJ 5C 6C"}, "BJ")
    assert "from the hand" in await club.read(club.ann, "unisystem test", attribute="strength")
    post = await club.play(club.ann, "unisystem test", attribute="strength", card="7D")
    assert "6 cards to Ann" in post
    assert "hangs over" in await club.read(club.cy, "table status")
    assert "Critical success" in await club.play(club.bo, "unisystem test", attribute="strength", card="RJ")
    for who in players[2:]:
        await club.play(club.gm, "ask", player=who, check="Perception + Notice")
        assert "Perception" in said(await club.tap(who, "With my highest card"))
    assert "Ann suffers a **critical botch**" in await club.play(club.gm, "unisystem botch", player=club.ann)


@pytest.mark.parametrize("by_form", [False, True])
async def test_live_action(club, by_form):
    ann, bo, cy, dee, eli = await sit_down(club, "live")
    assert "use /unisystem throw" in await club.read(ann, "unisystem test")
    result = await club.slash(
        dee, "unisystem throw", attribute="dexterity", skill="Sword", throws="rrpps", against="Hollis"
    )
    assert result.response.ephemeral
    assert ("paper" in club.everything_sent_to(bo, dms=False), labels_of(club.public()[-1])[:2]) == (
        False,
        ["Throw…", "Leave it to the bot"],
    )
    await club.restart()
    if by_form:
        await club.tap(bo, "Throw…")
        await club.fill(bo, await club.tap(bo, "Throw back…"), "s s r s r")
    else:
        await club.slash(bo, "unisystem throw", throws="s s r s r")
    assert "3 wins · **Success**, degree 3" in club.last()
    assert "3 × (attack 3 − defence 0) = **9**" in await club.play(dee, "unisystem damage", target="Hollis")
    await club.play(cy, "unisystem throw", attribute="strength")
    assert "untrained" in said(await club.tap(club.gm, "Deny: it needs training"))
    await club.slash(club.gm, "me orders", order="throw", value="bot")
    for who in (ann, eli):
        assert " win" in await club.play(who, "unisystem throw", attribute="dexterity")
