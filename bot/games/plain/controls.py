"""The button on a new plain table's opening post that picks its settings."""

from collections.abc import Iterator, Sequence

from bot.controls import turn_panel
from bot.controls.router import control
from bot.messages.post import OPENING, Part, button
from bot.moves.context import Context
from bot.render.buttons import shown_while
from engine.model.events import Event, Opened
from engine.play.views import AnyView


def offer_set_up(_view: AnyView, events: Sequence[Event]) -> Iterator[Part]:
    if any(isinstance(event, Opened) for event in events):
        yield OPENING
        yield button("Set the table…", "set-up")


@shown_while("set-up")
def _is_new(view: AnyView) -> bool:
    return not view.table.session


@control("set-up")
async def _set_up(ctx: Context) -> None:
    view = await ctx.seated_view()
    view.table.require_host(view.seat, "change a setting")
    await turn_panel.show(ctx, "set-up")
