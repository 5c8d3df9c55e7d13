"""What C22's stand-in chooses, and how its encounters scale."""

import pytest

from engine import play
from engine.games.c22.model import moves
from engine.games.c22.model.hexes import Hex
from engine.model import moves as shared
from engine.model.practice import LEARNER
from engine.rules.encounters import StartEncounter
from engine.stand_ins import playing
from tests.support import simulation
from tests.support.games.c22 import C22Table, with_faces
from tests.support.tables import ANN, GM, NOW


def turn(game):
    """Let the stand-in play the turn that is under way, and return its moves."""
    made, (active,) = [], game.table.rounds.active
    while active in game.table.rounds.active:
        prompt, move = simulation.next_move(game.table)
        game.play(prompt.key.seat, move)
        made.append(move)
    return made


def on_map(**places):
    game = C22Table().play(GM, shared.ChangeSetting(name="grid", value="on")).started()
    for name, at in places.items():
        game.play(GM, moves.Place(character=name, at=at))
    return game


def test_it_plays_its_higher_card_first_and_a_card_of_its_skills_suit_as_a_maneuver():
    made = turn(C22Table().started().encounter(cards="5H 6S"))
    assert [(one.card, one.use) for one in made] == [("6S", "maneuver"), ("5H", "weapon")]


def test_an_npc_attacks_whoever_has_most_health():
    game = C22Table().revise("Brask", Health="5/24").started().encounter("Tollman", "8C 6C")
    assert [one.target for one in turn(game)] == [game["Tamsin"].ref, game["Ilse"].ref]


def test_it_settles_face_cards_and_leaves_its_deck_alone():
    game = with_faces("KS", "Sabre 4 (Finesse Weapon), Disarm 2 (Finesse Weapon)").encounter(cards="KS 6H 5H")
    assert any(isinstance(one, shared.Answer) for one in turn(game))
    assert not game.table.attempts


@pytest.mark.parametrize(
    ("start", "steps", "attacks"), [("B1", 0, 2), ("F1", 1, 2), ("J1", 2, 2), ("J8", 2, 0)]
)
def test_on_a_map_it_attacks_only_once_it_has_walked_into_reach(start, steps, attacks):
    made = turn(on_map(Tollman="A1", Tamsin=start).encounter())
    kinds = [type(one) for one in made if not isinstance(one, shared.Answer)]
    assert kinds == [moves.Step] * steps + [moves.Play] * attacks


@pytest.mark.parametrize("places", [{"Tollman": "A1"}, {"Tollman": "A1", "Tamsin": "J8"}])
def test_one_who_is_off_the_map_or_cannot_move_attacks_from_there(places):
    made = turn(on_map(**places).revise("Tamsin", Movement="0").encounter())
    assert [type(one) for one in made] == [moves.Play] * 2


@pytest.mark.parametrize(("heroes", "health", "hounds"), [(1, 26, 0), (3, 58, 1), (11, 186, 9)])
def test_the_tollman_grows_with_the_party(heroes, health, hounds):
    table = play.open_table("c22", gm=None, pace="daily", seed="toll", now=NOW).table
    for seat in range(GM + 1, GM + 1 + heroes):
        for move in (shared.Join(), shared.AddCharacter(sheet=f"Name: Rower {seat}")):
            table = play.apply(table, seat, move, NOW).table
    table = play.apply(table, GM, shared.StartSession(salt=0), NOW).table
    table = play.apply(table, GM, StartEncounter(name="toll"), NOW).table
    boss, *rest = (one for one in table.characters.values() if one.npc)
    assert (boss.health.current, len(rest)) == (health, hounds)


def test_an_encounter_puts_its_cast_on_the_map():
    game = on_map(Tamsin="J5").play(GM, StartEncounter(name="towpath"))
    hounds = [one for one in game.table.characters.values() if one.name.startswith("Eelhound")]
    assert [game.table.places[one.id].distance(Hex.read("J5")) for one in hounds] == [1, 1, 1]


def test_at_a_real_table_it_leaves_a_spell_for_the_dealer():
    game = C22Table().revise("Tamsin", Themes="Tide (hearts)").started()
    game.stack(Tamsin="2S 6S 5H").play(GM, shared.StartRounds(order="Tamsin, Tollman"))
    game.play(ANN, moves.Play(use="magic", target="Tollman", end_turn=True))
    assert [type(one) for one in turn(game)] == [moves.Play] * 2
    assert game.table.spells


@pytest.mark.parametrize(("target", "change"), [("Duchess", -10), (None, -10), ("Brask", 10)])
def test_in_practice_it_says_what_a_spell_does(target, change):
    table = play.open_practice("c22", seed="spell", now=NOW).table
    table = play.apply(table, LEARNER, shared.TakePregen(name="Ilse"), NOW).table
    ilse = table.character("Ilse").id
    while ilse not in table.turns:
        played = playing.play_next(table, NOW)
        table = (played[1] if played else play.apply(table, LEARNER, shared.LetLapse(), NOW)).table
    table = play.apply(table, LEARNER, moves.Play(use="magic", target=target, end_turn=True), NOW).table
    while not isinstance(move := simulation.next_move(table)[1], moves.ChangeHealth):
        table = playing.play_next(table, NOW)[1].table
    assert (move.character, move.change) == (table.character(target or "Duchess").ref, change)
    assert not playing.play_next(table, NOW)[1].table.spells
