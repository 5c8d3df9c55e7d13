"""What the stand-in chooses in set positions, and how the encounters scale."""

import pytest

from engine.games.red23.model import moves as red23
from engine.model import moves
from engine.play.views import view_for
from engine.rules.encounters import StartEncounter
from engine.stand_ins.choosing import stand_in_for
from tests.support.games.red23 import Red23Table, sheet
from tests.support.tables import ANN, GM


def choice(game, name, attacks=("Feat", "Stunt", "Favor")):
    prompt = game.ask(name, "turn")
    return stand_in_for("red23").choose(view_for(game.table, prompt.seat), prompt, attacks)


def vespers_turn(hand):
    return Red23Table.dealt().rounds().stack({ANN: hand})


def barons_turn():
    return Red23Table.dealt().rounds("2S 3S 4S AS 5S").stack({GM: "2C 3C 4C 5C 6C"})


def test_a_face_card_is_a_stunt_with_the_best_card_that_is_not_another():
    move = choice(vespers_turn("KC QC 3C 9C 10H"), "Vesper")
    assert (type(move), move.letter, move.card) == (red23.Stunt, "QC", "9C")


def test_a_favor_names_a_contact_only_once():
    game = vespers_turn("KC QD 3C 9D 10H")
    for _ in range(2):
        game.play(ANN, choice(game, "Vesper", ["Favor"]))
    assert game["Vesper"].contacts == ["An old friend"]
    assert game.table.hand(ANN) == ["10H"]


def test_a_hero_makes_their_best_feat_and_spends_no_more_reds_than_there_are_mooks():
    game = vespers_turn("9C 2D 3D 4H 5S").give("Vesper", red=9)
    feat = choice(game, "Vesper")
    assert (feat.card, feat.target, feat.colour) == ("9C", game["Pigeons"].ref, "red")
    attack = choice(game.play(ANN, feat), "Vesper")
    assert (attack.target, attack.count, attack.end_turn) == (game["Pigeons"].ref, 7, False)


def test_a_hero_heals_a_friend_who_is_down():
    game = vespers_turn("9C").hurt("Kiln", clubs=0, diamonds=0, hearts=0, spades=0)
    game.play(ANN, choice(game, "Vesper"))
    assert not game["Kiln"].down


def test_a_badly_hurt_hero_still_takes_reds():
    game = vespers_turn("9C").give("Vesper").hurt("Vesper", clubs=1, diamonds=1, hearts=1, spades=1)
    assert choice(game, "Vesper").colour == "red"


def test_a_hero_with_few_cards_ends_the_turn_with_a_refresh():
    game = vespers_turn("9C").give("Vesper", blue=1)
    game.play(ANN, choice(game, "Vesper", attacks=[]))
    assert (len(game.table.hand(ANN)), game.active) == (5, ["Kiln"])


def test_a_villain_surges_against_the_sturdiest_hero():
    game = barons_turn()
    feat = choice(game, "Baron Verdigris")
    assert feat.target == game["Sister Moth"].ref
    assert feat.surge


def test_a_villain_with_only_attributes_gets_through_a_turn():
    game = Red23Table.dealt().play(GM, moves.AddCharacter(sheet=sheet("Nobody"), npc=True))
    game.rounds("2S 3S 4S 5S 6S AS").stack({GM: "KC 2H"})
    made = []
    for _ in range(2):
        made.append(choice(game, "Nobody"))
        game.play(GM, made[-1])
    assert list(map(type, made)) == [red23.Favor, red23.Feat]


@pytest.mark.parametrize(("heroes", "gargoyles", "physical"), [(1, 0, 6), (3, 1, 8), (11, 9, 9)])
def test_the_boss_scales_to_the_party(heroes, gargoyles, physical):
    game = Red23Table(players=heroes)
    for seat in range(ANN, ANN + heroes):
        game.play(seat, moves.AddCharacter(sheet=sheet(f"Hero {seat}")))
    game.play(GM, moves.StartSession(salt=1)).play(GM, StartEncounter(name="statues"))
    assert sum(one.name.startswith("Gargoyle") for one in game.table.heroes) == gargoyles
    assert game.current("Baron Verdigris")[0] == physical
    assert game["Stone Cherubs"].count == 2 * heroes
