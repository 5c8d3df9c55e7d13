"""Moving cards between piles. Nothing else touches a pile, so every movement is on record."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.base.errors import RuleError
from engine.cards import audit
from engine.cards.card import Card, Face
from engine.cards.chance import Chance

DECK = "deck"
DISCARDS = "discards"
BURIED = "buried"
"""Cards that were discarded face down."""
PLAY = "play"
"""Cards in use during a move. A reshuffle leaves them out, and they are discarded when the move ends."""


def hand_of(seat: int) -> str:
    return f"hand:{seat}"


def face_up(seat: int) -> str:
    """The name of the pile that a player has face up in front of them."""
    return f"up:{seat}"


def face_down(seat: int) -> str:
    return f"down:{seat}"


def is_seen_by(pile: str, seat: int) -> bool:
    """Whether a seat may see a pile's cards, unless its game has a rule of its own for that pile."""
    return pile in {DISCARDS, hand_of(seat), face_down(seat)} or pile.startswith("up:")


def is_hand(pile: str) -> bool:
    return pile.startswith("hand:")


@dataclass(frozen=True)
class Deck:
    """A handle for moving cards between a table's piles, which records each movement for the audit.

    A pile is a list of cards under a name such as `deck` or `hand:2`. An empty pile is removed.
    """

    piles: dict[str, list[Card]]
    chance: Chance
    stock: str = DECK
    """The pile that cards are drawn from."""
    discards: str = DISCARDS
    name: str = ""
    """Only a named deck has one. See `engine.cards.named`."""

    def __getitem__(self, pile: str) -> list[Card]:
        """A copy of a pile, top first."""
        return list(self.piles.get(pile, ()))

    @property
    def ordered(self) -> bool:
        return False

    @property
    def sizes(self) -> dict[str, int]:
        return {name: len(pile) for name, pile in self.piles.items()}

    def face(self, card: Card) -> Face:
        return card.face

    def ref(self, card: Card) -> str:
        """Names a card in a move or a menu."""
        return card.code

    @property
    def drawable(self) -> int:
        """How many cards could be drawn, counting the discards that would be shuffled back in."""
        return sum(len(self[pile]) for pile in (self.stock, *self._discard_piles))

    @property
    def _discard_piles(self) -> list[str]:
        return [self.discards, BURIED] if self.stock == DECK else [self.discards]

    def add(self, cards: Iterable[Card], pile: str | None = None) -> None:
        """Bring new cards to the table, by default into the pile that is drawn from."""
        record = audit.Added(deck=self.name, pile=pile or self.stock, cards=tuple(cards))
        if record.cards:
            self.piles.setdefault(record.pile, []).extend(record.cards)
            self.chance.records.append(record)

    def remove(self, cards: Iterable[Card], pile: str) -> None:
        """Take cards off the table altogether."""
        record = audit.Removed(deck=self.name, pile=pile, cards=tuple(cards))
        self._take(record.cards, pile)
        self.chance.records.append(record)

    def enter_audit(self) -> None:
        """Put the piles on record as they lie, for a deck that outlasts sessions."""
        for pile, cards in self.piles.items():
            self.chance.records.append(audit.Added(deck=self.name, pile=pile, cards=tuple(cards)))

    def leave_audit(self) -> None:
        for pile, cards in self.piles.items():
            self.chance.records.append(audit.Removed(deck=self.name, pile=pile, cards=tuple(cards)))

    def shuffle(self) -> None:
        counter = self.chance.counter
        if cards := self.chance.shuffled(self[self.stock]):
            self.piles[self.stock] = cards
            self.chance.records.append(
                audit.Shuffled(deck=self.name, pile=self.stock, counter=counter, cards=tuple(cards))
            )

    def shuffle_in_discards(self) -> None:
        for pile in self._discard_piles:
            self.move_all(pile, self.stock)
        self.shuffle()

    def draw(self, pile: str) -> Card:
        """Move the top card to `pile`, shuffling the discards back in first if the deck has run out."""
        if not self.drawable:
            raise RuleError("There is no card left to draw: they are all in people's hands.")
        if not self[self.stock]:
            self.shuffle_in_discards()
        card = self[self.stock][0]
        name = self._name_for_audit(card)
        self._transfer(
            audit.Moved(deck=self.name, kind="draw", source=self.stock, pile=pile, cards=(card,), name=name)
        )
        return card

    def _name_for_audit(self, _card: Card, /) -> str:
        """A playing card's code is name enough."""
        return ""

    def steal(self, source: str, pile: str) -> Card:
        """Move a card at random. The pile is sorted first, so its order makes no difference."""
        counter, cards = self.chance.counter, sorted(self[source])
        card = cards[self.chance.below(len(cards))]
        self._transfer(audit.Stolen(deck=self.name, counter=counter, source=source, pile=pile, cards=(card,)))
        return card

    def turn_up(self) -> Card:
        """Draw a card into play.

        If this move has used up every card, those that it turned earlier are reused.
        """
        if not self.drawable:
            self.move_all(PLAY, self.discards)
        return self.draw(PLAY)

    def move(self, card: Card, source: str, pile: str) -> None:
        self._transfer(audit.Moved(deck=self.name, kind="move", source=source, pile=pile, cards=(card,)))

    def move_all(self, source: str, pile: str) -> None:
        if cards := self[source]:
            self._transfer(
                audit.Moved(deck=self.name, kind="move", source=source, pile=pile, cards=tuple(cards))
            )

    def stack(self, cards: Iterable[Card], source: str | None = None) -> None:
        """Bring cards to the top of the deck, in this order: from `source`, or else from within it."""
        self._transfer(
            audit.Moved(
                deck=self.name, kind="stack", source=source or self.stock, pile=self.stock, cards=tuple(cards)
            )
        )

    def _transfer(self, record: audit.Moved | audit.Stolen) -> None:
        self._take(record.cards, record.source)
        pile = self.piles.setdefault(record.pile, [])
        place = 0 if record.kind == "stack" else len(pile)
        pile[place:place] = record.cards
        self.chance.records.append(record)

    def _take(self, cards: Iterable[Card], pile: str) -> None:
        for card in cards:
            self.piles[pile].remove(card)
        if not self.piles[pile]:
            del self.piles[pile]
