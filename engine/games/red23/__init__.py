"""red23: house rules for the 21 System of *Caper!*. docs/red23.md says which rulings are ours."""

from engine.games.red23.game import GAME
from engine.games.red23.menus.forms import FORMS
from engine.games.red23.stand_in import STAND_IN

__all__ = ["FORMS", "GAME", "STAND_IN"]
