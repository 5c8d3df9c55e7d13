"""The registry of games."""

from engine.game import AnyGame
from engine.games.red23 import Red23Game

GAMES: dict[str, AnyGame] = {game.key: game for game in [Red23Game()]}
