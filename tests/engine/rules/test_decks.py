"""Named decks, and the verbs that every deck has."""

import json

import pytest

from engine.cards.deck import DECK, DISCARDS, face_down, face_up, hand_of
from engine.cards.verify import MismatchError, verify
from engine.model import events, moves
from engine.model.registry import GAME_KEYS
from engine.play import campaign
from engine.play.views import view_for
from engine.rules.decks import NewDeck, RemoveDeck
from engine.rules.drafts import CallOff, PassHands, RevealCards, TurnedOver
from tests.support.fuzzing import FIXTURES, resealed
from tests.support.games.plain import PlainTable
from tests.support.games.red23 import Red23Table
from tests.support.tables import ANN, BO, CY, GM, NOW, EngineTable

AWKWARD = [
    "Justice",
    "10 of Lanterns",
    "Queen of Hearts",
    "all",
    "Salt, and smoke",
    "Cloak and Dagger",
    "Salt",
]


def with_deck(names=AWKWARD, **settings):
    return PlainTable(**settings).play(GM, NewDeck(name="Omens", cards="\n".join(names), ordered=True))


def with_tarot(count):
    game = PlainTable(decks=0).play(GM, NewDeck(name="Tarot", preset="tarot"))
    return game.play(GM, moves.Deal(salt=0, count=count, without_gm=True))


def pile(game, name):
    deck = game.table.every_deck[-1]
    return [deck.face(card).name for card in deck[name]]


def pick_first(game, seat):
    return game.play(seat, moves.PlayCards(cards=pile(game, hand_of(seat))[0], face_down=True))


def awaited(game):
    return [prompt.key.seat for prompt in game.table.prompts.open]


def audit_of(game):
    return game.end_session().happened(events.SeedRevealed)[0].audit


@pytest.mark.parametrize("typed", [*AWKWARD, "Salt, and smoke, Cloak and Dagger", "Salt, all, Justice"])
def test_a_typed_card_stays_itself_and_finds_its_deck(typed):
    game = with_deck().stack({ANN: "QH 10C JS"}).play(ANN, moves.DrawCards(count=7, deck="omens"))
    game.play(ANN, moves.PlayCards(cards=typed))
    assert ", ".join(pile(game, face_up(ANN))) == typed
    assert game.table.hand(ANN) == ["10C", "QH", "JS"]


@pytest.mark.parametrize("typed", ["Queen of Hearts", "Queen of Hearts (reversed)"])
def test_a_reversed_card_stays_itself_too(typed):
    game = with_deck().stack({ANN: "QH"}).play(ANN, moves.DrawCards(count=3, deck="Omens"))
    game.table.decks[0].reversed = game.table.decks[0].piles[hand_of(ANN)]
    assert pile(game.play(ANN, moves.PlayCards(cards=typed)), face_up(ANN)) == ["Queen of Hearts"]


def test_one_list_can_name_cards_of_two_decks():
    game = with_deck().stack({ANN: "QH 10C"}).play(ANN, moves.DrawCards(count=3, deck="Omens"))
    game.play(ANN, moves.DiscardCards(cards="QH, just"))
    assert (game.table.deck[DISCARDS], pile(game, DISCARDS)) == (["QH"], ["Justice"])


def test_a_standard_preset_has_the_chosen_cards_and_they_are_typed_as_usual():
    game = PlainTable(decks=0).play(
        GM, NewDeck(name="Court", preset="standard", suits="♥ and spades", ranks="Q-K")
    )
    game.play(ANN, moves.DrawCards(count=4)).play(ANN, moves.PlayCards(cards="queen of hearts KS"))
    assert (pile(game, face_up(ANN)), sorted(pile(game, hand_of(ANN)))) == (["Q♥", "K♠"], ["K♥", "Q♠"])


@pytest.mark.parametrize("key", GAME_KEYS)
def test_any_player_draws_from_an_extra_deck_and_the_games_own_cards_stay_put(key):
    game = type("AnyGame", (EngineTable,), {"game": key})()
    game.play(GM, NewDeck(name="Oracle", preset="tarot")).play(ANN, moves.TakePregen())
    before = game.play(GM, moves.StartSession(salt=1)).table.piles
    game.play(ANN, moves.DrawCards(count=2, deck="Oracle")).play(
        BO, moves.StealCard(player=ANN, deck="Oracle")
    )
    game.play(GM, moves.Deal(salt=1, deck="Oracle"))
    assert (len(pile(game, hand_of(BO))), game.table.piles) == (5, before)
    assert "Only the host" in game.refusal(ANN, RemoveDeck(deck="Oracle"))
    assert "Only the host" in game.refusal(ANN, NewDeck(name="Mine", preset="tarot"))
    verify(audit_of(game).encode())


def test_which_deck_is_meant():
    game = with_deck().play(ANN, moves.DrawCards())
    assert (len(game.table.hand(ANN)), pile(game, hand_of(ANN))) == (6, [])
    game = with_deck(decks=0).play(ANN, moves.DrawCards())
    assert pile(game, hand_of(ANN)) == ["Justice"]
    assert "Omens or Tarot" in game.play(GM, NewDeck(name="Tarot", preset="tarot")).refusal(
        ANN, moves.DrawCards()
    )
    ruled = Red23Table.dealt().play(GM, NewDeck(name="Oracle", preset="tarot"))
    assert "For Oracle, use the deck option" in ruled.refusal(ANN, moves.DrawCards())


def test_cards_go_back_on_the_top_or_the_bottom():
    game = with_deck("ABCDE", decks=0).play(ANN, moves.DrawCards(count=3))
    game.play(ANN, moves.ReturnCards(cards="C, A")).play(ANN, moves.ReturnCards(cards="B", bottom=True))
    assert pile(game, DECK) == list("CADEB")
    assert pile(game.play(ANN, moves.Shuffle()), DECK) == list("ABCDE")


def test_only_the_two_players_learn_which_card_was_stolen():
    game = PlainTable().play(ANN, moves.StealCard(player=BO))
    public, private = game.happened(events.Handled)
    assert (public.faces, private.audience) == ((), (ANN, BO))
    assert (private.faces[0].code in game.table.hand(ANN), len(game.table.hand(BO))) == (True, 4)
    assert "only the host" in game.refusal(ANN, game.undo())


def test_a_pass_waits_for_everyone_and_can_be_undone():
    game = pick_first(with_tarot(3), ANN).play(BO, PassHands())
    assert awaited(game) == [BO, CY]
    hands = [pile(pick_first(game, BO), hand_of(ANN)), pile(game, hand_of(BO)), pile(game, hand_of(CY))[1:]]
    pick_first(game, CY)
    assert ([pile(game, hand_of(seat)) for seat in (BO, CY, ANN)], awaited(game)) == (hands, [])
    assert awaited(game.play(GM, game.undo())) == [CY]


def test_a_draft_runs_to_its_end_on_defaults_even_if_a_player_leaves():
    game = with_tarot(3).play(ANN, PassHands(draft=True, backwards=True)).play(CY, moves.Leave())
    game.time_out().time_out()
    assert [len(pile(game, face_down(seat))) for seat in (ANN, BO)] == [3, 3]
    assert (game.table.together, awaited(game)) == (None, [])


def test_a_reveal_waits_for_everyone_and_its_default_spends_no_card():
    game = pick_first(pick_first(with_tarot(2).play(ANN, RevealCards()), ANN), BO)
    assert (awaited(game), pile(game, face_up(ANN))) == ([CY], [])
    assert "already waiting" in game.refusal(BO, PassHands())
    assert "Only the host" in game.refusal(BO, CallOff())
    assert list(game.time_out().happened(TurnedOver)[0].faces) == [ANN, BO]
    assert (len(pile(game, face_up(ANN))), len(pile(game, hand_of(CY)))) == (1, 2)


@pytest.mark.parametrize("move", [CallOff(), RemoveDeck(deck="Tarot"), RevealCards(now=True)])
def test_the_host_can_end_the_wait(move):
    assert awaited(pick_first(with_tarot(2).play(ANN, RevealCards()), ANN).play(GM, move)) == []


def test_a_deck_lasts_with_its_discards_and_no_audit_file_gives_its_next_order():
    game = with_tarot(2)
    order = pile(game, DECK)
    verify(audit_of(game).encode())
    game.play(GM, moves.StartSession(salt=2))
    assert (len(pile(game, DISCARDS)), sorted(pile(game, DECK))) == (6, sorted(order))
    assert pile(game, DECK) != order
    verify(audit_of(game.play(ANN, moves.DrawCards()).play(GM, RemoveDeck(deck="Tarot"))).encode())


def test_an_ordered_decks_list_is_in_no_view_refusal_audit_file_or_players_export():
    game = with_deck(["Dawn", "Betrayal"], decks=0).play(ANN, moves.DrawCards())
    told = [view_for(game.table, seat).table.model_dump_json() for seat in (GM, ANN, BO)]
    told += [game.refusal(ANN, moves.PlayCards(cards="Betrayl")), game.refusal(ANN, moves.Peek())]
    told += [audit_of(game), campaign.export(view_for(game.table, ANN), {}).write()]
    assert [one for one in told if "Betrayal" in one] == []
    assert ["Dawn" in one for one in told] == [False, True, False, True, False, True, False]
    file = campaign.export(view_for(game.table, GM), {}).write().encode()
    game.table = campaign.reopen(campaign.read(file), seed="moved", now=NOW).table
    assert (pile(game, DECK), pile(game, DISCARDS)) == (["Betrayal"], ["Dawn"])


def test_all_decks_together_have_a_limit():
    game = PlainTable().play(GM, NewDeck(name="Long", cards=f"Fog | {'x' * 197}\n" * 500))
    assert "100,000 characters in all" in game.refusal(GM, NewDeck(name="More", cards="Rain"))
    assert "taken by another deck" in game.refusal(GM, NewDeck(name="LONG", cards="Rain"))


@pytest.mark.parametrize(
    ("kind", "change", "told"),
    [
        ("turn", lambda record, _: {"reversed": not record["reversed"]}, "the other way up"),
        ("steal", lambda record, held: {"cards": [min(held - set(record["cards"]))]}, "those taken from"),
    ],
)
def test_verify_checks_reversals_and_stolen_cards(kind, change, told):
    released = (FIXTURES / "audit-2.json").read_bytes()
    verify(released)
    fields = json.loads(released)
    records = [record for move in fields["moves"] for record in move["records"]]
    held = {one["cards"][0] for one in records if one["kind"] == "draw" and one["pile"] == hand_of(BO)}
    record = next(one for one in records if one["kind"] == kind)
    record |= change(record, held)
    with pytest.raises(MismatchError, match=told):
        verify(resealed(fields))
