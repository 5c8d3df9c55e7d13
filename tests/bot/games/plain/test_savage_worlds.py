"""A Savage Worlds fight, by taps alone."""

import pytest

from tests.support.server import text_of
from tests.support.taps import Tapper


@pytest.mark.slow
async def test_a_fight_by_taps(server):
    await server.play(server.gm, "table open", game="plain")
    used = server.note_commands()
    gm, ann, bo = (Tapper(server, who) for who in (server.gm, server.ann, server.bo))

    async def do(tapper, move, *choices):
        await tapper.open(move)
        for heading, label in choices:
            await tapper.choose(heading, label)
        return await tapper.press(move, f"{move}…")

    await ann.tap("Join", "The Gambler")
    await bo.tap("Join")  # He plays as himself.
    await gm.tap("Set the table…")
    await gm.choose("For", "Savage Worlds")
    await gm.press("Set the table")
    await gm.tap("Start session")
    await gm.write(await do(gm, "Award tokens", ("How many", "3")), "Bennies")
    await do(gm, "Add an NPC")
    await do(ann, "Cards for initiative", ("Dealt", "Best of 2"))
    server.stack(top="4D KS 9H 6C RJ")
    await do(gm, "Start rounds")
    assert "**Round 1** · The Gambler K♠ (not 4♦), The Stranger 9♥, Bo 6♣" in server.last()

    await do(bo, "Pay tokens")
    await do(bo, "Draw again for initiative")
    await ann.tap("Hold")
    assert "Your turn" in server.pings(server.bo)[-1]
    await do(bo, "Trait roll")
    assert "wild d6" in server.last()
    await do(bo, "Roll dice", ("How many", "2"))
    await do(gm, "Condition", ("Whose", "The Stranger"))
    await do(gm, "A character's tokens", ("Whose", "The Stranger"), ("Change", "+2"))
    await server.wait(seconds=5)
    assert "The Stranger: Shaken, 2 Wounds" in text_of(server.boards()[0])

    await ann.tap("Act now")
    for tapper in (ann, bo, gm):
        await tapper.tap("My moves")
        await tapper.press("End turn")
    assert "A Joker was out, so the deck is shuffled._\n**Round 2**" in server.last()
    await do(gm, "Stop rounds")
    assert ([one.name for one in server.state().characters.values()], used) == (
        ["The Gambler", "The Stranger"],
        set(),
    )
