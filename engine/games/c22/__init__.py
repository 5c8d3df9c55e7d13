"""C22: every character builds their own luck, from a deck of 22 cards."""

from engine.games.c22.game import GAME
from engine.games.c22.menus.forms import FORMS
from engine.games.c22.stand_in import STAND_IN

__all__ = ["FORMS", "GAME", "STAND_IN"]
