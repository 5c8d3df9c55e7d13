"""Discord and the command line. Only `create_bot` and `Settings` are public; every other name may change."""

from bot.app import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
