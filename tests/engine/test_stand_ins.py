"""What holds for every game's stand-in, encounters and practice."""

import pytest

from engine import play
from engine.model import moves
from engine.model.pacing import UNWATCHED
from engine.model.registry import GAME_KEYS, game_named
from engine.rules.encounters import StartEncounter
from engine.rules.handing_over import HandOver
from engine.stand_ins import playing
from tests.support import simulation
from tests.support.tables import GM, NOW

LESSONS = [game for game in GAME_KEYS if game_named(game).lesson]
FIGHTS = [(game, one.id) for game in GAME_KEYS for one in game_named(game).encounters]


def started(game, encounter, heroes=3):
    return play.apply(simulation.party(game, heroes, 0), GM, StartEncounter(name=encounter), NOW).table


def test_every_game_with_rules_has_a_practice_and_each_with_fights_an_easy_one_and_a_boss():
    assert [game for game in GAME_KEYS if game not in LESSONS] == ["plain"]
    for game in set(LESSONS) - {"capes"}:
        assert {one.boss for one in game_named(game).encounters} == {False, True}


@pytest.mark.parametrize("heroes", [1, 5])
@pytest.mark.parametrize(("game", "encounter"), FIGHTS)
def test_a_fight_is_played_to_its_end_by_legal_moves(game, encounter, heroes):
    assert not simulation.fight(game, encounter, heroes, seed=1000).stalled


@pytest.mark.parametrize(("game", "encounter"), FIGHTS)
def test_a_choice_does_not_depend_on_what_its_seat_cannot_see(game, encounter):
    table = started(game, encounter)
    for _ in range(15):
        prompt, move = simulation.next_move(table)
        if move is None:
            break
        other = table.clone()
        other.chance.seed = "another"
        for name, pile in other.piles.items():
            if table.visible_pile(name, prompt.key.seat) is None:
                pile.reverse()
        assert playing.choose(other, prompt) == move
        table = play.apply(table, prompt.key.seat, move, NOW).table


@pytest.mark.parametrize(("game", "encounter"), FIGHTS)
def test_an_encounter_can_come_twice_and_joins_rounds_that_are_running(game, encounter):
    once = started(game, encounter)
    twice = play.apply(once, GM, StartEncounter(name=encounter), NOW).table
    assert len(once.characters) < len(twice.characters) == len(twice.rounds.members)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", LESSONS)
def test_a_practice_ends(game, seed):
    played = simulation.practise(game, seed)
    assert (played.finished, played.longest_wait < UNWATCHED) == (True, True)


def npcs_turn():
    """A table at which an NPC's turn has just been handed to the stand-in."""
    table = started(*FIGHTS[0])
    while not any(table.characters[one].npc for one in table.rounds.active):
        prompt, move = simulation.next_move(table)
        table = play.apply(table, prompt.key.seat, move, NOW).table
    return play.apply(table, GM, HandOver(), NOW).table


def test_stand_ins_stop_at_a_pause_and_after_too_many_moves_until_a_person_moves():
    table = npcs_turn()
    assert playing.play_next(play.apply(table, GM, moves.Pause(), NOW).table, NOW) is None
    table.pacing.unwatched = UNWATCHED - 1
    table = playing.play_next(table, NOW)[1].table
    assert (table.pacing.abandoned, playing.may_move(table)) == (True, False)
    table = play.apply(table, 2, moves.Resume(), NOW).table
    assert (table.pacing.paused, table.pacing.unwatched) == (None, 0)
