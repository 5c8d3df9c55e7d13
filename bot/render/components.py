"""A post's buttons and menus, as Discord's API takes them."""

from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import ButtonStyle, ComponentType

from bot.render.markup import clip
from bot.render.post import Button, Control, Menu, Row
from engine.text import name_seats

_LABEL = 80
_ITEM = 100
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value

Namer = Callable[[int], str]


class Components(discord.ui.View):
    """Presses are routed by id, so this has no items, which only the garbage collector could free."""

    def __init__(self, rows: Sequence[Row], table: int, name: Namer) -> None:
        super().__init__(timeout=None)
        self.stop()  # So that discord.py does not remember it.
        self._rows = [
            [_menu(row, number, table, name)]
            if isinstance(row, Menu)
            else [_button(button, table, name) for button in row]
            for number, row in enumerate(rows)
        ]

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": row} for row in self._rows if row]


def _button(button: Button, table: int, name: Namer) -> dict[str, Any]:
    label = clip(name_seats(button.label, name), _LABEL)
    if button.url:
        return {"type": _BUTTON, "label": label, "style": ButtonStyle.link.value, "url": button.url}
    control = str(Control(table, button.action, button.arguments))
    return {"type": _BUTTON, "label": label, "style": ButtonStyle[button.style].value, "custom_id": control}


def _menu(menu: Menu, row: int, table: int, name: Namer) -> dict[str, Any]:
    options = [
        discord.SelectOption(
            label=clip(name_seats(item.label, name), _ITEM),
            value=item.value,
            description=clip(item.note, _ITEM) or None,
            default=item.chosen,
        )
        for item in menu.items
    ]
    select: discord.ui.Select[Any] = discord.ui.Select(
        custom_id=f"{Control(table, menu.action, menu.arguments)}#{row}",
        placeholder=clip(menu.heading, _ITEM),
        options=options,
        min_values=menu.picks if menu.least is None else menu.least,
        max_values=menu.picks,
    )
    return dict(select.to_component_dict())
