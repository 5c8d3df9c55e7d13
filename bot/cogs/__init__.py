"""Slash commands. A cog parses, calls the dealer, and returns."""

from bot.cogs import (
    character,
    chip,
    deal,
    defend,
    feat,
    goal,
    guide,
    mooks,
    resolve,
    say,
    scene,
    stake,
    stunt,
    table,
    turn,
)
from bot.cogs.base import Cog

COGS: list[type[Cog]] = [
    table.TableCog,
    character.CharacterCog,
    deal.DealCog,
    deal.SessionCog,
    turn.TurnCog,
    say.SayCog,
    guide.HelpCog,
    feat.FeatCog,
    stunt.StuntCog,
    defend.DefendCog,
    chip.ChipCog,
    mooks.MooksCog,
    scene.SceneCog,
    goal.GoalCog,
    stake.StakeCog,
    resolve.ResolveCog,
]
