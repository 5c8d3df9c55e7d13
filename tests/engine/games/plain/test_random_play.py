"""Random play at a plain table."""

from collections import Counter

import pytest
from hypothesis.stateful import invariant

from engine.games.plain import holding, initiative, tokens
from engine.model import moves
from tests.support.games.plain import PlainTable
from tests.support.random_play import RandomPlay


class PlainPlay(RandomPlay):
    def new_table(self):
        return PlainTable(
            decks=self.rng.randint(1, 4),
            ranks=self.rng.choice(["all", "Q-A"]),
            jokers=self.rng.choice(["on", "off"]),
        )

    def own_moves(self, seat):
        cards = self.rng.choice([*(card.code for card in self.table.hand(seat)), "all", "QH"])
        down, player, count = self.rng.random() < 0.5, self.rng.randrange(6), self.rng.choice([1, 3, 0, 1000])
        return [
            moves.DrawCards(count=count, face_up=down),
            moves.PlayCards(cards=cards, face_down=down),
            moves.DiscardCards(cards=cards, face_down=down),
            moves.GiveCards(cards=cards, face_down=down, player=player),
            moves.ShowCards(cards=cards),
            moves.Peek(count=count),
            moves.Shuffle(what=self.rng.choice(["deck", "discards", "table", "everything"])),
            tokens.TakeTokens(name="Grit", count=count),
            tokens.PayTokens(name="grit", count=count, player=self.maybe([player])),
            tokens.GiveTokens(name="Luck", count=count, player=player),
            tokens.GiveEveryone(name="Luck", count=count),
            tokens.TakeTokens(name="Wounds", count=count, character=self.name()),
            tokens.PayTokens(name="Wounds", character=self.name(), player=self.maybe([player])),
            holding.Hold(character=self.maybe([self.name()])),
            initiative.Redraw(character=self.name()),
            moves.AddToOrder(player=player),
        ]

    def check_move(self, seat, move, outcome):
        """Tokens come only from the bank, and go only there."""
        before, after = (
            sum(
                map(
                    Counter, [*table.tokens.values(), *(one.tokens for one in table.known_to(table.director))]
                ),
                Counter(),
            ).total()
            for table in (self.table, outcome.table)
        )
        moved = [one for one in outcome.events if isinstance(one, tokens.TokensMoved)]
        given = sum(
            one.count * len(one.players) for one in outcome.events if isinstance(one, tokens.EveryoneGiven)
        )
        assert isinstance(move, moves.Adjust | moves.RetireCharacter) or after - before - given == sum(
            one.count * (bool(one.to) - bool(one.source)) for one in moved
        )

    @invariant()
    def each_card_is_in_one_place(self):
        assert self.cards() == sorted(self.table.settings.cards)


@pytest.mark.slow
def test_a_plain_table_holds_together_under_random_play():
    assert {"Handled", "Gathered", "TokensMoved", "RoundBegan"} <= PlainPlay.run()
