"""The McGuffin's card rules for Unisystem: standard, heroic and live-action."""

from engine.games.unisystem.game import GAME
from engine.games.unisystem.menus.forms import FORMS
from engine.games.unisystem.stand_in import STAND_IN

__all__ = ["FORMS", "GAME", "STAND_IN"]
