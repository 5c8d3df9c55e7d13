"""A whole Scene of Capes and the start of the next, played through the real bot as its players would.

The story is a list of steps, each of which needs those before it and is named for the rule that it checks.
"""

import pytest

from engine.games.capes.model.hints import HINTS
from tests.support.games.capes import sheet
from tests.support.server import game_of, labels_of, menus_of, said, text_of

ENGINE, CROWD = "Steal the engine", "Panic the crowd"


@pytest.mark.slow
async def test_three_pages_with_every_command_every_hint_and_a_restart_during_reactions(server):
    used = server.note_commands()
    for step in STORY:
        await step(server)
    assert used >= {name for name in server.commands() if game_of(name) == "capes"}
    posts = "\n".join(map(text_of, server.public()))
    assert {topic: posts.count(hint) for topic, hint in HINTS.items()} == dict.fromkeys(HINTS, 1)
    assert server.sql("SELECT * FROM outbox") == []
    assert server.dms(server.ann) == []


@pytest.mark.slow
async def test_a_scene_survives_a_restart_between_any_two_steps(server):
    server.restart_before_each_step()
    for step in FIRST_TWO_PAGES:
        await step(server)
    assert server.state().scene.page.number == 3


def _asked(server, words):
    """The ids of the people whom a call with these words mentions."""
    (line,) = (line for line in server.asking().splitlines() if words in line)
    return {who.id for who in server.everyone if f"<@{who.id}>" in line}


async def _a_table_opens_with_no_gm(server):
    gwen, ann, bo, cy = server.everyone
    assert "without a GM" in await server.read(gwen, "table open", game="capes", gm=True)
    await server.play(gwen, "table open", game="capes")
    await server.play(gwen, "character import", file=("a.txt", sheet("Vandal", Debt=4).encode()))
    for who in (ann, bo, cy):
        await server.tap(who, "Join")


async def _a_character_is_built_from_modules(server):
    _, ann, _, _ = server.everyone
    await server.slash(ann, "character build")
    await server.choose(ann, "Pick powers", "Landslide")
    await server.tap(ann, "Back")
    await server.choose(ann, "Pick powers", "Weathervane")
    await server.choose(ann, "Pick a persona", "Stray")
    await server.choose(ann, "Cross out three", "Clear the air", "Fight dirty", "Hungry")
    await server.choose(ann, "Powers: which is your 5", "Hailstorm")
    await server.choose(ann, "Attitudes: which is your 4", "Defiant")
    receipt = said(await server.fill(ann, await server.tap(ann, "Name them"), "Squall"))
    assert "Ride the Wind 1, Fog Bank 2, Forked Lightning 3, Gale 4, Hailstorm 5" in receipt


async def _characters_are_typed_or_made_at_random(server):
    _, _, bo, cy = server.everyone
    await server.fill(bo, await server.tap(bo, "Write my own"), sheet("Brine"))
    await server.fill(cy, await server.slash(cy, "character create"), sheet("Cinder"))
    await server.tap(cy, "Random character")
    assert "Notes: " in await server.play(cy, "character pregen", name="Dusk")
    assert len(server.posts()) == 1


async def _a_scene_is_framed_and_cast(server):
    gwen, ann, bo, cy = server.everyone
    await server.fill(gwen, await server.tap(gwen, "Frame a Scene"), "The tram museum", "Glass breaks.")
    assert {user.id for user in server.public()[-1].mentions} == {ann.id, bo.id, cy.id}
    assert labels_of(server.public()[-1]) == ["Choose a character…", "Sit out"]
    await server.play(gwen, "scene cast")
    await server.tap(ann, "Choose a character…")
    await server.tap(ann, "Play Squall")
    await server.tap(bo, "Choose a character…")
    await server.choose(bo, "Play someone", "Brine")
    assert "Actions: Vandal, Squall, Brine, Cinder" in await server.play(cy, "scene cast", character="cin")


async def _actions_go_in_order_and_the_roller_reacts_first(server):
    gwen, ann, bo, cy = server.everyone
    assert "It is Vandal's Action" in await server.read(ann, "goal create", name="Mine first")
    assert "Nobody may narrate" in await server.play(gwen, "goal create", name=ENGINE)
    await server.tap(ann, "Take my turn")
    await server.choose(ann, "Roll a die", "Roll Against 1")
    server.load_dice(3)
    await server.choose(ann, "Raise it with", "Gale 4")
    assert "Squall uses Gale 4, for a Debt: Against 1 rises to **3**." in server.last()
    assert "first chance" in await server.read(gwen, "goal react", ability="Nova")
    await server.tap(ann, "No reaction")
    assert _asked(server, "react to Against 3") == {gwen.id, bo.id, cy.id}


async def _each_player_reacts_once_even_across_a_restart(server):
    gwen, ann, bo, cy = server.everyone
    await server.restart()
    assert "too low" in await server.read(gwen, "goal react", ability="Glide")
    panel = (await server.tap(gwen, "React…")).response
    assert [label.partition(" · ")[0] for label in menus_of(panel)["Lower it with…"]] == [
        "Shield 3", "Swoop 3", "Proud 3", "Blast 4", "Bold 4", "Nova 5",
    ]  # fmt: skip
    server.load_dice(2)
    await server.choose(gwen, "Lower it with", "Nova")
    assert _asked(server, "react to Against 2") == {ann.id, bo.id, cy.id}
    assert "already reacted" in await server.read(gwen, "goal react", ability="Blast")
    assert "may react once" in said(await server.tap(gwen, "React…"))
    server.load_dice(4)
    await server.play(ann, "goal react", ability="Hailstorm")


async def _the_page_turns_once_all_have_acted_and_reacted(server):
    gwen, ann, bo, cy = server.everyone
    await server.tap(bo, "Take my turn")
    await server.fill(bo, await server.tap(bo, "Create a Goal"), CROWD, "I let the steam out.")
    await server.tap(bo, "No reaction")
    await server.play(cy, "scene pass", on="reaction")
    server.load_dice(5)
    await server.play(cy, "goal roll", goal="panic", ability="Bold", die="against", aim="ask")
    await server.tap(cy, "Keep the 5")
    for who in (cy, gwen, ann):
        await server.tap(who, "No reaction")
    server.load_dice(6)
    page = await server.play(bo, "goal react", ability="Nova", aim="down")
    assert "Against 5 holds, on a roll of 6" in page
    assert "**Page 2** · Ann starts" in page


async def _a_side_has_one_claimant_and_the_loser_falls_back(server):
    gwen, ann, bo, cy = server.everyone
    await server.play(cy, "goal claim", goal=ENGINE, side="against")
    await server.tap(cy, "Add a fallback")
    await server.choose(cy, "Claim a side", f"Against: {CROWD}")
    await server.tap(ann, "Claim…")
    await server.choose(ann, "Claim a side", f"Against: {ENGINE}")
    assert "a side has one claimant" in await server.read(bo, "goal claim", goal=ENGINE, side="against")
    await server.tap(bo, "No Claim")
    assert f"Cy loses their first choice, and claims the side against **{CROWD}**" in await server.play(
        gwen, "goal claim", goal=ENGINE, side="for"
    )


async def _a_stake_buys_a_split(server):
    _, ann, bo, _ = server.everyone
    assert "more Debt staked than it has dice" in await server.read(ann, "stake split", goal=ENGINE)
    await server.tap(ann, "Take my turn")
    await server.choose(ann, "Act on a Goal", ENGINE)
    await server.choose(ann, "Stake Debt", "Stake 2 against")
    assert "For 1 · **Against 2+2**" in await server.play(ann, "stake split")
    server.load_dice(6)
    await server.play(ann, "goal roll", goal=ENGINE, ability="Fog Bank")
    await server.play(bo, "scene pass")


async def _a_check_box_works_once_and_a_stake_is_three_at_most(server):
    gwen, _, _, cy = server.everyone
    assert "used up" in await server.read(cy, "goal roll", goal=ENGINE, ability="Bold")
    await server.play(cy, "goal create", name="Find the driver")
    await server.play(gwen, "stake add", goal=ENGINE, side="for", count=3)
    assert "3 Debt in all" in await server.read(gwen, "stake add", goal=ENGINE, side="for", count=1)


async def _resolving_settles_stakes_and_too_much_debt_costs_a_die(server):
    gwen, ann, bo, cy = server.everyone
    await server.tap(gwen, "Take my turn")
    await server.choose(gwen, "Act on a Goal", "Find the driver")
    await server.choose(gwen, "Roll a die", "Roll For 1")
    server.load_dice(4)
    await server.choose(gwen, "Raise it with", "Quip")
    for who in (gwen, ann, bo):
        await server.tap(who, "No reaction")
    server.load_dice(2)
    end = await server.play(cy, "scene pass")
    assert f"**{ENGINE} fails**, 8 to 1. Ann tells how" in end
    assert "stake of 3 comes back doubled: now 8 Debt" in end
    assert "overdrawn with 8 Debt: For 4 on **Find the driver** falls to **2**" in end
    assert "Ann gives Gwen 2 Story Tokens" in end


async def _each_claimant_pairs_and_narrates(server):
    _, ann, _, cy = server.everyone
    assert await server.suggestions(ann, "resolve", "pairing") == {
        "6-1 2-0 · you get 5 and 2": "6-1 2-0",
        "6-0 2-1 · you get 6": "6-0 2-1",
    }
    assert "Ann gains an Inspiration of **6**" in await server.play(
        ann, "resolve", pairing="2-1", text="The engine stays."
    )
    assert "Cy claimed" in said(await server.tap(ann, CROWD))
    await server.fill(cy, await server.tap(cy, CROWD), "They file out, grumbling.")
    assert server.last().startswith(f"Cy\nThey file out, grumbling.\n**{CROWD} fails**, 5 to 1.")


async def _the_board_shows_everything(server):
    _, _, bo, _ = server.everyone
    board = await server.read(bo, "goal list")
    for fact in (
        "**Page 3**", "For **2**, leading · Vandal", "2 Story Tokens", "Debt 8, overdrawn",
        "__Ann__ · 0 Story Tokens · Inspiration 6", "Once each: Proud 3, Pose 2, Kind 2, Quip 1, Shy 1",
    ):  # fmt: skip
        assert fact in board
        assert fact in await server.read(bo, "table status")


async def _a_token_buys_a_second_character(server):
    gwen, _, bo, _ = server.everyone
    assert "Story Token (1 left) to also play **Dusk**" in await server.play(
        gwen, "scene cast", character="Dusk"
    )
    await server.play(bo, "goal claim", goal="driver", side="against")
    await server.play(gwen, "table force")


async def _inspirations_lift_dice(server):
    gwen, ann, bo, cy = server.everyone
    await server.play(bo, "stake add", goal="driver", side="against", count=1)
    await server.tap(bo, "Pass")
    await server.play(cy, "goal inspire", die="for", inspiration="4")
    await server.play(cy, "scene pass")
    await server.tap(gwen, "Pass")
    await server.tap(gwen, "Pass")
    await server.tap(ann, "Take my turn")
    await server.choose(ann, "Use an Inspiration", "Lift Against 1 to 6")
    await server.tap(ann, "Pass")


async def _an_extra_action_wins_the_last_goal_and_ends_the_scene(server):
    gwen, _, _, _ = server.everyone
    await server.play(gwen, "scene extra", character="Vandal")
    server.load_dice(3)
    end = await server.play(gwen, "goal roll", goal="driver", ability="Nova")
    assert "**Find the driver fails**, 6 to 4" in end
    assert "**Scene 1 is over.**" in end


async def _won_tokens_go_to_an_opponent(server):
    _, _, bo, _ = server.everyone
    assert "cannot keep any" in await server.read(bo, "resolve", player=bo)
    await server.tap(bo, "To Cy")
    assert "Bo gives Cy 1 Story Token" in server.last()


async def _the_next_player_frames_and_anyone_plays_anyone(server):
    gwen, ann, bo, cy = server.everyone
    assert "falls to Ann" in await server.read(gwen, "scene start", setting="Mine again")
    await server.play(ann, "scene start", setting="A rooftop, in the rain")
    for who, name in ((gwen, "Squall"), (ann, "Vandal"), (bo, "Dusk"), (cy, "Brine")):
        await server.play(who, "scene cast", character=name)
    await server.tap(cy, "Add a character…")
    await server.choose(cy, "First, add a character", "Cinder")
    assert "Actions: Vandal, Dusk, Brine, Cinder, Squall" in server.last()
    assert (server.hero("Vandal").debt, server.hero("Cinder").used) == (9, [])


async def _a_player_who_leaves_is_passed_over(server):
    _, ann, bo, cy = server.everyone
    await server.play(ann, "goal create", name="Get dry")
    await server.play(bo, "table leave")
    assert _asked(server, "Brine's Action") == {cy.id}


async def _a_page_of_passes_lets_all_agree_to_end_the_scene(server):
    gwen, ann, _, cy = server.everyone
    for who in (cy, cy, gwen):
        await server.tap(who, "Pass")
    await server.play(gwen, "table force")
    for who in (cy, cy, gwen, ann):
        await server.tap(who, "Pass")
    for who in (gwen, ann):
        await server.tap(who, "End the Scene")
    assert "Dropped: **Get dry**" in await server.play(cy, "scene end")


FIRST_TWO_PAGES = [
    _a_table_opens_with_no_gm,
    _a_character_is_built_from_modules,
    _characters_are_typed_or_made_at_random,
    _a_scene_is_framed_and_cast,
    _actions_go_in_order_and_the_roller_reacts_first,
    _each_player_reacts_once_even_across_a_restart,
    _the_page_turns_once_all_have_acted_and_reacted,
    _a_side_has_one_claimant_and_the_loser_falls_back,
    _a_stake_buys_a_split,
    _a_check_box_works_once_and_a_stake_is_three_at_most,
    _resolving_settles_stakes_and_too_much_debt_costs_a_die,
    _each_claimant_pairs_and_narrates,
]
STORY = [
    *FIRST_TWO_PAGES,
    _the_board_shows_everything,
    _a_token_buys_a_second_character,
    _inspirations_lift_dice,
    _an_extra_action_wins_the_last_goal_and_ends_the_scene,
    _won_tokens_go_to_an_opponent,
    _the_next_player_frames_and_anyone_plays_anyone,
    _a_player_who_leaves_is_passed_over,
    _a_page_of_passes_lets_all_agree_to_end_the_scene,
]
