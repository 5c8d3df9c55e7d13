"""Random C22: each deck keeps its cards, and is shuffled only when a rule says so."""

import pytest
from hypothesis.stateful import invariant

from engine.cards import audit
from engine.games.c22.model import moves
from engine.games.c22.model.characters import STARTING_DECK
from engine.games.c22.rules import decks
from engine.model import moves as shared
from tests.support.games.c22 import NUMBERS, C22Table
from tests.support.random_play import RandomPlay
from tests.support.tables import GM


class C22Play(RandomPlay):
    def new_table(self):
        game = C22Table(pace=self.rng.choice(["live", "daily"])).set(grid=self.rng.choice(["on", "off"]))
        for name in ("Tamsin", "Ilse"):
            game.revise(
                name,
                Deck=f"{NUMBERS}, JC, JH, QD, QS, KH, KC, KS, KD, QH, QC",
                Skills="Sabre 4 (Finesse Weapon), Trip 2 (Finesse Weapon)",
            )
        game.play(GM, moves.GiveLevel(character="Brask")).started()
        return game.play(GM, shared.StartRounds(order="Ilse")) if self.rng.random() < 0.7 else game

    def own_moves(self, seat):
        skill, at = (
            self.rng.choice(["Sabre", "Trip", "Maul", "Stealth"]),
            self.rng.choice(["A1", "B2", "J8", "none"]),
        )
        card = self.maybe(
            [card.code for turn in self.table.turns.values() for draw in turn.draws for card in draw.cards]
        )
        return [
            *[moves.Check(skill=skill), moves.Check(skill="Sabre")] * 2,
            *(
                moves.Play(use=use, card=card, skill=skill, target=self.name())
                for use in ("weapon", "maneuver", "magic", "utility")
            ),
            moves.Place(at=at, character=self.maybe([self.name()])),
            moves.Step(to=self.maybe([at])),
            moves.ChangeHealth(change=self.rng.choice([-30, -1, 5]), character=self.name()),
            moves.GiveLevel(),
            moves.Upgrade(card=self.rng.choice(["2C", "JC", "RJ"])),
        ]

    def check_move(self, seat, move, outcome):
        """A shuffle needs a new deck, a Joker in the discards, an empty deck, or the Dealer's own /deck."""
        piles = {name: list(pile) for name, pile in self.table.piles.items()}
        excused = set()
        for record in (one for one in outcome.records if not getattr(one, "deck", "")):
            if isinstance(record, audit.Shuffled):
                assert record.pile in excused or isinstance(move, shared.Shuffle)
                excused.discard(record.pile)
                continue
            if isinstance(record, audit.Rolled):
                continue
            if isinstance(record, audit.Moved):
                returned = record.source.startswith("discards") and record.pile.startswith("deck")
                if returned and (any(card.is_joker for card in record.cards) or not piles.get(record.pile)):
                    excused.add(record.pile)
                piles[record.source] = [card for card in piles[record.source] if card not in record.cards]
            elif isinstance(record, audit.Added) and len(record.cards) >= len(STARTING_DECK):
                excused.add(record.pile)
            piles.setdefault(record.pile, []).extend(record.cards)

    @invariant()
    def each_deck_keeps_its_cards(self):
        table = self.table
        wanted = {0: STARTING_DECK} | {one.id: one.cards for one in table.characters.values() if not one.npc}
        assert {decks.owner(card) for card in self.cards()} == wanted.keys()
        for owner, cards in wanted.items():
            deck = table.deck_of(owner)
            own = [
                card for pile in (deck.stock, deck.discards, decks.in_use_pile(owner)) for card in deck[pile]
            ]
            assert {decks.owner(card) for card in own} == {owner}
            assert not any(card.is_joker for card in deck[deck.discards])
            if not deck[decks.in_use_pile(owner)]:  # Until then, an upgrade waits.
                assert sorted(card.code for card in own) == sorted(cards)
            assert sum(not card.is_face for card in own) == len(STARTING_DECK)


@pytest.mark.slow
def test_c22_holds_together_under_random_play():
    assert {
        "Struck",
        "Cast",
        "Peeked",
        "Reshuffled",
        "Stepped",
        "Placed",
        "Upgraded",
        "Learned",
    } <= C22Play.run()
