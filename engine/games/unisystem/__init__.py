"""The McGuffin's card rules for Unisystem: standard, heroic and live-action."""

from engine.games.unisystem.game import UnisystemGame

__all__ = ["UnisystemGame"]
