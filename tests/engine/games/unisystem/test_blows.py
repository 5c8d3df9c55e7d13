"""The offer of damage after a won attack."""

import pytest

from engine.games.unisystem.model import events, moves
from engine.games.unisystem.model.state import Unisystem
from engine.model import moves as shared
from engine.model.events import Continues
from engine.play.views import view_for
from tests.support.games.unisystem import sheet
from tests.support.menus import offered
from tests.support.tables import ANN, BO, GM


def attack(game, mine="10C", theirs="2D", **options):
    return game.test(theirs, mine, card=mine, against="Bram", **options).default("Bram", "resist")


def asked_for_damage(game):
    return [prompt.name for prompt in view_for(game.table, 0).prompts if prompt.kind == "damage"]


def test_a_won_attack_offers_each_weapon_and_its_damage_continues_the_test(game):
    test = game.table.move + 1
    assert attack(game).labels("Ada", "damage") == ["Hit with Pistol", "Hit with Knife", "No damage"]
    assert game.waiting == []
    game.tap("Ada", "damage", "Hit with Knife")
    assert game.events == [
        Continues(move=test, by="Ada"),
        events.Hit(name="Ada", target="Bram", working="Knife 3", damage=3, life="23/26"),
    ]
    assert asked_for_damage(game) == []


@pytest.mark.parametrize(
    "options", [{"mine": "2C", "theirs": "10D"}, {"mine": "4C", "theirs": "5D"}, {"attribute": "Willpower"}]
)
def test_a_loss_a_tie_or_a_contest_of_minds_offers_nothing(game, options):
    assert asked_for_damage(attack(game, **options)) == []


def test_an_unarmed_winner_is_offered_nothing(game):
    game.play(ANN, shared.AddCharacter(sheet=sheet("Cleo", Weapons="")))
    assert attack(game, character="Cleo").happened(events.Decided)[0].winner == "Cleo"
    assert asked_for_damage(game) == []


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        (ANN, moves.Spare()),
        (ANN, moves.MakeTest(drama="ten")),
        (ANN, moves.Damage(target="Bram", weapon="Knife")),
        (GM, moves.Damage(target="Bram", amount=26)),
        (GM, moves.Damage(target="Ada", amount=26)),
        (BO, shared.RetireCharacter(character="Bram")),
        (BO, shared.Leave()),
    ],
)
def test_the_offer_ends_when_the_moment_has_passed(game, seat, move):
    assert asked_for_damage(attack(game)) == ["Ada"]
    assert asked_for_damage(game.play(seat, move)) == []


def test_a_missed_deadline_deals_no_damage(game):
    assert attack(game).time_out().happened(events.Spared) == [events.Spared(name="Ada")]
    assert game.pools("Bram")[0] == 26


def test_an_npcs_weapons_are_named_only_in_the_directors_panel(game):
    game.stack(top="10C 2D").play(GM, moves.MakeTest(attribute="Strength", against="Ada")).default(
        "Ada", "resist"
    )
    assert game.labels("Lodger", "damage") == ["No damage"]
    assert "Cold Grip" not in repr(view_for(game.table, ANN).prompts)
    assert offered(game, GM, "blow", "weapon") == ["Cold Grip"]


def test_an_amount_in_place_of_a_weapon_continues_the_test_too(game):
    game.stack(top="10C 2D").play(GM, moves.MakeTest(attribute="Strength", against="Ada"))
    test = game.table.move
    game.default("Ada", "resist").play(GM, moves.Damage(target="Ada", amount=4))
    assert (game.events[0], asked_for_damage(game)) == (Continues(move=test, by="The Lodger"), [])


def test_the_offer_outlasts_the_turn_and_nobody_is_told_of_a_loss_after_it(game):
    game.play(GM, shared.StartRounds(order="Ada, Lodger"))
    assert (asked_for_damage(attack(game, end_turn=True)), game.active) == (["Ada"], ["The Lodger"])
    game.play(GM, shared.StopRounds()).play(GM, shared.StartRounds(order="Ada, Lodger"))
    assert attack(game, "2C", "10D", end_turn=True).happened(events.Decided)[0].waiting is None


def test_in_live_action_the_offer_counts_a_defence_that_is_made_meanwhile(live):
    live.play(ANN, moves.Throw(attribute="Dexterity", throws="rrr", against="Bram"))
    live.play(BO, moves.ThrowBack(bout=live.table.move, throws="sss"))
    live.throw(BO, "rpp", back="sss", attribute="Dexterity").tap("Ada", "damage", "Hit with Pistol")
    assert [hit.damage for hit in live.happened(events.Hit)] == [12 * (3 - 1)]


def test_a_test_that_was_stored_without_blows_plays_on(live):
    stored = live.play(
        ANN, moves.Throw(attribute="Dexterity", throws="rrr", against="Bram")
    ).table.model_dump()
    del stored["blows"], stored["bouts"][live.table.move]["attribute"]
    live.table = Unisystem.model_validate(stored)
    live.play(BO, moves.ThrowBack(bout=live.table.move, throws="sss"))
    live.play(ANN, moves.Damage(target="Bram", weapon="Knife"))
    assert [hit.damage for hit in live.happened(events.Hit)] == [2 * 3]


@pytest.mark.parametrize("how", [{"weapon": "Knife"}, {"amount": 3}])
def test_a_players_damage_follows_a_won_attack_on_that_target_once(game, how):
    hit = moves.Damage(target="Bram", **how)
    assert "follows a won attack" in game.refusal(ANN, hit)
    assert "follows a won attack" in attack(game, "2C", "10D").refusal(ANN, hit)
    assert "none on The Lodger" in attack(game).refusal(ANN, moves.Damage(target="Lodger", **how))
    assert game.play(ANN, hit).pools("Bram")[0] == 26 - 3
    assert "follows a won attack" in game.refusal(ANN, hit)


@pytest.mark.parametrize("weapon", ["Pistol", None])
def test_only_the_director_deals_more_than_a_weapons_value(game, weapon):
    game.test("2D", "10C", card="10C", against="Lodger").default("Lodger", "resist")
    refusal = game.refusal(ANN, moves.Damage(target="Lodger", weapon=weapon, amount=13))
    assert refusal.startswith("Only the Director")
    assert refusal.endswith("is 12.")


def test_the_director_deals_any_damage_at_any_time_and_a_player_may_hurt_their_own(game):
    game.play(GM, moves.Damage(target="Ada", weapon="Cold Grip", amount=20))
    assert game.play(ANN, moves.Damage(target="Ada", amount=2)).pools("Ada")[0] == 4


def test_the_menus_offer_a_player_only_whom_they_have_beaten(game):
    assert offered(game, ANN, "damage", "target") == []
    assert offered(attack(game), ANN, "damage", "target") == ["Bram"]


def test_the_offer_ends_if_rounds_begin_with_only_one_of_the_two(game):
    assert asked_for_damage(attack(game).play(GM, shared.StartRounds(without="Bram"))) == []
