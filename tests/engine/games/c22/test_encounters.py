"""C22's initiative, attacks, maneuvers and spells."""

import pytest

from engine.games.c22.model import events, moves
from engine.model import moves as shared
from engine.model.moves import EndTurn
from tests.support.games.c22 import attack, with_faces
from tests.support.tables import ANN, BO, GM


@pytest.mark.parametrize(
    ("cards", "order"),
    [
        ("8H 2D 2C 2S", ["Tollman", "Brask", "Ilse", "Tamsin"]),
        ("BJ RJ 4C 8C", ["Ilse", "Tollman", "Brask", "Tamsin"]),
        ("2H 2H 4H 4H", ["Brask", "Tollman", "Tamsin", "Ilse"]),
    ],
)
def test_initiative_goes_by_suit_then_number_then_players(game, cards, order):
    game.stack(**dict(zip(("Tamsin", "Ilse", "Brask", "Tollman"), cards.split(), strict=True))).play(
        GM, shared.StartRounds()
    )
    assert [*game.table.rounds.active, *game.table.rounds.queue] == [game[name].id for name in order]
    assert len(game.happened(events.Reshuffled)) == cards.count("J")


def test_an_attack_does_full_or_half_damage_less_armor(game):
    (struck,) = game.encounter(cards="6S 2H").play(ANN, attack()).happened(events.Struck)
    assert game.sum_of(events.Struck) == "6♠ + same colour 1 + Sabre 2 + skill tree 1 = 10"
    assert (struck.full, struck.avoidance, struck.armor) == (True, None, None)
    (struck,) = game.play(ANN, attack(target="Ilse", skill="Disarm")).happened(events.Struck)
    assert game.sum_of(events.Struck) == "2♥ − other colour 1 + Disarm 1 + skill tree 1 = 3"
    assert (struck.full, struck.avoidance) == (False, 6)
    assert (game["Tollman"].health.current, game["Ilse"].health.current) == (80 - 9, 16 - 2)


def test_a_turn_has_two_attacks_with_a_card_each(game):
    assert "used once" in game.encounter(cards="6S 2H").play(ANN, attack()).refusal(ANN, attack(card="6S"))
    assert "allows 2 attacks" in game.play(ANN, attack()).refusal(ANN, attack())


def test_a_joker_in_a_turn_is_shuffled_back_only_when_the_turn_is_over(game):
    (struck,) = game.encounter(cards="BJ RJ").play(ANN, attack(card="BJ")).happened(events.Struck)
    assert (struck.damage, len(game.pile("Tamsin", "stock"))) == (0, 19)
    game.revise("Tollman", Avoidance="99", Health="10").play(ANN, attack())
    assert [(one.damage, one.down) for one in game.happened(events.Struck)] == [(17, True)]
    assert len(game.play(ANN, EndTurn()).pile("Tamsin", "stock")) == 22


def test_a_card_of_its_suit_unlocks_a_maneuvers_stronger_form(game):
    game.encounter(cards="4S 8C")
    assert "is a General one" in game.refusal(ANN, attack(use="maneuver", skill="Brawling"))
    game.play(ANN, attack(use="maneuver", skill="Disarm", card="4S"))
    assert game.happened(events.Struck)[0].stronger is True
    game.play(ANN, attack(use="maneuver", skill="Disarm"))
    assert game.happened(events.Struck)[0].stronger is False


@pytest.mark.parametrize(
    ("cards", "added", "level", "themes"),
    [
        ("2C 2H", "2♣ + 2♥ = 4", 1, ("Stone", "Mending")),
        ("5D 6D", "5♦ + 6♦ = 11", 4, ("Lamplight",)),
        ("8S 8C", "8♠ + 8♣ = 16", 6, ("Frost", "Stone")),
        ("BJ 2C", "Joker 0 + 2♣ = 2", 0, ("Stone",)),
    ],
)
def test_a_spell_takes_its_level_and_themes_from_both_cards(game, cards, added, level, themes):
    (cast,) = game.encounter("Ilse", cards).play(BO, moves.Play(use="magic")).happened(events.Cast)
    assert game.sum_of(events.Cast).endswith(added)
    assert (cast.level, cast.themes) == (level, themes)


def test_a_spell_needs_themes_and_both_cards(game):
    assert "no Themes" in game.encounter().refusal(ANN, moves.Play(use="magic"))
    game.revise("Tamsin", Themes="♥ Tide").play(ANN, moves.Play(use="utility", skill="Lookout"))
    assert "takes both" in game.refusal(ANN, moves.Play(use="magic"))


def test_an_attack_lands_by_the_end_of_its_turn():
    game = with_faces("JS", "Sabre 1 (Finesse Weapon)").encounter(cards="JS 6H 2C")
    assert game.play(ANN, attack(skill="Sabre")).happened(events.Struck) == []
    assert game.end("Tamsin").sum_of(events.Struck) == "6♥ as ♠ 6 + same colour 1 + Sabre 1 = 8"


@pytest.mark.parametrize("use", ["weapon", "maneuver"])
def test_only_a_fighting_skill_attacks_and_a_table_can_name_more(game, use):
    ledgers = attack(use=use, skill="Ledgers")
    assert "Ledgers is not a fighting skill" in game.encounter("Ilse").refusal(BO, ledgers)
    assert "General Skill" in game.refusal(GM, shared.ChangeSetting(name="fighting", value="Ledgers"))
    assert "Ledgers 1" in game.set(fighting="investigation").play(BO, ledgers).sum_of(events.Struck)


def test_an_attack_that_waits_on_its_face_cards_follows_a_corrected_skill():
    game = with_faces("JS", "Sabre 4 (Finesse Weapon)").encounter(cards="JS 6H 2C")
    game.play(ANN, attack(skill="Sabre")).revise("Tamsin", Skills="Sabre 1 (Finesse Weapon)")
    assert game.end("Tamsin").sum_of(events.Struck) == "6♥ as ♠ 6 + same colour 1 + Sabre 1 = 8"


def test_a_dealer_who_answers_for_a_player_is_told_how_to(game):
    game.play(GM, shared.CallCheck(player=ANN, check="Stealth"))
    assert game.refusal(GM, moves.Check(skill="Stealth", character="Tamsin")) == (
        "That is up to seat 2 (Tamsin Reed). You can answer for them with /table force."
    )
    assert "force" not in game.refusal(GM, moves.Check(skill="Stealth", character="Ilse"))
    assert "/table force" in game.encounter("Ilse").refusal(GM, attack(character="Ilse"))


def test_an_award_that_would_not_fit_is_refused(game):
    assert "unspent upgrades" in game.revise("Ilse", Upgrades="998").refusal(GM, moves.GiveLevel())
