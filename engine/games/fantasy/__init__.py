"""Jerry Harris's Card Based Fantasy Core: four classes, one deck, and no hands."""

from engine.games.fantasy.game import GAME
from engine.games.fantasy.menus.forms import FORMS
from engine.games.fantasy.stand_in import STAND_IN

__all__ = ["FORMS", "GAME", "STAND_IN"]
