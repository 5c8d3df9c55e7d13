"""The slash commands that every table has. A game's own are in its package under `bot.games`."""

from bot.cogs.ask import AskCog
from bot.cogs.base import Cog
from bot.cogs.character import CharacterCog
from bot.cogs.deal import DealCog, SessionCog
from bot.cogs.deck import DeckCog
from bot.cogs.help import HelpCog
from bot.cogs.me import MeCog
from bot.cogs.menus import MenuCog
from bot.cogs.roll import RollCog
from bot.cogs.say import SayCog
from bot.cogs.scene import SceneCog
from bot.cogs.table import TableCog
from bot.cogs.token import ClockCog
from bot.cogs.turn import TurnCog
from bot.cogs.undo import UndoCog

COGS: list[type[Cog]] = [
    TableCog,
    CharacterCog,
    DealCog,
    SessionCog,
    DeckCog,
    TurnCog,
    ClockCog,
    SceneCog,
    SayCog,
    AskCog,
    RollCog,
    UndoCog,
    MenuCog,
    MeCog,
    HelpCog,
]
