"""Named decks, such as a tarot or a deck of prompts. Their cards never meet a game's own piles.

Such a card is known by its number in the deck's list, as `007`. So no name can be mistaken for a playing
card, and an audit file need not give away the cards that are still to come.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel

from engine.cards import audit
from engine.cards.card import Card, Face
from engine.cards.chance import Chance
from engine.cards.deck import DECK, Deck


class NamedDeck(BaseModel):
    """What a table stores of a named deck. Its piles have the same names as the standard deck's."""

    id: int
    name: str
    faces: dict[Card, Face]
    piles: dict[str, list[Card]]
    ordered: bool = False
    """Whether it keeps the order of its list, and is never shuffled."""
    reversals: bool = False
    """Whether a card may come up reversed."""
    reversed: list[Card] = []

    def handle(self, chance: Chance) -> "NamedHandle":
        return NamedHandle(self.piles, chance, name=self.name, stored=self)

    def seen(self, is_visible: Callable[[str], bool]) -> Self:
        """A copy with only the piles that are visible, and only their cards' faces."""
        piles = {name: pile for name, pile in self.piles.items() if is_visible(name)}
        faces = {card: self.faces[card] for pile in piles.values() for card in pile}
        turned = [card for card in self.reversed if card in faces]
        return self.model_copy(update={"piles": piles, "faces": faces, "reversed": turned})


def numbered(faces: Sequence[Face]) -> dict[Card, Face]:
    return {Card(f"{number:03}"): face for number, face in enumerate(faces, start=1)}


@dataclass(frozen=True, kw_only=True)
class NamedHandle(Deck):
    """A handle for moving a named deck's cards."""

    stored: NamedDeck

    @property
    def ordered(self) -> bool:
        return self.stored.ordered

    def face(self, card: Card) -> Face:
        is_reversed = card in self.stored.reversed and card not in self.piles.get(DECK, ())
        return self.stored.faces[card]._replace(reversed=is_reversed)

    def ref(self, card: Card) -> str:
        return f"id:{self.stored.id}{card}"

    def shuffle(self) -> None:
        if not self.ordered:
            super().shuffle()
        elif self[DECK] != sorted(self[DECK]):
            self.stack(sorted(self[DECK]))

    def draw(self, pile: str) -> Card:
        card = super().draw(pile)
        if self.stored.reversals:
            counter = self.chance.counter
            is_reversed = self.chance.below(2) == 1
            self.chance.records.append(
                audit.Turned(deck=self.name, counter=counter, card=card, reversed=is_reversed)
            )
            others = [one for one in self.stored.reversed if one != card]
            self.stored.reversed = [*others, card] if is_reversed else others
        return card

    def _name_for_audit(self, card: Card) -> str:
        return self.stored.faces[card].name
