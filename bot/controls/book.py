"""Giving someone the book of the campaign, or posting it, and the buttons that ask for another edition."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Self

from bot.book import formats, record
from bot.book.model import Book, Edition, Format, Rules
from bot.controls.router import control
from bot.messages.markup import bold
from bot.messages.pages import messages
from bot.messages.post import MENU, ROWS, Button, File, Item, Post, button, menus
from bot.moves.context import Context
from engine.base.errors import passes
from engine.base.text import who

_PRESS = ThreadPoolExecutor(max_workers=1, thread_name_prefix="book")
"""Books are set one at a time, so that many at once cannot take the threads that draw pictures."""


class Request(NamedTuple):
    """Which book is wanted, and who is to get it."""

    format: Format = "html"
    rules: Rules = "brief"
    edition: Edition = "own"
    public: bool = False
    session: int | None = None

    @property
    def arguments(self) -> tuple[str, ...]:
        """For a control's id. A menu of sessions adds the last one itself."""
        session = () if self.session is None else (str(self.session),)
        return (self.format, self.rules, self.edition, "post" if self.public else "read", *session)

    def button(self, label: str, action: str = "book") -> Button:
        return button(label, action, *self.arguments)

    def published(self, edition: Edition) -> Self:
        return self._replace(edition=edition, public=True)


async def give(ctx: Context, request: Request) -> None:
    ctx.runner.count_costly(ctx.interaction.user.id)
    table = (await ctx.load()).table
    if request.public:
        table.require_seat(ctx.seat)
        if request.edition != "gm":
            request = request.published("open")
    await ctx.defer()  # An upload can take longer than Discord waits for a first answer.
    book = await record.gather(
        ctx.store, ctx.loaded, ctx.seat, request.edition, request.rules, request.session
    )
    files = await asyncio.get_running_loop().run_in_executor(_PRESS, formats.files_of, book, request.format)
    if not files:
        await ctx.tell(_by_session(book, request))
    elif request.public:
        await ctx.tell(Post().add("I am posting the book here.", *_gm_edition(ctx, request)))
        for file in files:
            await ctx.publish(messages(_posted(book, file, ctx.seat), ctx.loaded)[0])
    else:
        for file in files[:-1]:
            await ctx.tell(Post().add(_title(book), file))
        await ctx.tell(_handed_over(ctx, book, request).add(files[-1]))


def _title(book: Book) -> str:
    return " · ".join(filter(None, [bold(book.title), book.extent]))


def _posted(book: Book, file: File, seat: int) -> Post:
    what = "the GM's edition, with notes and hidden checks" if book.edition == "gm" else "the book"
    return Post().add(_title(book), f"{who(seat)} shares {what}.", file)


def _handed_over(ctx: Context, book: Book, request: Request) -> Post:
    opener = "a browser" if request.format == "html" else "an e-reader"
    post = Post().add(_title(book), f"Download it, and open it in {opener}.")
    if book.has_secrets and request.edition == "own":
        post.add("**This copy holds your secrets.** A posted one has only what is open to all.")
    other = request._replace(format="epub" if request.format == "html" else "html")
    post.add(other.button(f"As {other.format.upper()}"))
    if ctx.seat in ctx.loaded.table.seats and request.edition != "gm":
        post.add(request.published("open").button("Post it for everyone"))
    return post.add(*_gm_edition(ctx, request))


def _gm_edition(ctx: Context, request: Request) -> list[Button]:
    if (request.public and request.edition == "gm") or not passes(
        record.require_gm_edition, ctx.loaded.table, ctx.seat
    ):
        return []
    return [request.published("gm").button("GM's edition…", "gm-edition")]


def _by_session(book: Book, request: Request) -> Post:
    items = [Item(value=str(one.session), label=one.title) for one in book.chapters if one.session]
    post = Post().add(
        "**The whole book is too large to upload**, so it comes a session at a time.",
        "Pick one, or give its number in `/table book session:`.",
    )
    if request.format == "html":
        post.add("An EPUB is smaller, and may fit.")
    heading = "Post a session" if request.public else "Read a session"
    return post.add(*menus(heading, items[-ROWS * MENU :], "book", *request.arguments))


def _request(kind: Format, rules: Rules, edition: Edition, where: str, session: str = "") -> Request:
    return Request(kind, rules, edition, where == "post", int(session) if session else None)


@control("book")
async def _book(ctx: Context, kind: Format, rules: Rules, edition: Edition, *rest: str) -> None:
    await give(ctx, _request(kind, rules, edition, *rest))


@control("own-book")
async def _own_book(ctx: Context, session: str = "") -> None:
    """From a session's closing post, or a closed campaign's."""
    await give(ctx, Request(session=int(session) if session else None))


@control("gm-edition")
async def _confirm_gm_edition(ctx: Context, kind: Format, rules: Rules, edition: Edition, *rest: str) -> None:
    record.require_gm_edition((await ctx.load()).table, ctx.seat)
    request = _request(kind, rules, edition, *rest)
    await ctx.tell(
        Post().add(
            "**Publish the GM's edition?** Everyone who can read this channel will get:",
            "• your notebook, and your notes on every character, even those who never came on stage",
            "• the hidden checks that you can read, players' among them, with their narration",
            "Whispers and private threads stay out. A file that someone has saved cannot be taken back.",
            request._replace(public=False).button("Read it first"),
            request.button("Publish it").model_copy(update={"style": "danger"}),
        )
    )
