"""The registry of games."""

from engine.game import AnyGame
from engine.games.capes import CapesGame
from engine.games.red23 import Red23Game

_GAMES: list[AnyGame] = [Red23Game(), CapesGame()]
GAMES = {game.key: game for game in _GAMES}
