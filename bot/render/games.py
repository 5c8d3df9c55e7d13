"""The registry of renderers."""

from bot.render import red23
from bot.render.look import Look

LOOKS: dict[str, Look] = {"red23": red23.LOOK}
