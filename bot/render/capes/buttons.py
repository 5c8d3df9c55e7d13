"""Buttons that appear on many of Capes' messages."""

from bot.render.buttons import WRITE_SHEET
from bot.render.post import button

GOALS = button("Goals", "goals")
FRAME = button("Frame a Scene", "frame", primary=True)
MAKE = (button("Build a character", "build", primary=True), button("Random character", "random"), WRITE_SHEET)
