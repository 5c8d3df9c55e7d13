"""Cards of a named deck: each has its name, under a band whose colour follows from that name."""

import math
import textwrap
from collections.abc import Sequence
from typing import Literal

from anyascii import anyascii
from PIL import Image, ImageDraw

from bot.messages.pictures.canvas import FELT, INK, PAPER, Picture, font, png
from bot.messages.pictures.cards import Cards
from bot.messages.pictures.faces import colour_of
from engine.base.text import listing, short_emoji
from engine.cards.card import Card, Face

_WIDTH, _HEIGHT, _GAP, _BAND = 128, 184, 8, 40
_ROW = 4
_MOST = 24
_FITS = ((22, 9), (18, 11), (15, 14), (12, 17), (12, 9))
"""Each size of type to try, with the letters in a line."""
_MOST_LINES = 7


class Spread(Picture, frozen=True):
    kind: Literal["spread"] = "spread"
    faces: tuple[Face, ...]

    @property
    def alt(self) -> str:
        return "Cards: " + listing(face.shown for face in self.faces)

    def draw(self) -> bytes:
        across, down = min(len(self.faces), _ROW), math.ceil(len(self.faces) / _ROW)
        image = Image.new("RGB", (_GAP + across * (_WIDTH + _GAP), _GAP + down * (_HEIGHT + _GAP)), FELT)
        for place, face in enumerate(self.faces):
            row, column = divmod(place, _ROW)
            image.paste(_card(face), (_GAP + column * (_WIDTH + _GAP), _GAP + row * (_HEIGHT + _GAP)))
        return png(image)


def picture_of(faces: Sequence[Face]) -> Picture:
    if all(face.code and not face.reversed for face in faces):
        return Cards(cards=tuple(Card(face.code) for face in faces))
    return Spread(faces=tuple(face._replace(text="") for face in faces[:_MOST]))


def _card(face: Face) -> Image.Image:
    """A reversed card has its band at the foot. Its name stays the right way up, to be read."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), FELT)
    pen, middle = ImageDraw.Draw(image), _WIDTH / 2
    pen.rounded_rectangle((0, 0, _WIDTH - 1, _HEIGHT - 1), 10, PAPER)
    top = _HEIGHT - _BAND if face.reversed else 6
    pen.rounded_rectangle((6, top, _WIDTH - 7, top + _BAND - 7), 6, colour_of(face.name))
    if face.reversed:
        pen.text((middle, top + _BAND / 2 - 3), "REVERSED", PAPER, font(16), "mm")
    suit = Card(face.code).suit if face.code else None
    name = f"{face.name[:-1]} of {suit}" if suit else anyascii(short_emoji(face.name))
    words, size = _fitted(pen, name)
    centre = (_HEIGHT + (-_BAND if face.reversed else _BAND)) / 2
    pen.multiline_text((middle, centre), words, INK, font(size), "mm", align="center")
    return image


def _fitted(pen: ImageDraw.ImageDraw, name: str) -> tuple[str, int]:
    """The name in lines, and the largest size at which it fits. Words are broken only at the smallest."""
    for size, letters in _FITS:
        words = textwrap.fill(name, letters, break_long_words=size == _FITS[-1][0], max_lines=_MOST_LINES)
        _, _, width, height = pen.multiline_textbbox((0, 0), words, font(size))
        if width <= _WIDTH - 12 and height <= _HEIGHT - _BAND - 12:
            break
    return words, size
