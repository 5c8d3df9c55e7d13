"""What every picture is drawn with. Each has its own ground, so that it reads in a light or dark theme."""

import io
import struct
import zlib
from abc import ABC, abstractmethod
from functools import cache

from PIL import Image, ImageFont
from pydantic import BaseModel

FELT = "#1f5c43"
PAPER = "#fbf8f1"
INK = "#1b1b1f"
RED = "#c4161c"
GOLD = "#ffd24a"
FINE = 3
"""Shapes are drawn this many times too large and then shrunk, which smooths their edges."""


class Drawing(BaseModel, ABC, frozen=True):
    @property
    @abstractmethod
    def alt(self) -> str:
        """The picture in words."""

    @property
    def is_blank(self) -> bool:
        return False

    @abstractmethod
    def draw(self) -> bytes: ...


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own, which has little but ASCII. People's names therefore stay in the text."""
    return ImageFont.load_default(size)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def small_png(lines: list[bytes], palette: bytes) -> bytes:
    """A picture in 16 colours, from lines of two pixels to a byte.

    Pillow's own writer keeps Python's lock while it compresses, and so holds up the event loop.
    """
    chunks = (
        b"IHDR" + struct.pack(">2I5B", 2 * len(lines[0]), len(lines), 4, 3, 0, 0, 0),
        b"PLTE" + palette,
        b"IDAT" + zlib.compress(b"\0" + b"\0".join(lines), 1),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
