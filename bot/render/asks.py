"""Showing prompts: who is asked what, and the buttons that answer."""

from collections.abc import Sequence

from bot.render import buttons
from bot.render.markup import aside, bold, clip, escape
from bot.render.post import ROW, ROWS, Button, Post, button, in_rows
from engine.text import counted, who
from engine.views import AnyView, Ask, Offer

_ROWS = ROWS - 1  # The last row is for a post's other buttons, or a panel's paging.
_PAGE = _ROWS * ROW
_NAMED = 6


def line(ask: Ask) -> str:
    return f"→ {bold(ask.name)} ({who(ask.seat)}): {escape(ask.text)}"


def add(post: Post, asks: Sequence[Ask]) -> None:
    """Add prompts to a post, with as many of their answers as there is room for."""
    post.add(*map(line, asks))
    rows = in_rows(_quick(asks[0])) if len(asks) == 1 else [_captioned(ask, asks) for ask in asks]
    if len(rows) > _ROWS:
        openers = [
            button(f"{clip(ask.name, 60)}: {ask.topic}", "more", ask.id, 0, primary=True) for ask in asks
        ]
        rows = in_rows(openers) if len(asks) <= _PAGE else [[buttons.MY_MOVES]]
    post.rows = rows


def _quick(ask: Ask) -> list[Button]:
    row = [_answer(ask, offer) for offer in ask.offers if offer.quick]
    return [*row, button(ask.more, "more", ask.id, 0)] if ask.more else row


def _captioned(ask: Ask, among: Sequence[Ask]) -> list[Button]:
    """The first answer and a way to the rest. Rows wrap on a phone, so each button says whose it is."""
    caption = (
        clip(ask.name, 24) if any(other.character != ask.character for other in among) else ask.topic.title()
    )
    first, *rest = _quick(ask)
    row = [first.model_copy(update={"label": f"{caption}: {first.label}"})]
    return [*row, button(f"{caption}: more…", "more", ask.id, 0)] if rest else row


def _answer(ask: Ask, offer: Offer) -> Button:
    return button(offer.label, "answer", ask.id, offer.key, primary=offer.quick)


def panel(ask: Ask, page: int) -> Post:
    """Every answer to one prompt, for the person who is asked."""
    pages = -(-len(ask.offers) // _PAGE)
    page %= pages
    offers = ask.offers[page * _PAGE : (page + 1) * _PAGE]
    post = Post(lines=[line(ask)], rows=in_rows([_answer(ask, offer) for offer in offers]))
    if pages > 1:
        post.add(button(f"Next ({page + 1}/{pages})", "more", ask.id, page + 1))
    return post


def add_first(post: Post, asks: Sequence[Ask]) -> None:
    """Add one person's prompts: as many as can each have a button."""
    add(post, asks[:_PAGE])
    if later := len(asks[_PAGE:]):
        post.add(aside(f"Answer these, and {later} more will follow."))


def awaited(asks: Sequence[Ask]) -> str:
    """Who is awaited, as plain text that is short enough for a footer."""
    if len(asks) > _NAMED:
        return f"Waiting on {counted(len(asks), 'answer')}: see /table status"
    return "Waiting on " + ", ".join(f"{ask.name} ({ask.topic})" for ask in asks)


def awaited_lines(view: AnyView, besides: Sequence[Ask]) -> list[str]:
    others = [ask for ask in view.asks if ask not in besides]
    return [aside(escape(awaited(others)))] if others else []
