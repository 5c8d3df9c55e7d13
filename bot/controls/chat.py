"""What the message menus do with an ordinary message, and the buttons for opting out of recording."""

import discord
from discord.utils import utcnow

from bot.controls.router import control
from bot.messages.markup import bold, italic
from bot.messages.post import Post
from bot.moves import limits, recording
from bot.moves.context import Context
from bot.screens import confirm
from data.chat import Passage
from engine.base.errors import RuleError
from engine.base.text import who
from engine.model.table import NOBODY


async def add(ctx: Context, message: discord.Message) -> None:
    """Take a message into the story, or bring its words up to date if it is there."""
    runner, chat = ctx.runner, ctx.store.chat
    runner.count_move(ctx.interaction.user.id)
    async with runner.lock(message.channel.id), runner.lock(await ctx.locate()):
        await ctx.seated_view()
        await _require_ordinary(ctx, message)
        passage = recording.passage_of(message, ctx.loaded, _author(ctx, message), added_by=ctx.seat)
        if not passage.narration:
            raise RuleError(
                "That message has no words for the story. Pictures, files and embeds are left out, and so "
                "are lines that begin with // or ((."
            )
        kept = await chat.find(message.id)
        if kept and kept.table != passage.table:
            raise RuleError("That message is in the story of another table, which was played here before.")
        await limits.require_room_for_chat(ctx)
        await chat.add(passage)
    ctx.done = "That is in the story"
    await ctx.tell(_added(passage, kept, follows_edits=runner.settings.read_chat))


async def _require_ordinary(ctx: Context, message: discord.Message) -> None:
    ours = ctx.interaction.application_id in {message.author.id, message.application_id}
    if ours or await ctx.store.chat.is_a_post(message.id):
        raise RuleError("That is one of my own posts. Whatever story it tells is in the record already.")
    if message.is_system():
        raise RuleError("That is a notice from Discord, and not something that anyone wrote.")


def _author(ctx: Context, message: discord.Message) -> int:
    """The seat that wrote a message, or `NOBODY` for another bot's. Refuse if this person may not add it."""
    record, table = ctx.loaded, ctx.loaded.table
    if message.author.id == ctx.interaction.user.id:
        return ctx.seat
    table.require_host(ctx.seat, "add a message that someone else wrote")
    if table.settings.recording == "off":
        raise RuleError(
            "This table does not record, so everyone adds only their own messages. "
            "/table settings name:recording value:menu changes that, and tells the players."
        )
    if message.author.bot:
        return NOBODY
    if (seat := ctx.seat_of(message.author)) not in table.seats:
        raise RuleError("Whoever wrote that has no seat here, and so has not been told of the recording.")
    if not record.people[seat].preference.recorded:
        raise RuleError(f"{who(seat)} has opted out of recording. They can add that message themselves.")
    return seat


def _added(passage: Passage, kept: Passage | None, *, follows_edits: bool) -> Post:
    if kept:
        return Post().add("That was in the story already. It now reads there as it does here.")
    voice = f"in the voice of {bold(passage.speaker)}" if passage.speaker else "as narration"
    post = Post().add(f"**Added to the story**, {voice}, at the time when it was written.")
    if passage.private:
        post.add("Only the players of this private thread can read it.")
    if not follows_edits:
        post.add(italic("I cannot see edits. After one, add the message again."))
    return post


async def remove(ctx: Context, message: discord.Message) -> None:
    """Take an ordinary message out of the record. It stays in the channel."""
    ctx.runner.count_move(ctx.interaction.user.id)
    if (kept := await _find(ctx, message)) is None:
        raise RuleError("That message is not in the story, so there is nothing to remove.")
    # Another bot's message has no author who could ask, so it falls to whoever is the host now.
    author = kept.seat or ctx.loaded.table.host
    if ctx.seat not in {author, kept.added_by}:
        whose = f"{who(author)}, who wrote it," if kept.seat else f"the host, {who(author)},"
        raise RuleError(f"Only {whose} can remove that from the story.")
    await recording.take_out(ctx.runner, message.channel.id, [message.id])
    ctx.done = "That is out of the story"
    await ctx.tell(Post().add("**Removed from the story.** The message itself stays in the channel."))


async def who_said(ctx: Context, message: discord.Message) -> None:
    """Say who wrote a message that is not Cutcard's, and whether it is in the story."""
    ctx.runner.count_look(ctx.interaction.user.id)
    kept, post = await _find(ctx, message), Post()
    if message.author.bot:
        post.add("Another bot or a webhook posted that, so I cannot know who wrote it.")
    else:
        voice = f", as {bold(kept.speaker)}" if kept and kept.speaker else ""
        post.add(f"{bold(message.author.display_name)} wrote that{voice}.")
    if kept is None or not kept.narration:
        post.add("It is not in the story.")
    elif kept.added_by == kept.seat:
        post.add("It is in the story.")
    else:
        post.add(f"{who(kept.added_by)} added it to the story.")
    await ctx.tell(post)


async def _find(ctx: Context, message: discord.Message) -> Passage | None:
    """A message's passage, with its table loaded. That table may have moved to another channel since."""
    if kept := await ctx.store.chat.find(message.id):
        ctx.table_id = kept.table
        await ctx.load()
    return kept


async def show_choice(ctx: Context, *, recorded: bool) -> None:
    kept = await ctx.store.chat.count_by(ctx.interaction.user.id)
    await ctx.tell(confirm.recording_choice(recorded=recorded, kept=kept))


@control("unrecorded")
async def opt_out(ctx: Context) -> None:
    user, preferences = ctx.interaction.user.id, ctx.store.preferences
    ctx.runner.count_look(user)
    await preferences.set(user, (await preferences.of(user))._replace(recorded=False))
    ctx.done = "That is saved"
    ctx.runner.wake_scheduler(utcnow().timestamp())
    await show_choice(ctx, recorded=False)


@control("erase-chat")
async def erase(ctx: Context) -> None:
    ctx.runner.count_costly(ctx.interaction.user.id)
    await ctx.store.chat.erase_by(ctx.interaction.user.id)
    ctx.done = "Your messages are erased"
    await ctx.store.db.purge()
    done = Post().add("**Done.** Your ordinary messages are out of every story. They stay in Discord.")
    await ctx.tell(done, replacing=True)
