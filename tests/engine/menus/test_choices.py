"""The menus that every game shares offer what the rules allow, and nothing that they refuse."""

import pytest

from engine.base import limits
from engine.games.plain.state import Persona
from engine.menus import choices
from engine.model import moves
from tests.support.games.plain import PlainTable
from tests.support.games.unisystem import UnisystemTable
from tests.support.menus import offered, suggested
from tests.support.tables import ANN, BO, GM


@pytest.fixture
def game():
    return PlainTable().play(GM, moves.TakePregen(name="Thug", npc=True))


@pytest.mark.parametrize(
    ("source", "seat", "names"),
    [
        (choices.readable, ANN, ["Ace", "Bell", "Cole"]),
        (choices.readable, GM, ["Ace", "Bell", "Cole", "Thug"]),
        (choices.editable, ANN, ["Ace"]),
        (choices.retirable, ANN, ["Ace"]),
        (choices.retirable, GM, ["Ace", "Bell", "Cole", "Thug"]),
        (choices.directed, ANN, ["Ace"]),
        (choices.directed, GM, ["Ace", "Bell", "Cole", "Thug"]),
        (choices.targets, ANN, ["Thug", "Bell", "Cole"]),
        (choices.removable, ANN, ["Ace"]),
        (choices.awaited, ANN, []),
        (choices.awaited, GM, ["Bell"]),
        (choices.may_act, ANN, []),
        (choices.may_act, BO, ["Bell"]),
        (choices.answers, ANN, []),
        (choices.answers, GM, ["End turn", "Hold"]),
    ],
)
def test_who_is_offered_what_on_bells_turn(game, source, seat, names):
    assert suggested(game.play(GM, moves.StartRounds(order="Bell")), seat, source) == names


def test_only_a_character_with_a_player_can_be_put_in_the_order(game):
    game.play(GM, moves.StartRounds())
    for name in ("Ace", "Bell"):
        game.play(GM, moves.RemoveFromOrder(character=name))
    game.play(ANN, moves.Leave())
    assert "Nobody is playing Ace" in game.refusal(GM, moves.AddToOrder(character="Ace"))
    assert suggested(game, GM, choices.addable) == ["Bell"]


def test_only_the_gm_is_offered_a_pregen_as_an_npc(game):
    assert "Only the GM" in game.refusal(ANN, moves.TakePregen(npc=True))
    assert suggested(game, ANN, choices.pregens, npc=True) == []
    assert len(suggested(game, ANN, choices.pregens)) == 4
    assert len(suggested(game, GM, choices.pregens, npc=True)) == 5


def test_a_full_table_is_offered_no_pregen(game):
    for number in range(len(game.table.characters), limits.CHARACTERS):
        game.table.admit(Persona(name=f"Extra {number}", npc=True))
    assert "Make room" in game.refusal(GM, moves.TakePregen())
    assert suggested(game, GM, choices.pregens) == []


def test_checks_are_offered_only_during_a_session():
    game = UnisystemTable()
    assert suggested(game, GM, choices.checks) == []
    assert "Dexterity + Guns" in suggested(game.started(), GM, choices.checks)


def test_the_panel_lets_the_host_start_rounds_and_then_stop_them(game):
    def possible(seat):
        return [form for form in ("rounds", "stop") if offered(game, seat, form, "when")]

    assert (possible(GM), possible(ANN)) == (["rounds"], [])
    game.play(GM, moves.StartRounds())
    assert (possible(GM), possible(ANN)) == (["stop"], [])
