"""What C22 leaves in the channel, and its taps for spells, levels and the map."""

import json

import pytest

from tests.scenes.reading import play_scene
from tests.support.games.c22 import NUMBERS, top
from tests.support.server import labels_of, said, text_of
from tests.support.taps import Tapper


@pytest.fixture
async def seated(server):
    """Tamsin, Ilse and the Tollman, with a map."""
    await server.play(server.gm, "table open", game="c22")
    for who, name in ((server.ann, "Tamsin Reed"), (server.bo, "Ilse Marrowfat")):
        await Tapper(server, who).tap("Join", name)
    await server.play(server.gm, "character pregen", name="Tollman")
    await server.play(server.gm, "table settings", name="grid", value="on")
    await server.tap(server.gm, "Start session")
    return server


async def fight(server):
    """Tamsin and Ilse have their turns."""
    for who, at in ((server.ann, "A1"), (server.bo, "A3"), (server.gm, "F3")):
        await server.play(who, "c22 place", on=at)
    top(server, Tamsin="8S 6S 5H", Ilse="8C 5D 6H", Tollman="8H")
    await server.play(server.gm, "turn start")


async def test_a_round_has_a_post_for_each_turn_and_few_buttons(server):
    *_, starting, one_round, two_rounds = await play_scene(server, "c22")
    assert (starting.posts, one_round.posts, two_rounds.posts) == (2, 5, 5)
    assert two_rounds.buttons == 7
    assert "@Gwen The Tollman's turn" in one_round.pings
    assert sum(1 + len(line) // 41 for line in text_of(server.boards()[0]).splitlines()) <= 22


async def test_the_use_of_face_cards_edits_the_checks_post(seated):
    await seated.play(seated.gm, "table adjust", what="Deck", value=f"{NUMBERS}, JC", character="Tamsin")
    top(seated, Tamsin="JC 6H")
    await seated.play(seated.ann, "c22 check", skill="Sprint")
    posts = len(seated.posts())
    assert "Tamsin Reed: choose how to use 6♥ (with J♣)" in seated.asking()
    await seated.tap(seated.ann, "8, success")
    assert "Tries Sprint: 6♥ (with J♣).\nSprint: **Success**" in seated.last()
    assert (len(seated.posts()), labels_of(seated.last_post())) == (posts, ["Narrate"])


async def test_a_called_check_edits_the_post_that_called_for_it(seated):
    top(seated, Ilse="8D")
    await seated.play(seated.gm, "ask", player=seated.bo, check="Mysticism")
    await seated.tap(seated.bo, "Omens")
    assert "calls on **Ilse Marrowfat**: Mysticism.\nOmens: **Success**" in seated.last()


async def test_a_spell_offers_the_dealer_harm_or_healing_until_one_is_given(seated):
    await fight(seated)
    await seated.play(seated.bo, "c22 cast", target="Tamsin")
    assert labels_of(seated.last_post()) == ["Narrate", "Harm…", "Heal…"]
    assert "Only the Dealer" in said(await seated.tap(seated.bo, "Harm…"))
    await seated.tap(seated.gm, "Harm…")
    await seated.choose(seated.gm, "How much", "4")
    await seated.tap(seated.gm, "Harm")
    assert "= **11**_\n**Tamsin Reed takes 4 damage** (Health 16/20)." in seated.last()
    assert labels_of(seated.last_post()) == ["Narrate"]
    await seated.play(seated.gm, "undo")
    assert labels_of(seated.posts()[-2]) == ["Narrate", "Harm…", "Heal…"]


async def test_an_encounter_that_was_stored_without_spells_plays_on(seated):
    await fight(seated)
    stored = json.loads(seated.sql("SELECT state FROM tables")[0][0])
    del stored["spells"]
    seated.sql("UPDATE tables SET state = ?", json.dumps(stored))
    await seated.restart()
    assert "**Casts a level 4 spell**" in await seated.play(seated.bo, "c22 cast")


async def test_a_level_is_awarded_by_tapping_and_spending_it_edits_its_post(seated):
    dealer = Tapper(seated, seated.gm)
    await dealer.open("Award a level")
    await dealer.choose("To", "Tamsin")
    await dealer.tap("Award a level")
    assert seated.pings(seated.ann)[-1].endswith("You have a level to spend")
    posts = len(seated.posts())
    for card in ("2C", "2D"):
        await seated.play(seated.ann, "c22 level", card=card)
    assert labels_of(seated.last_post()) == ["Level up"]
    await seated.play(seated.ann, "c22 level", skill="Sprint")
    assert "swaps 2♦ for **3♦**.\nTamsin Reed raises **Sprint** to rank 2." in seated.last()
    assert (len(seated.posts()), labels_of(seated.last_post())) == (posts, [])


async def test_a_session_closes_on_the_offer_of_a_level(seated):
    closing = await seated.end_session()
    assert "Only the Dealer" in said(await seated.tap(seated.ann, "Award a level…"))
    await Tapper(seated, seated.gm).tap("Award a level…", "Award a level")
    assert [seated.hero(name).level for name in ("Tamsin", "Ilse")] == [2, 2]
    await seated.tap(seated.gm, "Start session")
    assert labels_of(next(one for one in seated.posts() if one.id == closing.id)) == [
        "Read the chapter",
        "Check the deal",
    ]


async def test_only_placing_someone_elses_token_is_posted(seated):
    posts = len(seated.posts())
    await seated.play(seated.ann, "c22 place", on="A1")
    assert len(seated.posts()) == posts
    await seated.play(seated.gm, "c22 place", on="B1", character="Tamsin")
    assert "**Tamsin Reed** is placed on **B1**." in seated.last()


async def test_the_map_has_its_key_in_a_rounds_post_on_the_board_and_in_the_details(seated):
    await fight(seated)
    await seated.wait(seconds=10)
    details = (await seated.tap(seated.ann, "Details")).response.message
    for message in (seated.last_post(), seated.boards()[0], details):
        assert message.attachments[0].filename == "map.png"
        assert "**1** Tamsin Reed, A1 · **2** Ilse Marrowfat, A3 · **3** The Tollman, F3" in text_of(message)


async def test_the_move_attack_and_place_panels_show_the_map_with_distances(seated):
    await fight(seated)
    ann, dealer = Tapper(seated, seated.ann), Tapper(seated, seated.gm)

    def shown(tapper):
        assert tapper.panel.attachments[0].filename == "map.png"
        return text_of(tapper.panel).partition("Distances from ")[2].splitlines()

    await ann.tap("Take my turn", "6♠ Weapon")
    assert shown(ann) == [
        "**A1**:",
        "**1** Tamsin Reed, A1",
        "**2** Ilse Marrowfat, A3 · **2 away**",
        "**3** The Tollman, F3 · **5 away**",
    ]
    await ann.tap("Other moves", "Move")
    assert shown(ann)[::3] == ["**E3**:", "**3** The Tollman, F3 · **1 away**"]
    await dealer.open("Place a token")
    await dealer.choose("Hex", "B1")
    assert shown(dealer)[::3] == ["**B1**:", "**3** The Tollman, F3 · **4 away**"]


async def test_a_spell_heals_outside_an_encounter_and_a_far_hit_is_flagged(seated):
    await seated.play(seated.ann, "c22 health", change=-3)
    top(seated, Ilse="5D 6H")
    assert "Casts a level 4 spell" in await seated.play(seated.bo, "c22 cast", target="Tamsin")
    await seated.tap(seated.gm, "Heal…")
    await seated.choose(seated.gm, "How much", "9")
    await seated.tap(seated.gm, "Heal")
    assert "**Tamsin Reed heals 3**, all that fits (Health 20/20)." in seated.last()
    await fight(seated)
    assert "⚠ 5 away" in str(await seated.suggestions(seated.ann, "c22 attack", "target"))
    await seated.tap(seated.ann, "Take my turn")
    assert "⚠ The Tollman is 5 hexes away" in said(await seated.tap(seated.ann, "6♠ Weapon"))
    assert "with Sabre, from 5 hexes away" in await seated.play(seated.ann, "c22 attack", target="Tollman")
