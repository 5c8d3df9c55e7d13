"""The buttons that end a session or erase things."""

import secrets
from contextlib import suppress

from discord.utils import utcnow

from bot.controls import modals
from bot.controls.modals import TextBox
from bot.controls.router import control
from bot.delivery import boards
from bot.messages.markup import escape
from bot.messages.pages import messages
from bot.messages.post import Post
from bot.moves.context import Context
from bot.moves.submit import submit
from bot.screens import confirm, help_pages
from data.errors import UnreadableTableError
from data.outbox import Destination
from data.records import TableRecord
from engine.base import limits
from engine.base.errors import RuleError
from engine.base.text import clean_story, counted, who
from engine.model import moves
from engine.play import require_open
from engine.rules import sessions


def _closing(session: int) -> str:
    """The name of the draft that holds the closing words of a session."""
    return f"closing:{session}"


@control("ending")
async def confirm_ending(ctx: Context, closing_words: str | None = None) -> None:
    """Ask before ending a session, and show the closing words: these, or else any that were given before.

    They wait as a draft, since a button's id has no room for them. An empty string removes them.
    """
    ctx.unsaved, people = closing_words, ctx.store.people
    post = confirm.end_session(await ctx.view())
    draft = _closing(ctx.loaded.table.session)
    if closing_words is None:
        post.story = await people.draft(ctx.destination, draft) or ""
    else:
        ctx.require_may_publish()
        post.story = clean_story(closing_words)
        await people.keep_draft(ctx.destination, draft, post.story)
    await ctx.tell(post, replacing=True)


@control("closing-words")
async def write_closing_words(ctx: Context) -> None:
    view = await ctx.seated_view()
    ctx.require_may_publish()
    kept = await ctx.store.people.draft(ctx.destination, _closing(view.table.session))
    words = TextBox("text", "How does the session end?", limits.NARRATION, kept or "", required=False)
    await modals.ask(ctx, "Closing words", "closing-written", (), words)


@control("closing-written")
async def _closing_written(ctx: Context) -> None:
    await confirm_ending(ctx, modals.typed(ctx)[0])


@control("end-session")
async def end_session(ctx: Context, session: str) -> None:
    async def move(ctx: Context) -> moves.Move:
        table = ctx.loaded.table
        require_open(table)
        table.require_seat(ctx.seat)
        sessions.require_not_over(table, int(session))
        sessions.require_may_end(table, ctx.seat)
        audited = await ctx.store.history.audited(ctx.loaded)
        words = await ctx.store.people.draft(ctx.destination, _closing(int(session)))
        return moves.EndSession(session=int(session), seed=secrets.token_hex(32), audited=audited, text=words)

    await submit(ctx, move)
    await ctx.store.people.drop_draft(ctx.destination, _closing(int(session)))


@control("check-deal")
async def check_deal(ctx: Context, session: str) -> None:
    await ctx.load()
    await ctx.tell(help_pages.checking_the_deal(int(session)))


async def deletable(ctx: Context) -> TableRecord:
    record = await ctx.load()
    hosting = ctx.seat == record.table.host
    if not (hosting or ctx.moderator):
        raise RuleError(
            f"Only the host, {who(record.table.host)}, or someone with Manage Channels can delete it."
        )
    return record


@control("delete")
async def delete(ctx: Context) -> None:
    async with ctx.runner.lock(await ctx.locate()):
        record = await deletable(ctx)
        await ctx.store.tables.delete(record.id)
    ctx.done = "The table is deleted"
    await ctx.runner.delivery.erase_dropped_portraits()
    await ctx.store.db.purge()
    notice = Post().add(
        f"**This table has been deleted** by {escape(ctx.name)}. `/table open` starts a new one."
    )
    if not await ctx.announce(messages(notice, None)[0]):
        await ctx.tell(notice)
    if record.board:
        await boards.take_down(ctx.interaction.client, record.home.channel, record.board)


@control("forget")
async def forget(ctx: Context) -> None:
    user = ctx.interaction.user.id
    ctx.runner.count_costly(user)
    tables = await ctx.store.tables.known_at(user)

    def leaving(record: TableRecord) -> tuple[int, moves.Move] | None:
        seat = record.seat_of(user)
        return (seat, moves.Withdraw()) if seat and seat in record.table.seats else None

    for table in tables:
        with suppress(UnreadableTableError):  # They are erased from a damaged table too.
            await ctx.runner.play_unattended(table.id, leaving)
        async with ctx.runner.lock(table.id):
            if seat := await ctx.store.tables.seat_at(table.id, user):
                await ctx.store.people.forget(Destination(table.id, seat))
    await ctx.store.preferences.forget(user)
    ctx.runner.wake_scheduler(utcnow().timestamp())  # To take their name off the boards.
    ctx.done = "Your data is erased"
    await ctx.store.db.purge()
    await ctx.tell(
        Post().add(f"**Done.** You are erased from {counted(len(tables), 'table')}.", confirm.REMAINS),
        replacing=True,
    )
