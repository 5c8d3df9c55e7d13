"""Making a small, plain JPEG of a picture that someone uploaded. Nothing but its pixels is kept."""

import io

from PIL import Image, ImageOps, UnidentifiedImageError

from bot.messages.pictures.canvas import PAPER
from engine.base.errors import InvalidError
from engine.base.files import MIB

MOST_BYTES = 10 * MIB
MOST_PIXELS = 26_000_000
PORTRAIT = 192
"""The side of a portrait, which is square."""
HANDOUT = 1600
"""The longest side of a handout."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_FACE_HEIGHT = 0.2
"""Where a tall picture is cropped, from 0 at its top to 1 at its foot."""


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InvalidError(f"A picture may be {MOST_BYTES // MIB} MiB at most; that one is {size:,} bytes.")


def as_portrait(data: bytes, most_pixels: int = MOST_PIXELS) -> bytes:
    image = _opened(data, most_pixels)
    return _jpeg(ImageOps.fit(image, (PORTRAIT, PORTRAIT), centering=(0.5, _FACE_HEIGHT)))


def as_handout(data: bytes) -> bytes:
    image = _opened(data, MOST_PIXELS)
    image.thumbnail((HANDOUT, HANDOUT))
    return _jpeg(image)


def _opened(data: bytes, most_pixels: int) -> Image.Image:
    """Its first frame, the right way up. Pillow reads only the header until the pixels are asked for."""
    too_large = InvalidError(f"A picture may have {most_pixels:,} pixels at most. Make that one smaller.")
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > most_pixels:
                raise too_large
            return ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise InvalidError(
            "That file is not a PNG, JPEG, WebP or GIF picture. Save it as one of those."
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise InvalidError("That picture is damaged or cut short. Save it again.") from None


def _jpeg(image: Image.Image) -> bytes:
    """A new image has none of the old one's metadata, and its ground fills in what was transparent."""
    plain, file = Image.new("RGB", image.size, PAPER), io.BytesIO()
    plain.paste(image, mask=image)
    plain.save(file, "JPEG", quality=82)
    return file.getvalue()
