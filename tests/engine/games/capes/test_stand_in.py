"""What Capes' stand-in chooses, and that its Scenes end."""

import pytest

from engine.games.capes import lesson
from engine.games.capes.model import events, moves, script
from engine.games.capes.model.goals import Aim
from engine.model import moves as shared
from engine.stand_ins import playing
from tests.support import simulation
from tests.support.games.capes import AGAINST, ANN, BO, CY, FOR, CapesTable


def chosen(game, seat, kind):
    prompt = next(one for one in game.table.prompts.open if (one.key.seat, one.key.kind) == (seat, kind))
    return playing.choose(game.table, prompt)


def play_on(game, seat, kind):
    return game.play(seat, chosen(game, seat, kind))


@pytest.fixture
def two_goals(game):
    """Cinder is to act, with no more Goals to make."""
    return play_on(game, BO, "action")


def test_it_frames_a_scene_and_takes_its_own_character():
    game = CapesTable().framed().decline("action")
    play_on(play_on(game, BO, "frame"), BO, "cast")
    assert game.table.scene.setting == script.SETTING
    assert [one.name for one in game.table.cast_of(BO)] == ["Brine"]


def test_it_opposes_a_goal_that_nobody_else_does_and_narrates(two_goals):
    move = chosen(two_goals, CY, "action")
    assert (move.die, move.aim, bool(move.text)) == ("Against 1", Aim.UP, True)


def test_it_lowers_the_other_side_when_its_own_is_high(two_goals):
    two_goals.lay([5], [6], Cinder=AGAINST).lay([1], [6], script.BRIDGE, Cinder=AGAINST)
    move = chosen(two_goals, CY, "action")
    assert (move.die, move.aim) == ("For 5", Aim.DOWN)


def test_it_stakes_and_splits_to_break_a_tie_of_sixes(two_goals):
    two_goals.lay([6], [6], Cinder=FOR)["Cinder"].debt = 2
    play_on(play_on(two_goals, CY, "action"), CY, "action")
    assert two_goals.goal().dice == {FOR: [3, 3], AGAINST: [6]}


@pytest.mark.parametrize(("rolled", "reacts"), [(3, True), (4, False)])
def test_it_reacts_if_half_the_faces_would_help(game, rolled, reacts):
    assert isinstance(chosen(game.roll(BO, rolled, die="against"), BO, "react"), moves.React) is reacts


def test_its_action_waits_for_reactions(game):
    assert chosen(game.roll(BO, 3, die="against"), CY, "action") is None


def test_it_claims_its_own_side_once_those_ahead_have_answered(second):
    assert chosen(second, ANN, "opening") is None
    second.decline("opening", *(seat for seat in second.table.players if seat != ANN))
    assert play_on(second, ANN, "opening").goal().claims == {FOR: second["Aster"].id}


@pytest.mark.parametrize("players", [1, 2, 3, 5])
def test_a_scene_of_stand_ins_resolves_its_goals(players):
    happened = []
    scene = simulation.scene(players, 0, lambda _seat, _move, outcome: happened.extend(outcome.events))
    assert not scene.stalled
    assert any(isinstance(event, events.Resolved | events.Deadlocked) for event in happened)


def test_the_villain_has_a_line_of_her_own_for_every_ability():
    game = CapesTable()
    game.play(ANN, shared.AddCharacter(sheet=lesson.CAST[-1].sheet))
    lines = {ability.name: script.roll(ability.name) for ability in game["Lady Overdue"].abilities}
    assert [name for name, line in lines.items() if "I see my chance" in line] == []
