"""Which post each step of Fantasy Core goes in."""

import pytest

from tests.support.server import labels_of, said, text_of


@pytest.fixture
async def server(server):
    """Ann plays Fennel, a Thief, and the DM has a Bog Bandit."""
    await server.play(server.gm, "table open", game="fantasy")
    await server.tap(server.ann, "Join")
    await server.tap(server.ann, "Fennel")
    await server.play(server.gm, "character pregen", name="Bandit")
    await server.play(server.gm, "table settings", name="damage", value="1")  # The Bandit outlasts a blow.
    await server.tap(server.gm, "Start session")
    return server


async def test_fate_revises_an_attacks_post_and_an_undo_brings_the_question_back(server):
    server.stack(top="4C 9D KH")
    await server.play(server.ann, "fantasy fight", target="Bandit")
    posts = len(server.posts())
    assert server.last().splitlines()[1:4] == [
        "Fennel",
        "Fennel attacks **Bog Bandit**.",
        "Melee: 4♣ against 9♦",
    ]
    assert "Fennel is behind, 4♣ to 9♦: spend a Fate?" in server.asking()
    await server.tap(server.ann, "Draw again (1 Fate)")
    assert server.last().splitlines()[:-1] == [
        "Fennel",
        "**Fennel hits Bog Bandit** for 1 damage.",
        "Melee: 4♣ **K♥** against 9♦",
        "Fennel spends a Fate (5 left) and draws K♥.",
    ]
    assert (len(server.posts()), labels_of(server.last_post())) == (posts, ["Narrate"])
    assert "Fennel's choice about Fate" in await server.play(server.gm, "undo")
    assert "Melee: 4♣ against 9♦" in text_of(server.posts()[posts - 1])
    assert "spend a Fate?" in server.asking()


async def test_a_deadline_settles_an_attack_in_its_own_post(server):
    server.stack(top="9D 4C")
    await server.play(server.gm, "fantasy fight", target="Fennel")
    posts = len(server.posts())
    assert "Fennel is behind, 4♣ to 9♦: spend a Fate?" in server.pings(server.ann)[-1]
    await server.wait(hours=25)
    assert "**Bog Bandit hits Fennel** for 1 damage (Heart 5/6)." in server.last()
    assert (len(server.posts()), server.asking().count("Fate")) == (posts, 0)


async def test_a_called_check_is_told_in_the_post_that_called_for_it(server):
    server.stack(top="4H")
    await server.play(server.gm, "ask", player=server.ann, check="trained skill")
    await server.tap(server.ann, "Draw")
    assert (
        "calls on **Fennel**: trained skill.\n**Success.** Fennel tries a trained skill: 4♥" in server.last()
    )


async def test_a_second_encounter_leaves_the_first_ones_posts_alone(server):
    for cards in ("9D 4C", "8D 3C"):
        await server.play(server.gm, "turn start")
        server.stack(top=cards)
        await server.play(server.ann, "fantasy fight", target="Bandit")
        await server.play(server.gm, "turn stop")
    assert sum("Melee" in text_of(post) for post in server.posts()) == 2


async def test_a_trap_is_set_by_taps_and_only_the_dm_sees_what_it_does(server):
    server.stack(top="4H 2S")
    await server.tap(server.gm, "My moves")
    await server.choose(server.gm, "Make a move", "Set a trap")
    panel = await server.choose(server.gm, "What kind", "Elemental")
    assert "Fennel draws to detect it. If it springs, it hurts Fennel." in said(panel)
    await server.choose(server.gm, "Damage", "4")
    assert (await server.tap(server.gm, "Set a trap")).response.ephemeral
    assert (server.state().trap.damage, server.state().trap.harm) == (4, "elemental")
    assert server.last().splitlines()[1:4] == [
        "There is a trap ahead.",
        "**Success.** Fennel looks for traps: 4♥",
        "The trap is found in time.",
    ]
    assert "elemental" not in server.everything_sent_to(server.ann).lower()


async def test_a_first_card_makes_no_post_and_is_asked_about_at_the_foot_of_the_channel(server):
    await server.play(server.ann, "say", text="Anyone else coming?")
    posts = len(server.posts())
    await server.tap(server.bo, "Join")
    server.stack(top="9S")
    await server.fill(
        server.bo, await server.slash(server.bo, "character create"), "Name: Wick\nClass: Thief"
    )
    assert "Spend 9 points from Wick's first card" in server.public()[-1].content
    await server.tap(server.bo, "Stats first, then Fate")
    assert len(server.public()) == posts
    assert "**Wick** now has Heart **6** and **8** more Fate." in text_of(server.posts()[1])
