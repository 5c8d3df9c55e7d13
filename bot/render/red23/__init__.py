"""How red23 looks."""

from bot.render.look import Look
from bot.render.red23 import events, guide, panels

__all__ = ["LOOK", "events"]

LOOK = Look(summary=panels.summary, actions=guide.ACTIONS, topics=guide.TOPICS)
