"""A table's decks: finding the one that is meant, making and removing named ones, and their sessions."""

from collections.abc import Iterator, Sequence
from typing import Literal

from engine.base import limits
from engine.base.errors import AmbiguousError, InvalidError, RuleError
from engine.base.names import Choice, pick
from engine.base.text import clean_name, listing, quote, spelling
from engine.cards import presets
from engine.cards.card import Face, Suit, read_ranks, suits_in
from engine.cards.deck import DECK, DISCARDS, Deck
from engine.cards.lists import read_cards
from engine.cards.named import NamedDeck, numbered
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import SecretMove, TableMove
from engine.model.registry import game_of
from engine.model.table import AnyTable

STANDARD = "Playing cards"
"""What menus call the game's own deck."""


class NewDeck(TableMove, SecretMove, frozen=True):
    """Make a deck, from a preset or else from a list of `cards`."""

    label = "new deck"
    name: str
    preset: Literal["standard", "tarot"] | None = None
    cards: str = ""
    spreadsheet: bool = False
    ordered: bool = False
    reversals: bool | None = None
    """By default, only a tarot has them."""
    suits: str | None = None
    ranks: str | None = None
    jokers: bool = False


class RemoveDeck(TableMove, frozen=True):
    label = "removal of a deck"
    deck: str


class DeckMade(Event, frozen=True):
    seat: int
    name: str
    size: int
    ordered: bool
    reversals: bool
    in_session: bool


class DeckRemoved(Event, frozen=True):
    seat: int
    name: str


def as_choice(deck: Deck) -> Choice[Deck]:
    return Choice(deck.name or STANDARD, deck.name or STANDARD, deck)


def is_free(table: AnyTable) -> bool:
    """Whether any player may handle the standard deck."""
    cards = game_of(table).cards
    return cards is not None and cards.free


def meant(table: AnyTable, typed: str | None) -> Deck:
    """The deck that is named, or else the standard one if it is on the table, or else the only other."""
    game = game_of(table)
    if game.cards is None and not table.decks:
        raise RuleError(f"{game.wrong_game_error()} To add a deck of your own, use /deck new.")
    table.require_session()
    decks = [deck for deck in table.every_deck if deck.name or (game.cards and table.piles)]
    if not decks:
        raise RuleError("This session has no cards. The host can add a deck with /deck new.")
    if typed:
        return pick(typed, map(as_choice, decks), "a deck at this table")
    if decks[0].name and len(decks) > 1:
        raise AmbiguousError(f"Is that {listing((one.name for one in decks), 'or')}? Use the deck option.")
    return decks[0]


def require_may_make(table: AnyTable, seat: int) -> None:
    table.require_host_or_gm(seat, "make a deck")
    if table.practice:
        raise RuleError("A practice game has only its own cards. /table open starts a real table.")
    if len(table.decks) >= limits.DECKS:
        raise RuleError(f"A table may have {limits.DECKS} decks of its own. Make room with /deck remove.")


def admit(table: AnyTable, name: str, faces: Sequence[Face], *, ordered: bool, reversals: bool) -> NamedDeck:
    """Add a deck to the table, with its cards in the order given, or refuse."""
    name = clean_name(name, listed=False)
    if spelling(name) in map(spelling, [STANDARD, *(one.name for one in table.decks)]):
        raise RuleError(f"The name {name} is taken by another deck. Pick another.")
    every = [*faces, *(face for one in table.decks for face in one.faces.values())]
    letters = sum(len(face.name) + len(face.text) for face in every)
    if len(every) > limits.ALL_CARDS or letters > limits.ALL_CARD_TEXT:
        raise RuleError(
            f"A table's own decks may have {limits.ALL_CARDS:,} cards and {limits.ALL_CARD_TEXT:,} "
            f"characters in all, and that would make {len(every):,} and {letters:,}. Shorten the list, or "
            "make room with /deck remove."
        )
    cards = numbered(faces)
    deck = NamedDeck(
        id=max([table.move, *(one.id + 1 for one in table.decks)]),  # Move numbers never rewind.
        name=name,
        faces=cards,
        piles={DECK: list(cards)},
        ordered=ordered,
        reversals=reversals,
    )
    table.decks.append(deck)
    return deck


def _faces(move: NewDeck) -> list[Face]:
    if move.preset != "standard" and (move.suits or move.ranks or move.jokers):
        raise InvalidError("Only the standard preset has a choice of suits, ranks and Jokers.")
    if move.preset is None:
        return read_cards(move.cards, spreadsheet=move.spreadsheet)
    if move.cards:
        raise InvalidError("A deck comes from a preset or from a file. Give only one of them.")
    if move.preset == "tarot":
        return presets.tarot()
    suits = suits_in(move.suits) if move.suits else tuple(Suit)
    if not suits:
        raise InvalidError(f"{quote(move.suits or '')} is not a list of suits. Type one like hearts, spades.")
    return presets.standard(suits, read_ranks(move.ranks or "all"), jokers=move.jokers)


@handler
def new(table: AnyTable, seat: int, move: NewDeck) -> Iterator[Event]:
    require_may_make(table, seat)
    reversals = move.preset == "tarot" if move.reversals is None else move.reversals
    deck = admit(table, move.name, _faces(move), ordered=move.ordered, reversals=reversals)
    if table.running:
        bring_out(table, deck)
    yield DeckMade(
        seat=seat,
        name=deck.name,
        size=len(deck.faces),
        ordered=deck.ordered,
        reversals=reversals,
        in_session=table.running,
    )


def removable(table: AnyTable, seat: int) -> list[Choice[NamedDeck]]:
    table.require_host_or_gm(seat, "remove a deck")
    return [Choice(one.name, one.name, one) for one in table.decks]


@handler
def remove(table: AnyTable, seat: int, move: RemoveDeck) -> Iterator[Event]:
    deck = pick(move.deck, removable(table, seat), "a deck that can be removed")
    if table.running:
        deck.handle(table.chance).leave_audit()
    table.decks.remove(deck)
    table.played.pop(deck.name, None)
    if table.together and table.together.deck == deck.name:
        table.together = None
    yield DeckRemoved(seat=seat, name=deck.name)


def bring_out(table: AnyTable, stored: NamedDeck) -> None:
    """Bring a deck into a session. It is shuffled, since the last session's audit file gave its order."""
    deck = stored.handle(table.chance)
    deck.enter_audit()
    if not deck.ordered:
        deck.shuffle()


def put_away(table: AnyTable, stored: NamedDeck) -> None:
    """End a deck's session. The audit file shows every card that was drawn, so those are all discarded."""
    deck = stored.handle(table.chance)
    for pile in sorted(stored.piles.keys() - {DECK, DISCARDS}):
        deck.move_all(pile, DISCARDS)
    stored.reversed = []
    deck.leave_audit()
