"""Pictures. A post holds only what one is of, and it is drawn when the post is sent."""

from bot.messages.pictures.canvas import AnyPicture, Picture
from bot.messages.pictures.cards import Cards
from bot.messages.pictures.spread import picture_of

__all__ = ["AnyPicture", "Cards", "Picture", "picture_of"]
