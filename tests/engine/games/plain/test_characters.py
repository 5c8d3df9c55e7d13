"""A plain table's characters, and their turn order."""

from engine.model import events, moves
from tests.support.tables import ANN, GM


def test_a_character_is_a_name_and_free_notes(game):
    game.play(ANN, moves.AddCharacter(sheet="Doc\n\nAgility: d8\n- Fighting d6"))
    assert game.sheet("Doc") == "Name: Doc\nNotes: Agility: d8\n  - Fighting d6\n"


def order(game):
    (began,) = game.happened(events.RoundBegan)
    return [(place.name, place.note) for place in began.order]


def test_initiative_by_rank_and_the_chosen_suit_order_and_again_each_round(game):
    game.set(suit_order="♥ ♣ ♦ ♠").stack(top="KS KC BJ AD 9D 10D").play(GM, moves.StartRounds())
    assert order(game) == [("Cole", "Black Joker"), ("Bell", "K♣"), ("Ace", "K♠")]
    game.set(aces_high="off", joker_reshuffle="off").end("Cole", "Bell", "Ace")
    assert order(game) == [("Cole", "10♦"), ("Bell", "9♦"), ("Ace", "A♦")]
