"""Buttons, menus and forms. Each carries only ids, so it outlives restarts, and is routed by its action."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.controls import builder, campaign, capes, forms, orders, red23, shared
from bot.dealer import Dealer
from bot.render.post import Control
from engine.errors import RuleError

_ACTIONS = (
    shared.ACTIONS
    | forms.ACTIONS
    | orders.ACTIONS
    | campaign.ACTIONS
    | red23.ACTIONS
    | capes.ACTIONS
    | builder.ACTIONS
)


async def route(dealer: Dealer, interaction: discord.Interaction) -> None:
    if interaction.type not in {discord.InteractionType.component, discord.InteractionType.modal_submit}:
        return
    async with dealer.visit(interaction) as visit:
        control = Control.of(interaction)
        if control is None or control.action not in _ACTIONS:
            raise RuleError("This version of the bot does not know that button. /help says what you can do.")
        data: Mapping[str, Any] = interaction.data or {}
        await _ACTIONS[control.action](dealer, visit, *control.arguments, *data.get("values", ()))
