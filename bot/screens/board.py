"""The one message for each table that is kept up to date. For a usual table it fits a phone's screen."""

from collections.abc import Iterator

from bot.messages.markup import GAP, escape, italic, link
from bot.messages.pages import Message, messages
from bot.messages.post import Post, button
from bot.render import buttons, standing
from bot.render.events.clocks import clock_line
from bot.render.renderer import renderer_of
from bot.screens import panels
from data.records import TableRecord
from engine.base.text import counted, listing, who
from engine.play.views import AnyView, PromptView

_DETAILS = button("Details", "status")


def board(record: TableRecord) -> Message:
    """The board is one message, so a table that is too large for it loses detail, the least needed first."""
    view = record.view()
    renderer = renderer_of(view)
    heading, awaited = [f"📌 {panels.heading(view)}"], list(_awaited(view))
    stage = [
        GAP,
        *standing.scenes(view, most=3),
        *map(clock_line, view.table.clocks),
        *(renderer.status.stage_on_board or renderer.status.stage)(view),
        *standing.named_decks(view),
    ]
    players = [line for seat in view.table.seats for line in renderer.status.on_board(view, seat)]
    more = italic("**Details** has the rest.")
    for lines in (
        [*heading, *awaited, *stage, GAP, *players],
        [*heading, *awaited, *stage, more],
        [*heading, *awaited, more],
        [*heading, f"{counted(len(view.prompts), 'question')} to answer.", more],
    ):
        post = Post(lines=lines, footer="The board · always up to date")
        post.add(*([] if view.table.closed else [buttons.MY_MOVES]), _DETAILS, *renderer.status.picture(view))
        if len(pages := messages(post, record)) == 1:
            break
    return pages[0]


def _awaited(view: AnyView) -> Iterator[str]:
    """A line for each thing that is wanted, with whoever it is wanted from."""
    by_call: dict[tuple[str, int], list[PromptView]] = {}
    for prompt in view.prompts:
        by_call.setdefault((prompt.call, prompt.thread), []).append(prompt)
    for (call, thread), asked in by_call.items():
        due, seats = min((one.due for one in asked if one.due), default=None), (one.player for one in asked)
        if all(one.stand_in for one in asked):
            yield f"→ **The stand-in**: {escape(call)}{link(thread)}"
            continue
        deadline = f" · <t:{round(due)}:R>" if due else ""
        yield f"→ **{listing(map(who, dict.fromkeys(seats)))}**: {escape(call)}{link(thread)}{deadline}"
    if not (by_call or view.table.closed):
        yield "Nobody is being waited for."
