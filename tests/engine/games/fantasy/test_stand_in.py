"""The stand-in's choices in set positions, and how the encounters scale."""

import pytest

from engine import play
from engine.games.fantasy.encounters import ENCOUNTERS
from engine.games.fantasy.model import moves
from engine.games.fantasy.model.characters import Stat
from engine.model import moves as shared
from engine.rules.encounters import StartEncounter
from engine.stand_ins import playing
from tests.support import simulation
from tests.support.games.fantasy import SEATS
from tests.support.tables import GM, NOW


def choice(game, name, kind="turn", attacks=None):
    (prompt,) = (
        one for one in game.table.prompts.open if (one.key.kind, one.key.character) == (kind, game[name].id)
    )
    return playing.choose(game.table, prompt, attacks)


def test_each_class_plays_to_its_strength(game):
    game.encounter()
    fighter, wizard, cleric, thief = (choice(game, name) for name in SEATS)
    assert (fighter.mode, len(fighter.target.split(","))) == ("melee", 2)
    assert (wizard.grade, len(wizard.target.split(","))) == ("lethal", 4)
    assert isinstance(cleric, moves.TurnUndead)
    assert thief.mode == "sniping"


def test_a_wizard_with_no_magic_still_fights(game):
    game.encounter()["Quillon"].stats[Stat.MAGIC].current = 0
    assert isinstance(choice(game, "Quillon", attacks=["spell"]), moves.Fight)


def test_those_who_have_fled_are_left_alone(game):
    game.encounter()
    for name in ("Rattler", "Mourner", "Margrave"):
        game[name].turned = True
    assert choice(game, "Corwin").target == game["Bandit"].ref


@pytest.mark.parametrize(
    ("theirs", "heart", "answer"), [("9D", 6, "draw"), ("KD", 6, "keep"), ("KD", 1, "draw")]
)
def test_fate_is_spent_on_a_fair_chance_or_a_last_one(game, theirs, heart, answer):
    game["Fennel"].fate, game["Fennel"].stats[Stat.HEART].current = 1, heart
    game.does("Fennel", moves.Fight(target="Bandit"), top=f"4C {theirs}")
    assert choice(game, "Fennel", "fate").key == answer


def test_a_blow_does_two_damage_at_a_new_table():
    assert simulation.party("fantasy", 1, seed=0).settings.damage == 2


@pytest.mark.parametrize("heroes", [1, 4, 11])
@pytest.mark.parametrize("encounter", [one.id for one in ENCOUNTERS])
def test_an_encounter_has_a_foe_for_each_hero(encounter, heroes):
    table = play.open_table("fantasy", gm=None, pace="daily", seed="scale", now=NOW).table
    for seat in range(2, 2 + heroes):
        for move in (shared.Join(), shared.AddCharacter(sheet=f"Name: Hero {seat}\nClass: Thief")):
            table = play.apply(table, seat, move, NOW).table
    for move in (shared.StartSession(salt=1), StartEncounter(name=encounter)):
        table = play.apply(table, GM, move, NOW).table
    leader, *followers = (one for one in table.characters.values() if one.npc)
    assert len(followers) == heroes - 1
    assert leader.has(Stat.HEART) >= 2 * heroes
