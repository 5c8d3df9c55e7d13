"""How red23 reads in the channel."""

from engine.games.red23.model.characters import Chips
from tests.scenes import red23
from tests.scenes.reading import play_scene
from tests.support.server import labels_of, said, text_of


async def test_a_round_is_a_post_for_each_turn_and_leaves_few_buttons(server):
    stages = {stage.name: stage for stage in await play_scene(server, "red23")}
    assert (stages["starting"].posts, stages[red23.ROUND].posts) == (1, 6)
    assert stages[red23.TWO_ROUNDS].buttons == 10
    assert "@Ann Vesper's turn" in stages[red23.ROUND].pings


async def test_a_feats_post_asks_for_the_defence_and_then_has_its_total_revised(turn):
    await turn.play(turn.ann, "feat", suit="clubs", card="8C", tool="Grapple", target="Baron")
    post, count = turn.last_post(), len(turn.posts())
    assert post.content == f"<@{turn.gm.id}> Vesper attacks Baron Verdigris: defend"
    assert "Physical 5 + 8♣ + Grapple Line 4 = **17** so far" in text_of(post)
    assert labels_of(post) == ["Defend", "Other defences…", "Assist"]

    await turn.tap(turn.gm, "Defend")
    await turn.tap(turn.ann, "1 Red")
    post = turn.last_post()
    assert text_of(post).splitlines()[:-1] == [
        "Vesper",
        "Physical 5 + 8♣ + Grapple Line 4 − Baron Verdigris' Physical 6 = **11, Success**",
        "Vesper takes 1 Red.",
    ]
    assert (labels_of(post), len(turn.posts())) == (["Assist", "The GM narrates…"], count)

    await turn.play(turn.bo, "assist", card="2C")
    assert "Vesper narrates…" in labels_of(turn.last_post())
    assert "The GM narrates…" not in labels_of(turn.last_post())
    await turn.fill(turn.ann, await turn.tap(turn.ann, "Vesper narrates…"), "The hook bites.")
    assert "The hook bites." in turn.last()


async def test_reds_that_join_a_waiting_hit_land_in_the_later_post(fight):
    await fight.play(fight.ann, "chip attack", target="Baron", count=2)
    await fight.play(fight.bo, "chip attack", target="Baron", count=2)
    await fight.tap(fight.gm, "Block 3")
    assert "Baron Verdigris blocks 3, and 1 gets through." in fight.last()
    await fight.tap(fight.gm, "Take the hit")
    assert fight.last().splitlines()[:-1] == [
        "Kiln",
        "Kiln spends 2 Reds on Baron Verdigris.",
        "Baron Verdigris blocks 3, and takes 1 damage on Physical.",
    ]


async def test_going_down_leads_its_line_and_the_complications_follow_in_the_same_post(fight):
    fight.alter(lambda table: setattr(table.character("Baron"), "chips", Chips(red=13)))
    await fight.play(fight.gm, "chip attack", target="Vesper", count=13, character="Baron")
    await fight.tap(fight.ann, "Take the hit")
    await fight.tap(fight.ann, "Nemesis 5")
    assert fight.posts()[-1].embeds[-1].description.splitlines()[:3] == [
        "Baron Verdigris spends 13 Reds on Vesper.",
        "**Vesper goes down**, after taking 5 damage on Physical, 4 on Mental, 2 on Social and 2 on Spades.",
        "Vesper is left with **Nemesis 5**.",
    ]


async def test_xp_colours_share_three_buttons_on_the_opening_post_and_make_no_post(fight):
    count = len(fight.posts())
    for who in (fight.bo, fight.ann, fight.cy):
        assert labels_of(fight.last_post()) == ["Red", "White", "Blue", "My moves"]
        assert "Your XP colour is **Blue**" in said(await fight.tap(who, "Blue"))
    assert (labels_of(fight.last_post()), len(fight.posts())) == (["My moves"], count)


async def test_the_closing_post_has_the_xp_and_a_button_that_spends_it(fight):
    for who, colour in ((fight.ann, "Red"), (fight.bo, "Red"), (fight.cy, "White")):
        await fight.tap(who, colour)
    fight.alter(lambda table: setattr(table, "box_office", Chips(red=5)))
    await fight.end_session()
    count = len(fight.posts())
    await fight.tap(fight.gm, "1 to Ann")
    assert fight.last().splitlines()[1:5] == [
        "The heroes spent 5 Reds. Ann picked Red, Bo picked Red and Cy picked White.",
        "Vesper earns **3 XP**.",
        "Kiln earns **2 XP**.",
        "Sister Moth earns **1 XP**.",
    ]

    await fight.tap(fight.ann, "Spend XP")
    await fight.tap(fight.ann, "Spend XP…")
    await fight.choose(fight.ann, "On", "Social")
    await fight.tap(fight.ann, "Spend XP")
    await fight.tap(fight.bo, "Spend XP")
    await fight.tap(fight.bo, "Buy a Trait or Tool…")
    await fight.fill(fight.bo, await fight.tap(fight.bo, "Buy a Trait or Tool…"), "Oven Gloves")
    assert "Vesper spends 3 XP to raise Social to 3." in fight.last()
    assert "Kiln spends 1 XP to gain the Tool Oven Gloves +1." in fight.last()
    assert len(fight.posts()) == count

    await fight.tap(fight.gm, "Start session")
    assert labels_of(fight.posts()[count - 1]) == ["Read the chapter", "Check the deal"]
