"""Ready-made decks."""

from collections.abc import Collection

from engine.cards.card import RANKS, Face, Suit, pack

_MAJOR_ARCANA = {
    "The Fool": "A first step, taken with no map.",
    "The Magician": "The tools are at hand, and so is the nerve.",
    "The High Priestess": "Something is known, and left unsaid.",
    "The Empress": "Plenty, and the care that grew it.",
    "The Emperor": "Someone sets the rules, and keeps them.",
    "The Hierophant": "The way that it has always been done.",
    "The Lovers": "A choice that binds two people.",
    "The Chariot": "Forces at odds, driven one way.",
    "Strength": "A gentle hand on a dangerous thing.",
    "The Hermit": "An answer that must be sought alone.",
    "Wheel of Fortune": "Luck changes sides.",
    "Justice": "Each gets what they have earned.",
    "The Hanged Man": "A wait that changes the view.",
    "Death": "One thing ends, and makes room.",
    "Temperance": "A little of each, and patience.",
    "The Devil": "A chain that is worn by choice.",
    "The Tower": "What seemed safe comes down at once.",
    "The Star": "A far light, after the worst.",
    "The Moon": "Nothing is quite what it looks like.",
    "The Sun": "All is plain, and all is well.",
    "Judgement": "The past calls for an answer.",
    "The World": "The journey closes, whole.",
}
_TAROT_SUITS = ("Wands", "Cups", "Swords", "Pentacles")
_TAROT_RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Page Knight Queen King"


def tarot() -> list[Face]:
    minor = [Face(f"{rank} of {suit}") for suit in _TAROT_SUITS for rank in _TAROT_RANKS.split()]
    return [*(Face(name, text) for name, text in _MAJOR_ARCANA.items()), *minor]


def standard(
    suits: Collection[Suit] = tuple(Suit), ranks: Collection[str] = RANKS, *, jokers: bool = False
) -> list[Face]:
    wanted = (one for one in pack() if (jokers if one.is_joker else one.suit in suits and one.rank in ranks))
    return [card.face for card in wanted]
