"""Drawing off the event loop."""

import asyncio
import logging
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from bot.render.pictures.canvas import Drawing

log = logging.getLogger(__name__)

_THREAD = ThreadPoolExecutor(1, "pictures")
"""Only one, since more would only take turns, and not the store's, so that no commit waits for a map."""


@lru_cache(maxsize=128)
def begin(picture: Drawing) -> Future[bytes]:
    return _THREAD.submit(picture.draw)


async def drawn(picture: Drawing) -> bytes | None:
    """A message is complete without its picture, so one that cannot be drawn is only logged."""
    work = begin(picture)
    try:
        return work.result() if work.done() else await asyncio.shield(asyncio.wrap_future(work))
    except Exception:
        log.exception("Could not draw a picture")
        begin.cache_clear()
        return None
