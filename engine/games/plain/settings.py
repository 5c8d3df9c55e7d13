"""Which cards a plain table has, and how they rank for initiative."""

from collections.abc import Collection
from typing import ClassVar, Literal

from pydantic import Field

from engine.base import limits
from engine.base.errors import InvalidError
from engine.base.text import quote
from engine.cards.card import RANKS, Card, Suit, packs, read_ranks, suits_in
from engine.model.settings import TableSettings


class PlainSettings(TableSettings):
    """Each field is a setting in `/table settings`, and its description is shown there.

    `ranks` and `suit_order` are lists, which the shared code cannot read or show, so this class does that.
    """

    decks: int = Field(default=1, ge=0, le=4, description="How many standard decks")
    jokers: bool = Field(default=True, description="Each deck has its two Jokers")
    ranks: tuple[str, ...] = Field(
        default=RANKS, description="Which ranks are in the deck, like 9-A or 2, 3, K"
    )
    hand_size: int = Field(default=5, le=limits.HAND, description="What /deal fills a hand to")
    initiative: Literal["cards", "seats"] = Field(
        default="cards",
        description="cards: each draws one for their place; seats: round the table, NPCs last",
    )
    suit_order: tuple[Suit, ...] = Field(
        default=tuple(reversed(Suit)), description="Which suit wins a tie for initiative, best first"
    )
    aces_high: bool = Field(default=True, description="For initiative, an ace beats a King")
    redraw: bool = Field(default=True, description="Initiative is drawn again each round")
    joker_reshuffle: bool = Field(default=True, description="The deck is shuffled after a round with a Joker")

    fixed: ClassVar[Collection[str]] = ("decks", "jokers", "ranks")

    @property
    def cards(self) -> list[Card]:
        """Every card that a session starts with."""
        every = packs(self.decks)
        return [card for card in every if card.rank in self.ranks or (card.is_joker and self.jokers)]

    def rank(self, card: Card) -> tuple[int, int]:
        """A sort key for initiative: lower goes earlier. The Jokers lead, the red one first."""
        if card.rank is None or card.suit is None:
            return -len(RANKS), 0 if card.is_red else 1
        low_ace = card.rank == "A" and not self.aces_high
        return 1 if low_ace else -RANKS.index(card.rank), self.suit_order.index(card.suit)

    def show(self, name: str) -> str:
        if name == "ranks":
            return "all" if self.ranks == RANKS else ", ".join(self.ranks)
        if name == "suit_order":
            return "".join(suit.letter for suit in self.suit_order)
        return super().show(name)

    def _read(self, name: str, typed: str) -> object:
        if name == "ranks":
            return read_ranks(typed)
        return _read_suits(typed) if name == "suit_order" else super()._read(name, typed)


def _read_suits(typed: str) -> tuple[Suit, ...]:
    """Read an order of the suits, like `SHDC`, `♠ ♥ ♦ ♣` or their names."""
    suits = suits_in(typed)
    if sorted(suits) != sorted(Suit):
        raise InvalidError(
            f"{quote(typed)} is not an order of the four suits. "
            "Type one like SHDC, or spades, hearts, diamonds, clubs."
        )
    return suits
