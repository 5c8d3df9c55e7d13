"""A dealer with no rules, for any game that uses cards."""

from engine.games.plain.game import PlainGame

__all__ = ["PlainGame"]
