"""C22 through the real bot: checks, an encounter on the grid, and levels."""

import pytest

from tests.support.games.c22 import top
from tests.support.server import game_of, labels_of, menus_of, said


async def sit_down(server):
    assert "Gwen as host and Dealer" in await server.play(server.gm, "table open", game="c22")
    for who, name in (
        (server.ann, "Tamsin Reed"),
        (server.bo, "Ilse Marrowfat"),
        (server.cy, "Brask Underhill"),
    ):
        await server.tap(who, "Join")
        await server.tap(who, name)
    await server.play(server.gm, "character pregen", name="Tollman")
    await server.tap(server.gm, "Start session")


async def begin_encounter(server, **tops):
    gm, ann, bo, cy = server.everyone
    await server.play(gm, "table settings", name="grid", value="on")
    for who, at in ((ann, "A1"), (bo, "A3"), (cy, "A5"), (gm, "F3")):
        await server.play(who, "c22 place", on=at)
    top(server, **tops)
    await server.play(gm, "turn start")


async def checks_and_decks(server):
    gm, ann, bo, _ = server.everyone
    assert "Success: **27.3%** (3/11)" in await server.read(ann, "c22 deck", skill="Sprint")
    top(server, Tamsin="8C")
    assert "**Success**\n_8♣ + same colour 1 + Sprint 1 = **10**, against 9_" in await server.play(
        ann, "c22 check", skill="Sprint", difficulty=9
    )
    assert "Discards: 8♣" in await server.read(bo, "c22 deck", character="Tamsin")
    await server.play(gm, "ask", player=bo, check="Mysticism")
    assert "+ Omens 2" in said(await server.tap(bo, "Omens"))


async def a_round_on_the_grid_with_a_restart(server):
    gm, ann, bo, cy = server.everyone
    await begin_encounter(server, Tamsin="8S 6S 5H", Ilse="8C 5D 6H", Brask="8D 5C 4C", Tollman="8H 6C 2C")
    picture = server.last_post().attachments[0]
    assert picture.description.startswith("A hex map from A1 to J8. 1, Tamsin Reed, at A1")
    assert "Moves from A1 to **E3**, next to The Tollman." in await server.play(ann, "c22 move", to="E3")
    assert "**Hits The Tollman for 9**" in await server.play(ann, "c22 attack", target="Tollman")
    assert "basic form" in await server.play(ann, "c22 attack", target="Tollman", maneuver="Disarm")
    assert "level 4 spell** of Lamplight and Mending" in await server.play(bo, "c22 cast", target="Tollman")
    await server.play(gm, "c22 health", change=-4, character="Tollman")
    await server.play(cy, "c22 play", use="utility", skill="Haul", card="4C")
    assert "**1** Tamsin Reed, E3 · 1 from The Tollman" in await server.read(cy, "c22 map")
    for who in (ann, bo, cy):
        await server.play(who, "turn end")
    await server.restart()
    assert "(Health 9/20)" in await server.play(gm, "c22 attack", target="Tamsin")
    assert "**Round 2**" in await server.play(gm, "turn end")


async def an_attack_from_the_turn_panel(server):
    gm, ann, bo, cy = server.everyone
    await begin_encounter(server, Tamsin="8S 4S 2H 5S 2D", Ilse="8C", Brask="8D", Tollman="8H")
    panel = (await server.tap(ann, "Take my turn")).response
    assert labels_of(panel)[:3] == ["4♠ Weapon", "4♠ Maneuver", "4♠ Utility"]
    assert "4♠ + same colour 1 + Sabre 2 + skill tree 1 = 8" in said(await server.tap(ann, "4♠ Weapon"))
    await server.tap(ann, "Attack")
    assert "**Hits The Tollman for 7**" in server.last()
    for _ in range(3):
        for who in (ann, bo, cy, gm):
            await server.play(who, "turn end")
    assert "**Round 4**" in server.last()
    await server.play(gm, "turn stop")


async def upgrading_a_card(server):
    gm, ann = server.gm, server.ann
    await server.play(gm, "c22 award")
    await server.tap(ann, "Level up")
    await server.tap(ann, "Upgrade a card…")
    await server.choose(ann, "Card", "2♠")
    assert menus_of(server.channel.history(viewer=ann)[-1])["Into"] == ["3♣", "3♦", "3♥", "3♠"]
    await server.choose(ann, "Card", "2♦")
    assert "Failure: 9.1% → 4.5%" in said(await server.choose(ann, "Into", "3♠"))
    await server.tap(ann, "Upgrade a card")
    assert "swaps 2♦ for **3♠**" in server.last()


async def buying_skills(server):
    gm, ann, bo, cy = server.everyone
    await server.play(gm, "c22 award")
    await server.play(ann, "c22 level", card="2D", into="3S")
    assert "Sprint to rank 2 · 2 points · success 40.9% → 59.1%" in await server.suggestions(
        ann, "c22 level", "skill"
    )
    await server.read(bo, "c22 level")
    await server.tap(bo, "Learn a skill…")
    await server.choose(bo, "General Skill", "Athletics")
    await server.fill(bo, await server.tap(bo, "Learn a skill…"), "Climb")
    assert "Ilse Marrowfat learns **Climb** (Athletics)." in server.last()
    await server.play(cy, "c22 level", skill="Haul")
    assert "Brask Underhill raises **Haul** to rank 2." in server.last()


SCENES = {
    checks_and_decks: "check deck",
    a_round_on_the_grid_with_a_restart: "place move attack cast health play map",
    an_attack_from_the_turn_panel: "place",
    upgrading_a_card: "award",
    buying_skills: "level",
}
"""Each scene, and the `/c22` commands that it covers."""


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
async def test_scene(server, scene):
    used = server.note_commands()
    await sit_down(server)
    await scene(server)
    assert used >= {f"c22 {name}" for name in SCENES[scene].split()}


async def test_the_scenes_cover_every_command(server):
    covered = {f"c22 {name}" for names in SCENES.values() for name in names.split()}
    assert covered == {name for name in server.commands() if game_of(name) == "c22"}
