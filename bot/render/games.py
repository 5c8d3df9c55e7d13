"""The registry of renderers."""

from bot.render.c22 import C22Look
from bot.render.capes import CapesLook
from bot.render.fantasy_core import FantasyLook
from bot.render.look import Look
from bot.render.plain import PlainLook
from bot.render.red23 import Red23Look
from bot.render.unisystem import UnisystemLook

LOOKS: dict[str, Look] = {
    "red23": Red23Look(),
    "capes": CapesLook(),
    "c22": C22Look(),
    "unisystem": UnisystemLook(),
    "fantasy": FantasyLook(),
    "plain": PlainLook(),
}
