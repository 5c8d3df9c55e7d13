"""Changing what one has said, by its move's number or from its message's menu, and asking who said it."""

import discord

from bot.controls import modals
from bot.controls.modals import TextBox
from bot.controls.router import control
from bot.messages.markup import bold
from bot.messages.post import Post
from bot.moves.context import Context
from bot.moves.submit import submit
from bot.story.posts import ChannelPost
from data.history import Row
from engine.base import limits
from engine.base.errors import RuleError
from engine.base.text import who
from engine.model import moves
from engine.model.places import HOME


async def own_move(ctx: Context, move: int | None) -> Row:
    """One of this person's moves: by default, the last that had narration."""
    if move is None:
        if row := await ctx.reading.own_last_narration():
            return row
        raise RuleError("You have no narration here to amend. To add some to a move, give its number.")
    found = await ctx.reading.move(move) if 0 < move <= ctx.loaded.table.move else None
    if found is None or not (found.text or found.narration or found.seat == ctx.seat):
        raise RuleError(
            f"There is no Move {move} of yours here, or it was undone. Each post has its number at the foot."
        )
    if found.seat != ctx.seat:
        raise RuleError(f"Move {move} was {who(found.seat)}'s. Only its author can amend it.")
    return found


async def amend(ctx: Context, move: int | None, text: str | None) -> None:
    """With no text, open a form on the narration as it stands."""

    async def amending(ctx: Context) -> moves.Move:
        ctx.unsaved = text
        row = await own_move(ctx, move)
        return moves.Amend(move=row.move, place=row.secret or HOME, text=text)

    if text is not None:
        await submit(ctx, amending)
        return
    await ctx.seated_view()
    row = await own_move(ctx, move)
    story = TextBox(
        "text", "The narration; leave it empty to remove it", limits.NARRATION, row.narration, required=False
    )
    await modals.ask(ctx, f"Amend Move {row.move}", "amend", [row.move], story)


@control("amend")
async def _amended(ctx: Context, move: str) -> None:
    await amend(ctx, int(move), modals.typed(ctx)[0])


async def post_behind(ctx: Context, message: discord.Message) -> ChannelPost | None:
    """The post that a message shows, if it is one of a table's. That table becomes the context's."""
    if (found := await ctx.store.posts.behind(message.id)) is None:
        return None
    ctx.table_id, body = found
    await ctx.load()
    return ChannelPost.read(body)


def _own_words(ctx: Context, post: ChannelPost) -> int:
    """The number of the move whose words are in a post, if this person wrote them."""
    if post.story and not post.steps:
        raise RuleError("That move was taken back, so its words are out of the story already.")
    if post.narrated_move is None:
        raise RuleError("That message has no narration to change. /table amend adds some to a move of yours.")
    if post.author != ctx.seat:
        raise RuleError(f"{who(post.author or 0)} wrote that. Only its author can change it.")
    return post.narrated_move


async def edit(ctx: Context, post: ChannelPost) -> None:
    await amend(ctx, _own_words(ctx, post), None)


async def remove(ctx: Context, post: ChannelPost) -> None:
    """Take away the words and any handout. A result stays, since only an undo can take that back."""
    row = await own_move(ctx, _own_words(ctx, post))
    await submit(ctx, moves.Amend(move=row.move, place=row.secret or HOME, drops_handout=True))
    if row.narration:
        copy = Post().add("It is out of the story. This is the last copy.")
        copy.hand_back(row.narration)
        await ctx.tell(copy)


async def who_said(ctx: Context, post: ChannelPost) -> None:
    """A post with no narration names nobody, which keeps the X-card unsigned."""
    if not (post.author and (post.story or post.handout)):
        raise RuleError("Nobody wrote that message: it is my own account of play.")
    as_whom = f", as {bold(post.speaker)}" if post.speaker not in {"", who(post.author)} else ""
    number = f" It is Move {post.narrated_move}." if post.narrated_move else ""
    await ctx.tell(Post().add(f"**{who(post.author)}** wrote that{as_whom}.{number}"))
