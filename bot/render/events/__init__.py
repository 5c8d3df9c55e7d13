"""The words for events that every game has. A game registers its own with `describe`."""

from bot.render.events import cards, characters, clocks, corrections, dice, stand_ins, story, table, turns
from bot.render.events.registry import describe

__all__ = [
    "cards",
    "characters",
    "clocks",
    "corrections",
    "describe",
    "dice",
    "stand_ins",
    "story",
    "table",
    "turns",
]
