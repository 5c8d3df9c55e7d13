"""C22: every character builds their own luck, from a deck of 22 cards."""

from engine.games.c22.game import C22Game

__all__ = ["C22Game"]
