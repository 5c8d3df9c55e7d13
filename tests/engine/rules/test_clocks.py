"""Shared clocks."""

import pytest

from engine.model.story import Clock
from engine.story.clocks import MOST_CLOCKS, SetClock
from tests.support import invariants
from tests.support.games.plain import PlainTable
from tests.support.tables import ANN, BO


@pytest.fixture
def game():
    return PlainTable().play(ANN, SetClock(name="Flood", size=4, value=2))


@pytest.mark.parametrize(
    ("options", "value", "size"),
    [({}, 3, 4), ({"value": 0}, 0, 4), ({"value": -1}, 1, 4), ({"size": 8}, 2, 8), ({"size": 1}, 1, 1)],
)
def test_anyone_moves_a_clock(game, options, value, size):
    game.play(BO, SetClock(name="FLOOD", **options))
    assert game.table.clocks == [Clock(name="Flood", value=value, size=size)]


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"value": 5}, "from 0 to 4"),
        ({"value": -3}, "from 0 to 4"),
        ({"value": 2}, "already"),
        ({"size": -1}, "size"),
    ],
)
def test_a_clock_stays_within_its_size(game, options, told):
    assert told in game.refusal(BO, SetClock(name="Flood", **options))


def test_a_table_has_only_so_many_and_removing_one_makes_room(game):
    for number in range(1, MOST_CLOCKS):
        game.play(ANN, SetClock(name=f"Clock {number}"))
    assert "at most" in game.refusal(ANN, SetClock(name="Fire"))
    game.play(ANN, SetClock(name="Flood", size=0)).play(ANN, SetClock(name="Fire"))
    assert len(game.table.clocks) == MOST_CLOCKS


def test_clocks_outlast_a_session_and_a_move_to_another_table(game):
    invariants.check_export(game.end_session().table)
    assert game.table.clocks == [Clock(name="Flood", value=2, size=4)]
