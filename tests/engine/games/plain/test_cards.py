"""`/deck`, at a plain table and at any other."""

import pytest

from engine.base.text import who
from engine.cards.deck import DECK
from engine.model import events, moves
from engine.play.views import view_for
from tests.support.games.red23 import Red23Table
from tests.support.menus import offered
from tests.support.tables import ANN, BO, CY, GM


def knows(game, seat, card):
    heard = [event for event in game.events if event.audience is None or seat in event.audience]
    return f"'{card}'" in repr((view_for(game.table, seat).table.piles, heard))


@pytest.mark.parametrize(
    ("move", "knowers"),
    [
        (moves.PlayCards(cards="2H"), {GM, ANN, BO}),
        (moves.PlayCards(cards="2H", face_down=True), {ANN}),
        (moves.DiscardCards(cards="2H, 3H"), {GM, ANN, BO}),
        (moves.DiscardCards(cards="all", face_down=True), {ANN}),
        (moves.GiveCards(cards="2H", player=BO, face_down=True), {ANN, BO}),
        (moves.ShowCards(cards="2H"), {GM, ANN, BO}),
    ],
)
def test_who_learns_of_a_card(game, move, knowers):
    game.play(ANN, move)
    assert {seat for seat in (GM, ANN, BO) if knows(game, seat, "2H")} == knowers
    assert move.secret == (GM not in knowers)


def test_a_peek_is_announced_without_its_cards_and_only_the_host_undoes_it(game):
    game.stack(top="9C 8C").play(ANN, moves.Peek(count=2))
    acts, public = [event for event in game.events if event.audience is None]
    assert acts == game.table.acts(game["Ace"])
    assert (public.verb, public.seat, public.count, public.faces) == ("peek", ANN, 2, ())
    assert knows(game, ANN, "9C")
    assert not knows(game, GM, "9C")
    assert game.table.piles[DECK][0] == "9C"
    assert "only the host" in game.refusal(ANN, game.undo())


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (moves.DrawCards(count=60), "can spare 36"),
        (moves.DrawCards(count=18), "may hold 20"),
        (moves.PlayCards(cards="KS"), "do not hold K♠"),
        (moves.PlayCards(cards="2H, 2H"), "do not hold 2♥ twice"),
        (moves.Shuffle(what="everything"), "Only the host"),
    ],
)
def test_refusals(game, move, reason):
    assert reason in game.refusal(ANN, move)


def test_in_a_game_with_rules_the_deck_is_the_hosts():
    game = Red23Table.dealt()
    assert "Only the host" in game.refusal(ANN, moves.DrawCards())
    assert game.play(GM, moves.DrawCards(face_up=True)).happened(events.Handled)[0].faces == (
        game.table.piles["discards"][0].face,
    )


@pytest.mark.parametrize(
    "move", [moves.PlayCards(cards="2H"), moves.DiscardCards(cards="2H", face_down=True)]
)
def test_a_correction_fetches_a_card_from_the_table_too(game, move):
    game.play(ANN, move).play(GM, moves.Adjust(what="Card to hand", value="2H", player=BO))
    assert "2H" in game.table.hand(BO)


def test_the_host_gathers_in_the_hand_of_one_who_left(game):
    assert "2H" in game.play(ANN, moves.Leave()).play(GM, moves.Shuffle(what="table")).table.piles[DECK]


def test_the_panel_draws_and_passes_only_what_a_hand_can_hold(game):
    game.play(ANN, moves.DrawCards(count=15))
    assert offered(game, ANN, "draw", "count") == ["1", "2"]
    assert offered(game, BO, "give", "player") == [who(GM), who(ANN), who(CY)]
    game.play(ANN, moves.DrawCards(count=2))
    assert offered(game, ANN, "draw", "count") == []
    assert offered(game, BO, "give", "player") == [who(GM), who(CY)]
