"""Capes Lite, by Muse of Fire Games: superheroes with dice, Goals and no GM. docs/capes.md has the rules."""

from engine.games.capes.game import GAME
from engine.games.capes.menus.forms import FORMS
from engine.games.capes.stand_in import STAND_IN

__all__ = ["FORMS", "GAME", "STAND_IN"]
