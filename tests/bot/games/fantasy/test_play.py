"""Fantasy Core through the real bot: a trap, a fight with the Undead, and a rest."""

import pytest

from tests.scenes.fantasy import LAST, ROUND
from tests.scenes.reading import play_scene
from tests.support.server import game_of, said, text_of


async def sit_down(server):
    """Seat one player of each class. The Thief is new, and spends a first card."""
    gm, fighter, wizard, cleric, thief = *server.everyone, server.member("Dee")
    assert "host and DM" in await server.play(gm, "table open", game="fantasy")
    for who, name in ((fighter, "Corwin Ashby"), (wizard, "Quillon"), (cleric, "Mother Maud")):
        await server.tap(who, "Join")
        await server.tap(who, name)
    await server.play(gm, "session start")
    await server.play(thief, "table join")
    server.stack(top="9S")
    await server.fill(thief, await server.slash(thief, "character create"), "Name: Wick\nClass: Thief")
    assert "Heart **6** and **8** more Fate" in said(await server.tap(thief, "Stats first, then Fate"))
    return gm, fighter, wizard, cleric, thief


async def a_trap_and_a_secret_door(server):
    gm, fighter, wizard, _, thief = await sit_down(server)
    server.stack(top="4H 2S 8D")
    assert "found in time" in await server.play_secretly(gm, "fantasy trap", damage=2)
    assert "Only a Thief" in await server.read(fighter, "fantasy check", task="disarm a trap")
    assert "**Failure.** Wick works on the trap" in said(await server.tap(thief, "Disarm it"))
    await server.restart()
    assert "disarmed" in said(await server.tap(thief, "Draw again (1 Fate)"))
    assert "at once" in await server.play(wizard, "fantasy check", task="secret door")


async def four_classes_fight_the_undead(server):
    gm, fighter, wizard, cleric, thief = await sit_down(server)
    for name in ("Rattler", "Mourner"):
        await server.play(gm, "character pregen", name=name)
    await server.play(gm, "fantasy item", name="Ember", damage=1, character="Corwin")
    await server.play(gm, "turn start")
    server.stack(top="10C 3C 2C JD 4C 5H 6C 5C 7C 9D 3D KH 2D")
    assert "**Crypt Rattler** flees" in await server.play(cleric, "fantasy turn")
    assert "Neither side" in await server.read(cleric, "fantasy fate")
    await server.play(thief, "fantasy stunt", target="Mourner", hinder=True)
    assert "**Grey Mourner strikes back at Wick** for 2" in await server.play(
        thief, "fantasy fate", action="keep"
    )
    assert "**Quillon fells Grey Mourner**" in await server.play(
        wizard, "fantasy cast", grade="lethal", target="Mourner", mode="sniping", heart=3
    )
    await server.play(gm, "fantasy veto")
    server.stack(top="KH 2D 4D")
    post = await server.play(fighter, "fantasy fight", target="Mourner, Rattler")
    assert "+1 Fate** for Corwin Ashby, Quillon, Mother Maud and Wick" in post
    await server.play(gm, "turn stop")


async def harm_an_award_and_a_rest(server):
    gm, _, _, cleric, thief = await sit_down(server)
    assert "(Heart 4/6)" in await server.play(gm, "fantasy damage", target="Wick", amount=2, kind="elemental")
    assert "**+1 Fate**" in await server.play(gm, "fantasy fate", action="award")
    await server.play(cleric, "fantasy rest")
    await server.tap(gm, "Allow the rest")
    assert "Wick regains 2 Heart" in text_of(server.last_post())
    assert "Heart 6 · Fate" in await server.read(thief, "table status")


SCENES = {
    a_trap_and_a_secret_door: "trap check",
    four_classes_fight_the_undead: "item turn fate stunt cast veto fight",
    harm_an_award_and_a_rest: "damage rest",
}
"""Each scene, and the `/fantasy` commands that it covers."""


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
async def test_scene(server, scene):
    used = server.note_commands()
    await scene(server)
    assert used >= {f"fantasy {name}" for name in SCENES[scene].split()}


async def test_the_scenes_cover_every_command(server):
    covered = {f"fantasy {name}" for names in SCENES.values() for name in names.split()}
    assert covered == {name for name in server.commands() if game_of(name) == "fantasy"}


@pytest.mark.parametrize("first", [None, "turn start", "me away"])
async def test_an_item_given_to_an_npc_is_told_to_the_dm_alone(server, first):
    await server.play(server.gm, "table open", game="fantasy")
    await server.play(server.gm, "character pregen", name="Rattler")
    await server.play(server.ann, "table join")
    await server.play(server.ann, "character pregen", name="Corwin")
    await server.play(server.gm, "session start")
    if first:
        await server.play(server.gm, first)
    result = await server.slash(server.gm, "fantasy item", name="Gravelight", character="Rattler")
    assert (result.response.ephemeral, "now has Gravelight" in said(result)) == (True, True)
    assert "Gravelight" not in server.everything_sent_to(server.ann)


async def test_a_round_has_a_post_for_each_turn_and_few_buttons_stay(server):
    stages = {stage.name: stage for stage in await play_scene(server, "fantasy")}
    assert stages[ROUND].posts == 6  # With the headings of this round and the next.
    assert stages[LAST].buttons <= 10
    assert len(text_of(server.boards()[-1]).splitlines()) <= 16
