"""Finding the cards that a player names, among those that they have from any deck."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.base.errors import AmbiguousError, RuleError
from engine.base.names import Choice, exactly, pick
from engine.base.text import fold, listing, quote
from engine.cards.card import Card, Face, in_a_row, parse_card, spelled, split_cards
from engine.cards.deck import Deck
from engine.rules.decks import STANDARD

ALL = "all"
_PLACES = {"up": "face up", "down": "face down"}
_PLACE = re.compile(" · face (?:up|down)")  # Autocomplete's note, which Discord may send with the card.
_MOST_COMMAS = 8
"""A name with more commas than this is found only by itself, and not in a list."""


class Held(NamedTuple):
    """A card, and where it is."""

    deck: Deck
    card: Card
    pile: str

    @property
    def face(self) -> Face:
        return self.deck.face(self.card)

    @property
    def ref(self) -> str:
        return self.deck.ref(self.card)


def held_in(decks: Sequence[Deck], piles: Sequence[str]) -> list[Held]:
    return [Held(deck, card, pile) for pile in piles for deck in decks for card in deck[pile]]


def as_choices(cards: Sequence[Held]) -> list[Choice[Held]]:
    """A choice for each card. Its deck is named if they come from several."""
    several = len({one.deck.name for one in cards}) > 1

    def note(one: Held) -> str:
        place = _PLACES.get(one.pile.partition(":")[0])
        notes = ["reversed" if one.face.reversed else "", one.deck.name if several else "", place]
        return " · ".join(filter(None, notes))

    return [Choice(one.ref, one.face.name, one, note(one)) for one in cards]


def find(typed: str, theirs: Sequence[Held]) -> list[Held]:
    """Find each typed card. A card's own name comes before any other reading of the words.

    `all` is the first pile that has any, and the first deck that has any there.
    """
    if not theirs:
        raise RuleError("You have no cards for that. /hand shows what you hold.")
    choices = as_choices(theirs)
    if not exactly(typed, choices):
        typed = typed.replace(" (reversed)", "")  # As it is copied from a hand.
    if fold(typed) == ALL and not exactly(typed, choices):
        return [one for one in theirs if (one.deck.name, one.pile) == (theirs[0].deck.name, theirs[0].pile)]
    found: list[Held] = []
    for name in _names(typed, choices):
        left = [one for one in choices if one.value not in found]
        if exact := exactly(name, left):
            found.append(_only(name, [one.value for one in exact]))
        elif all(one.face.code for one in theirs) or (spelled(name) and any(one.face.code for one in theirs)):
            found.append(_playing_card(name, theirs, found))
        else:
            found.append(pick(name, left, "a card that you have for that"))
    return found


def _names(typed: str, choices: Sequence[Choice[Held]]) -> Iterator[str]:
    """Split a list, but never within the name of one of these cards."""
    if exactly(typed, choices) or not typed.strip(", "):
        yield typed
        return
    pieces = [piece for piece in typed.split(",") if piece.strip()]
    while pieces:
        sizes = range(min(len(pieces), _MOST_COMMAS + 1), 0, -1)
        size = next((one for one in sizes if exactly(",".join(pieces[:one]), choices)), 0)
        if size:
            yield ",".join(pieces[:size])
        else:
            yield from split_cards(_PLACE.sub("", pieces[0])) or pieces[:1]
        del pieces[: size or 1]


def _only(typed: str, matches: Sequence[Held]) -> Held:
    decks = dict.fromkeys(one.deck.name or STANDARD for one in matches)
    if len(decks) > 1:
        raise AmbiguousError(f"You have {quote(typed)} from {listing(decks)}. Use the deck option.")
    if len({one.face for one in matches}) > 1:
        raise AmbiguousError(f"You have different cards called {quote(typed)}. Pick one from the list.")
    return matches[0]


def _playing_card(typed: str, theirs: Sequence[Held], found: Sequence[Held]) -> Held:
    left = [one for one in theirs if one.face.code and one not in found]
    code = parse_card(typed, held=(Card(one.face.code) for one in left))
    if matches := [one for one in left if one.face.code == code]:
        return _only(typed, matches)
    again = " twice" if any(one.face.code == code for one in found) else ""
    held = in_a_row(Card(one.face.code) for one in theirs if one.face.code)
    raise RuleError(f"You do not hold {code.shown}{again}. You have {held}.")
