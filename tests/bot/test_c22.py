"""C22 through the real bot: checks, three rounds on the grid, and a level."""

from tests.bot.club import game_of, labels_of, menus_of, said
from tests.engine.c22.deal import stack


def top(club, **tops):
    club.alter(lambda table: [stack(table, name, cards) for name, cards in tops.items()])


async def sit_down(club):
    assert "Gwen as host and Dealer" in await club.play(club.gm, "table open", game="c22")
    for who, name in ((club.ann, "Tamsin Reed"), (club.bo, "Ilse Marrowfat"), (club.cy, "Brask Underhill")):
        await club.tap(who, "Join")
        await club.tap(who, name)
    await club.play(club.gm, "character pregen", name="Tollman")
    await club.tap(club.gm, "Start session")


async def test_checks_three_rounds_on_the_grid_with_a_restart_and_a_level(club):
    gm, ann, bo, cy = club.everyone
    used = club.note_commands()
    await sit_down(club)
    assert "Success: **27.3%** (3/11)" in await club.read(ann, "c22 deck", skill="Sprint")
    top(club, Tamsin="8C")
    assert "= **10** against 9 · **Success**" in await club.play(
        ann, "c22 check", skill="Sprint", difficulty=9
    )
    assert "Discards: 8♣" in await club.read(bo, "c22 deck", character="Tamsin")
    await club.play(gm, "ask", player=bo, check="Mysticism")
    assert "+ Omens 2" in said(await club.tap(bo, "Omens"))

    await club.play(gm, "table settings", name="grid", value="on")
    for who, at in ((ann, "A1"), (bo, "A3"), (cy, "A5"), (gm, "F3")):
        await club.play(who, "c22 place", on=at)
    top(club, Tamsin="8S 6S 5H 4S 2H 5S 2D", Ilse="8C 5D 6H", Brask="8D 5C 4C", Tollman="8H 6C 2C")
    await club.play(gm, "turn start")
    assert (
        club.public()[-1]
        .attachments[0]
        .description.startswith("A hex map from A1 to J8. 1, Tamsin Reed, at A1")
    )

    assert "moves 4, from A1 to **E3**" in await club.play(ann, "c22 move", to="E3")
    assert "takes 9 damage" in await club.play(ann, "c22 attack", target="Tollman")
    assert "**basic** form" in await club.play(ann, "c22 attack", target="Tollman", maneuver="Disarm")
    assert "**level 4** · **Lamplight** and **Mending**" in await club.play(bo, "c22 cast", target="Tollman")
    await club.play(gm, "c22 health", change=-4, character="Tollman")
    await club.play(cy, "c22 play", use="utility", skill="Haul", card="4C")
    assert "**1** **Tamsin Reed** on **E3** · 1 from The Tollman" in await club.read(cy, "c22 map")
    for who in (ann, bo, cy):
        await club.play(who, "turn end")
    await club.restart()
    assert "now **12/20**" in await club.play(gm, "c22 attack", target="Tamsin")
    assert "**Round 2**" in await club.play(gm, "turn end")

    panel = (await club.tap(ann, "Take my turn")).response
    assert labels_of(panel)[:3] == ["4♠ Weapon", "4♠ Maneuver", "4♠ Utility"]
    assert "4♠ 4 + same colour (♠) 1 + Sabre 2 + Finesse Weapon tree 1 = 8" in said(
        await club.tap(ann, "4♠ Weapon")
    )
    await club.tap(ann, "Attack")
    assert "**The Tollman** takes 7 damage" in club.last()
    for _ in range(2):
        for who in (ann, bo, cy, gm):
            await club.play(who, "turn end")
    assert "**Round 4**" in club.last()
    await club.play(gm, "turn stop")

    await club.play(gm, "c22 award")
    await club.tap(ann, "Level up")
    await club.tap(ann, "Upgrade a card…")
    await club.choose(ann, "Card", "2♠")
    assert menus_of(club.channel.history(viewer=ann)[-1])["Into"] == ["3♣", "3♦", "3♥", "3♠"]
    await club.choose(ann, "Card", "2♦")
    assert "Failure: 9.1% → 4.5%" in said(await club.choose(ann, "Into", "3♠"))
    await club.tap(ann, "Upgrade a card")
    assert "swaps 2♦ for **3♠**" in club.last()
    assert "Sprint to rank 2 · 2 points · success 40.9% → 59.1%" in await club.suggestions(
        ann, "c22 level", "skill"
    )
    await club.read(bo, "c22 level")
    await club.tap(bo, "Learn a skill…")
    await club.choose(bo, "General Skill", "Athletics")
    await club.fill(bo, await club.tap(bo, "Learn a skill…"), "Climb")
    assert "**Climb** at rank 1" in club.last()
    await club.play(cy, "c22 level", skill="Haul")
    assert used >= {name for name in club.commands() if game_of(name) == "c22"}
