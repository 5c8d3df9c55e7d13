"""The practice Scene, played through the real bot by someone who does only what its hints say."""

import pytest

from engine.games.capes.model import script
from engine.games.capes.model.goals import Side
from tests.support.server import text_of


async def _after_the_stand_in(server):
    before = None
    while before != server.moves():
        before = server.moves()
        await server.wait(seconds=3)


async def _raise_against(server, *dice):
    server.load_dice(*dice)
    await server.tap(server.ann, "Take my turn")
    await server.choose(server.ann, "Roll a die", "Roll Against")
    await server.choose(server.ann, "Raise it with", "Steel Wool")
    await _after_the_stand_in(server)


@pytest.mark.slow
async def test_the_bridge_is_saved_by_taps_alone(server):
    ann = server.ann
    await server.slash(ann, "table practice", game="capes")
    await server.tap(ann, "Purl")
    await _after_the_stand_in(server)
    await server.tap(ann, "Choose a character…")
    await server.tap(ann, "Play Purl")
    await _after_the_stand_in(server)
    await _raise_against(server, 5)
    await server.tap(ann, "No reaction")
    await _after_the_stand_in(server)
    await server.tap(ann, "Claim…")
    await server.choose(ann, "Claim a side", "Against")
    await _after_the_stand_in(server)
    await _raise_against(server, 6, 2, 3)
    await server.tap(ann, "No reaction")
    await _after_the_stand_in(server)
    assert "tell how “Repossess the bridge” ends" in server.asking()
    await server.tap(ann, "Tell it for me")
    await _after_the_stand_in(server)
    *_, ending, closing = map(text_of, server.posts())
    assert script.ending(script.BRIDGE, Side.AGAINST) in ending
    assert "The practice is over" in closing


@pytest.mark.slow
async def test_the_stand_in_tells_the_ending_if_it_wins(server):
    await server.slash(server.ann, "table practice", game="capes")
    for label in ("Purl", "Choose a character…", "Play Purl", "Pass", "No Claim"):
        await server.tap(server.ann, label)
        await _after_the_stand_in(server)
    server.load_dice(6)
    await server.tap(server.ann, "Pass")
    await _after_the_stand_in(server)
    *_, ending, closing = map(text_of, server.posts())
    assert script.ending(script.BRIDGE, Side.FOR) in ending
    assert "The practice is over" in closing
