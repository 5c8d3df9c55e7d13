"""The plain table on Discord: `cog` has its commands, and `renderer` its wording."""

from bot.games import DiscordGame
from bot.games.plain.cog import InitiativeCog, TokenCog
from bot.games.plain.renderer import RENDERER

GAME = DiscordGame(RENDERER, [TokenCog, InitiativeCog])
