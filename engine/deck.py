"""Moving cards between piles. Nothing else touches a pile, so every movement is on record."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine import audit
from engine.cards import Card
from engine.chance import Chance
from engine.errors import RuleError

DECK = "deck"
DISCARDS = "discards"
PLAY = "play"
"""Cards in use during a move, kept out of any reshuffle that the move causes."""


def hand_of(seat: int) -> str:
    return f"hand:{seat}"


def is_hand(pile: str) -> bool:
    return pile.startswith("hand:")


@dataclass(frozen=True)
class Deck:
    piles: dict[str, list[Card]]
    chance: Chance

    def __getitem__(self, pile: str) -> list[Card]:
        """A copy of a pile, top first."""
        return list(self.piles.get(pile, ()))

    @property
    def drawable(self) -> int:
        return len(self[DECK]) + len(self[DISCARDS])

    def add(self, cards: Iterable[Card]) -> None:
        added = tuple(cards)
        self.piles.setdefault(DECK, []).extend(added)
        self.chance.records.append(audit.Added(pile=DECK, cards=added))

    def shuffle(self) -> None:
        counter = self.chance.counter
        self.piles[DECK] = self.chance.shuffled(self[DECK])
        self.chance.records.append(audit.Shuffled(pile=DECK, counter=counter, cards=tuple(self[DECK])))

    def shuffle_in_discards(self) -> None:
        self.move_all(DISCARDS, DECK)
        self.shuffle()

    def draw(self, pile: str) -> Card:
        """Take the top card, shuffling the discards back first if the deck has run out."""
        if not self.drawable:
            raise RuleError("There is no card left to draw: they are all in people's hands.")
        if not self[DECK]:
            self.shuffle_in_discards()
        card = self[DECK][0]
        self._carry(audit.Moved(kind="draw", source=DECK, pile=pile, cards=(card,)))
        return card

    def move(self, card: Card, source: str, pile: str) -> None:
        self._carry(audit.Moved(kind="move", source=source, pile=pile, cards=(card,)))

    def move_all(self, source: str, pile: str) -> None:
        if cards := self[source]:
            self._carry(audit.Moved(kind="move", source=source, pile=pile, cards=tuple(cards)))

    def _carry(self, record: audit.Moved) -> None:
        for card in record.cards:
            self.piles[record.source].remove(card)
        if not self.piles[record.source]:
            del self.piles[record.source]
        self.piles.setdefault(record.pile, []).extend(record.cards)
        self.chance.records.append(record)
