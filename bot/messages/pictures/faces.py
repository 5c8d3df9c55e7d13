"""The face of someone who has no portrait: their initials, on a colour that follows from their name."""

import re
import zlib

from anyascii import anyascii
from PIL import Image, ImageDraw

from bot.messages.pictures.canvas import PAPER, font, png

_SIZE = 128
_COLOURS = (
    "#a8323e",
    "#b0501e",
    "#86690f",
    "#55761f",
    "#1f7a4d",
    "#14767a",
    "#1f6aa8",
    "#4756b8",
    "#7048b0",
    "#993d94",
    "#ad3569",
    "#6b5a4e",
)
"""Each is dark enough for pale letters, and light enough to show on a dark screen."""


def colour_of(name: str) -> str:
    return _COLOURS[zlib.crc32(name.casefold().encode()) % len(_COLOURS)]


def initials_of(name: str) -> str:
    """The first and last initials, in ASCII, since the font has little else. A leading "The" is skipped."""
    plain = re.sub(r"^the +(?=\w)|\(.*\)|'", "", anyascii(name), flags=re.IGNORECASE)
    letters = re.findall(r"\b[^\W_]", plain)
    return "".join([*letters[:1], *letters[1:][-1:]]).upper() or "?"


def draw_face(name: str) -> bytes:
    image = Image.new("RGB", (_SIZE, _SIZE), colour_of(name))
    middle = (_SIZE / 2, _SIZE / 2)
    ImageDraw.Draw(image).text(middle, initials_of(name), PAPER, font(_SIZE * 2 // 5), "mm", stroke_width=1)
    return png(image)
