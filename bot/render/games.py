"""The registry of renderers."""

from bot.render.capes import CapesLook
from bot.render.look import Look
from bot.render.red23 import Red23Look

LOOKS: dict[str, Look] = {"red23": Red23Look(), "capes": CapesLook()}
