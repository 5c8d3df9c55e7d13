"""Capes Lite, by Muse of Fire Games: superheroes with dice, Goals and no GM. docs/capes.md has the rules."""

from engine.games.capes.game import CapesGame

__all__ = ["CapesGame"]
