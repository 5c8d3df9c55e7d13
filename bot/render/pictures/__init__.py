"""Pictures. A post holds only what one is of, and it is drawn when the post is sent."""

from bot.render.pictures.cards import Cards
from bot.render.pictures.goals import Goals
from bot.render.pictures.hexes import HexMap

__all__ = ["Cards", "Goals", "HexMap", "Picture"]

Picture = Cards | Goals | HexMap
