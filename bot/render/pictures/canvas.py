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


def small_png(image: Image.Image, palette: bytes) -> bytes:
    """For a picture in 16 colours. Pillow's own writer would hold up the event loop many times as long."""
    padded = image.crop((-2, 0, *image.size))  # Each row must begin with a zero byte.
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *image.size, 4, 3, 0, 0, 0),
        b"PLTE" + palette,
        b"IDAT" + zlib.compress(padded.tobytes("raw", "P;4"), 1),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
