"""Which posts a Scene of Capes leaves in the channel, and which buttons they have."""

import pytest

from engine.games.capes.model.goals import Side
from engine.games.capes.model.state import Gift, Resolution
from tests.scenes.reading import OPENED, SEATED, play_scene
from tests.support.server import labels_of, menus_of, said, text_of


def buttons(server):
    return [label for message in server.public() for label in labels_of(message)]


async def roll(server, value=3):
    """Brine raises the side for Heist, with no narration."""
    server.load_dice(value)
    await server.play(server.ann, "goal roll", goal="Heist", ability="Nova", die="for")


async def test_a_scene_has_a_post_for_each_page_action_narrated_reaction_and_resolved_goal(server):
    stages = await play_scene(server, "capes")
    pages, actions, narrated_reactions, resolved = 2, 5, 1, 1
    posts = sum(stage.posts for stage in stages if stage.name not in {OPENED, SEATED})
    assert posts == pages + actions + narrated_reactions + resolved
    assert max(stage.buttons for stage in stages) <= 10
    pings = {ping for stage in stages for ping in stage.pings}
    assert {"@Bo Mabel's Action", "@Gwen react to Against 4 on “Steal the engine”?"} <= pings


async def test_the_board_of_a_usual_table_fits_a_phone(scene):
    def fill(table):
        table.tokens, table.inspirations = {1: 2, 2: 1}, {2: [4, 2]}
        heist = table.goal("Heist")
        heist.claims = {Side.FOR: 1, Side.AGAINST: 2}
        for number in (101, 102):
            table.scene.goals[number] = heist.model_copy(update={"id": number, "name": f"Goal {number}"})

    scene.alter(fill)
    await roll(scene)
    await scene.wait(seconds=10)
    lines = text_of(scene.boards()[-1]).splitlines()
    assert len(lines) <= 22
    assert {"__Heist__ · **For 3** · Against 1", "**Brine** · Ann · Debt 1"} <= set(lines)


async def test_a_panel_stays_open_through_a_stake_a_split_and_an_inspiration(scene):
    def enrich(table):
        table.character("Brine").debt, table.inspirations = 2, {2: [5]}
        table.goal("Heist").dice[Side.FOR] = [4]

    scene.alter(enrich)
    posts, panel = len(scene.posts()), (await scene.tap(scene.ann, "Take my turn")).response
    for heading, choice, headings in (
        ("Stake Debt", "Stake 2 for", ["Split a die…", "Use an Inspiration…", "Roll a die…"]),
        ("Split a die", "Split For 4", ["Use an Inspiration…", "Roll a die…"]),
        ("Use an Inspiration", "Lift For 2 to 5", ["Roll a die…"]),
    ):
        await scene.choose(scene.ann, heading, choice)
        redrawn = next(one for one in scene.newest_first(scene.ann) if one.id == panel.id)
        assert list(menus_of(redrawn)) == headings
    assert len(scene.posts()) == posts + 1
    assert "__Heist__ · **For 5+2** · Against 1" in scene.last()


async def test_an_inspiration_that_ends_the_action_closes_the_panel(scene):
    scene.alter(lambda table: table.inspirations.update({2: [5]}))
    await roll(scene, 1)
    await scene.tap(scene.ann, "Use an Inspiration…")
    receipt = await scene.choose(scene.ann, "Use an Inspiration", "Lift For 1 to 5")
    assert menus_of(receipt.response) == {}
    assert "Cinder's Action" in scene.asking()


async def test_a_roll_can_be_narrated_afterwards_and_stays_one_post(scene):
    await roll(scene)
    posts = len(scene.posts())
    assert "Ann narrates it" in said(await scene.tap(scene.bo, "Narrate"))
    await scene.fill(scene.ann, await scene.tap(scene.ann, "Narrate"), "The lock melts.")
    assert "Narrate" not in buttons(scene)
    scene.load_dice(5)
    await scene.tap(scene.ann, "React…")
    await scene.choose(scene.ann, "Raise it with", "Bold")
    assert len(scene.posts()) == posts
    assert scene.last().startswith("Brine\nThe lock melts.\n__Heist__ · **For 5** · Against 1\nBrine uses")
    assert "Brine reacts with Bold 4: For 3 rises to **5**." in scene.last()


async def test_later_steps_follow_a_post_that_its_narration_has_moved(scene):
    scene.alter(lambda table: table.inspirations.update({2: [5]}))
    await roll(scene, 1)
    posts = len(scene.posts())
    await scene.fill(scene.ann, await scene.tap(scene.ann, "Narrate"), "Nothing.")
    await scene.play(scene.ann, "goal inspire", die="for")
    assert len(scene.posts()) == posts
    assert "Nothing.\n__Heist__ · **For 5**" in scene.last()


async def test_undoing_late_narration_leaves_the_roll(scene):
    await roll(scene)
    await scene.fill(scene.ann, await scene.tap(scene.ann, "Narrate"), "The lock melts.")
    assert "Ann takes back Brine's narration." in await scene.play(scene.ann, "undo")
    (post,) = (one for one in scene.posts() if "Brine uses Nova 5" in text_of(one))
    assert "The lock melts." not in text_of(post)
    assert "Narrate" in labels_of(post)


async def test_a_roll_stored_without_its_move_still_takes_reactions(scene):
    await roll(scene)
    scene.alter(lambda table: setattr(table.goal("Heist"), "rolled_at", 0))
    scene.load_dice(5)
    await scene.play(scene.ann, "goal react", ability="Bold")
    assert "\nBrine\n__Heist__ · **For 5** · Against 1\nBrine reacts with Bold 4" in scene.last()


async def test_a_missed_action_is_told_on_its_page(scene):
    posts = len(scene.posts())
    await scene.wait(hours=49)
    assert len(scene.posts()) == posts
    (page,) = (text_of(one) for one in scene.posts() if "**Scene 1**" in text_of(one))
    assert "Time ran out: Brine passes." in page


async def test_the_fallback_button_goes_once_the_claim_is_safe(scene):
    for who in (scene.ann, scene.bo, scene.cy):
        await scene.tap(who, "Pass")
    await scene.play(scene.bo, "goal claim", goal="Heist", side="for")
    assert "Add a fallback" in buttons(scene)
    await scene.tap(scene.ann, "No Claim")
    assert "Add a fallback" not in buttons(scene)


@pytest.mark.parametrize(
    ("gifts", "labels"),
    [
        ([{"tokens": 2}, {"inspiration": 3}], ["2 Tokens: Share evenly", "Inspiration 3: To Bo"]),
        ([{"inspiration": 3}] * 2, ["Inspiration 3, gift 1: To Bo", "Inspiration 3, gift 2: To Bo"]),
    ],
)
async def test_each_gift_has_buttons_of_its_own(scene, gifts, labels):
    def owe(table):
        table.resolutions[99] = Resolution(
            goal=99,
            name="Flood",
            side=Side.FOR,
            resolver=1,
            winners=[6],
            losers=[5],
            opponents=[],
            paired=True,
        )
        table.gifts = [
            Gift(id=100 + n, goal=99, giver=1, takers=[3, 4], **one) for n, one in enumerate(gifts)
        ]

    scene.alter(owe)
    await scene.play(scene.ann, "say", text="Well?")
    assert labels_of(scene.public()[-1])[::2] == labels


async def test_a_deadlock_is_announced_resolved_and_narrated(scene):
    gwen, ann, *others = scene.everyone
    await scene.play(gwen, "table adjust", what="dice for", value="6")
    await scene.play(gwen, "table adjust", what="dice against", value="6")
    for who in (ann, *others):
        await scene.play(who, "scene pass")
    assert "No move can break the tie on **Heist**" in scene.last()
    await scene.play(ann, "goal claim", goal="Heist", side="for")
    for who in (*others, gwen, ann, *others, gwen):
        await scene.play(who, "scene pass")
    await scene.fill(ann, await scene.tap(ann, "Narrate: Heist"), "The vault jams half open.")
    assert "**Heist ends in a deadlock**, 6 all. Ann tells how." in scene.last()


async def test_a_correction_says_what_else_it_changed(scene):
    scene.alter(lambda table: setattr(table.character("Brine"), "debt", 2))
    await scene.play(scene.ann, "stake add", goal="Heist", side="for", count=2)
    await scene.play(scene.gm, "table adjust", what="stake of Brine", value="1")
    assert "stake of Brine: 2 → 1\nBrine's unstaked Debt goes from 0 to 1." in scene.last()


async def test_an_old_menu_of_fallbacks_makes_no_claim_on_a_later_page(scene):
    gwen, ann, *others = scene.everyone
    for who in (ann, *others):
        await scene.play(who, "scene pass")
    await scene.play(gwen, "goal claim", goal="Heist", side="for")
    await scene.tap(gwen, "Add a fallback")
    for who in (ann, *others, ann, *others, gwen):
        await scene.play(who, "scene pass")
    assert "That Page is over" in said(await scene.choose(gwen, "Claim a side", "Against"))
