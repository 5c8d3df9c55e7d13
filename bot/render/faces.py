"""Cards of any deck, in words."""

from collections.abc import Iterator, Sequence

from bot.messages.markup import bold, escape
from engine.base.text import listing
from engine.cards.card import Face


def _are_playing_cards(faces: Sequence[Face]) -> bool:
    return all(face.code for face in faces)


def named(faces: Sequence[Face]) -> str:
    """The cards in a sentence. Quotation marks show where a name with a comma or an "and" ends."""
    if _are_playing_cards(faces):
        return f"**{in_a_row(faces)}**"
    return listing(f"“{bold(face.name)}”{' (reversed)' if face.reversed else ''}" for face in faces)


def in_a_row(faces: Sequence[Face]) -> str:
    return (" " if _are_playing_cards(faces) else " · ").join(escape(face.shown) for face in faces)


def line(face: Face) -> str:
    return f"{bold(face.shown)}: {escape(face.text)}" if face.text else bold(face.shown)


def texts(faces: Sequence[Face]) -> Iterator[str]:
    """A line for each card that has any text."""
    return (line(face) for face in dict.fromkeys(faces) if face.text)
