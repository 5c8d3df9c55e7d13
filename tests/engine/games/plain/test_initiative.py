"""Initiative by cards, as Savage Worlds has it."""

import pytest

from engine.cards.deck import DECK, DISCARDS
from engine.games.plain.holding import Hold
from engine.games.plain.initiative import JokerReshuffled, Redraw, SetDraws
from engine.games.plain.state import INITIATIVE
from engine.model import moves
from engine.model.events import CharacterAdded, Left, RoundBegan
from engine.play.views import view_for
from tests.support.games.plain import PlainTable
from tests.support.tables import ANN, BO, CY, GM


def begun(top, game=None, **options):
    game = game or PlainTable(hand_size=0)
    return game.stack(top=top).play(GM, moves.StartRounds(**options))


def order(game):
    return [f"{one.name} {one.note}".strip() for one in game.happened(RoundBegan)[0].order]


def finish_round(game):
    number = game.table.rounds.number
    while game.table.rounds.number == number:
        game.end(game.active[0])
    return game


def test_a_rounds_cards_stay_out_through_any_shuffle():
    game = begun("KS 9H 2C").play(GM, moves.Shuffle(what="everything"))
    assert (game.table.deck[INITIATIVE], len(game.table.deck[DECK])) == (["KS", "9H", "2C"], 51)
    assert finish_round(game).table.deck[DISCARDS] == ["KS", "9H", "2C"]


def test_the_deck_is_shuffled_after_a_round_with_a_joker_and_only_then():
    game = finish_round(begun("KS 9H 2C RJ 3C 4C"))
    assert (game.happened(JokerReshuffled), order(game)[0]) == ([], "Ace Red Joker")
    assert (len(finish_round(game).happened(JokerReshuffled)), len(game.table.deck[DECK])) == (1, 51)


def test_the_reshuffle_is_a_setting():
    game = finish_round(begun("RJ 9H 2C", PlainTable(hand_size=0, joker_reshuffle="off")))
    assert (game.happened(JokerReshuffled), len(game.table.deck[DECK])) == ([], 48)


def test_a_correction_to_the_order_lasts_for_its_round():
    game = begun("KS 9H 2C 3C 4C 5C").play(GM, moves.Adjust(what="Turn order", value="Ace, Cole"))
    assert game.end("Ace").active == ["Cole"]
    assert order(finish_round(game)) == ["Cole 5♣", "Bell 4♣", "Ace 3♣"]


def test_an_order_that_stays_shows_no_old_cards():
    assert order(finish_round(begun("KS 9H 2C", order="Cole"))) == ["Cole", "Ace", "Bell"]
    assert order(finish_round(begun("2C 9H KS", PlainTable(redraw="off")))) == ["Cole", "Bell", "Ace"]


def test_a_redraw_keeps_the_better_card_and_moves_up_the_queue():
    game = begun("KS 9H 2C QS 3C").play(CY, Redraw()).play(BO, Redraw())
    assert [game.table.initiative[game[name].id] for name in ("Cole", "Bell")] == ["QS", "9H"]
    assert game.end("Ace").active == ["Cole"]
    assert "has had their turn" in game.refusal(ANN, Redraw())


def test_extra_cards():
    game = (
        PlainTable(hand_size=0).play(ANN, SetDraws(draws="best of 2")).play(BO, SetDraws(draws="worst of 2"))
    )
    begun("3C KS AS 7H 2C 5D 8D", game.play(CY, SetDraws(quick=True)))
    assert order(game) == ["Ace K♠ (not 3♣)", "Cole 8♦ (not 5♦ 2♣)", "Bell 7♥ (not A♠)"]


def test_a_held_turn_interrupts_another_and_is_dealt_no_card_until_it_is_taken():
    game = begun("KS 9H 2C 3C 4C").tap("Ace", "turn", "Hold")
    assert order(finish_round(game)) == ["Ace (holding)", "Cole 4♣", "Bell 3♣"]
    assert game.tap("Ace", "holding", "Act now").active == ["Cole", "Ace"]
    assert game.end("Cole").active == ["Ace"]
    assert game.end("Ace").active == ["Bell"]


def test_when_everyone_holds_the_next_round_is_dealt_afresh():
    game = begun("KS 9H 2C 3C 4C 5C").play(ANN, Hold()).play(BO, Hold()).play(CY, Hold())
    assert (order(game), game.table.rounds.holding) == (["Cole 5♣", "Bell 4♣", "Ace 3♣"], [])


def test_those_for_whom_no_card_is_left_go_last():
    game = PlainTable(hand_size=0, ranks="A", jokers="off").play(GM, moves.DrawCards(count=3))
    assert order(game.play(GM, moves.StartRounds()))[1:] == ["Bell", "Cole"]


def test_a_player_with_no_character_takes_turns_until_they_have_one_or_the_rounds_stop():
    game = PlainTable(initiative="seats").play(5, moves.Join()).play(GM, moves.StartRounds())
    game.end("Ace", "Bell", "Cole")
    assert [one.seat for one in view_for(game.table, 0).prompts] == [5]
    game.play(6, moves.Join()).play(GM, moves.AddToOrder(player=6)).play(5, moves.TakePregen(name="Eve"))
    assert [one.name for one in game.table.played_by(5)] == ["Eve"]
    assert (len(game.table.played_by(6)), game.play(GM, moves.StopRounds()).table.played_by(6)) == (1, [])


def at_the_turn_of_a_player_with_no_character():
    game = PlainTable(initiative="seats").play(5, moves.Join()).play(GM, moves.StartRounds())
    game.end("Ace", "Bell", "Cole")
    return game


@pytest.mark.parametrize(
    ("seat", "move"),
    [(5, moves.TakePregen(name="Eve")), (GM, moves.AssignCharacter(character="Cole", player=5))],
)
def test_the_rounds_go_on_when_a_player_gets_a_character_during_their_own_turn(seat, move):
    game = at_the_turn_of_a_player_with_no_character().play(seat, move)
    assert [one.key.kind for one in game.table.prompts.open] == ["turn"]


def test_a_player_with_no_character_is_not_told_of_as_one_and_leaves_none_behind():
    game = at_the_turn_of_a_player_with_no_character().play(5, moves.TakePregen(name="Eve"))
    assert [one.party for one in game.happened(CharacterAdded)] == [("Eve",)]
    game = at_the_turn_of_a_player_with_no_character().play(5, moves.Leave())
    assert [one.characters for one in game.happened(Left)] == [()]
    assert [one.name for one in game.table.characters.values()] == ["Ace", "Bell", "Cole"]


@pytest.mark.parametrize("kind", [moves.RetireCharacter, moves.SetPortrait, moves.ShowCharacter])
def test_a_player_with_no_character_has_none_to_retire_portray_or_show(kind):
    game = at_the_turn_of_a_player_with_no_character()
    assert "has no character" in game.refusal(5, kind(character=game.table.played_by(5)[0].ref))
