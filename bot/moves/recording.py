"""Taking ordinary messages into a table's story, and following their edits and deletions.

discord.py starts a task for each event, in the order in which they came. Each function here takes the
channel's lock before it waits for anything else, so that a deletion cannot overtake the message it deletes.
"""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.moves import limits
from bot.moves.runner import MoveRunner
from data.chat import Passage
from data.errors import UnreadableTableError
from data.records import TableRecord
from engine.base.errors import RuleError
from engine.base.limits import NAME
from engine.base.text import clean_line, clean_text, looks_blank
from engine.model.places import NO_THREAD
from engine.model.table import NOBODY, AnyTable
from engine.rules.narration import usual_speaker

_ASIDES = ("//", "((")
"""How a line begins that is out of character."""


def require_possible(runner: MoveRunner, before: AnyTable, after: AnyTable) -> None:
    """Refuse to start recording everything if Discord does not give the bot the words."""
    if after.settings.recording == "all" != before.settings.recording and not runner.settings.read_chat:
        raise RuleError(
            "I cannot read ordinary messages, so recording cannot be all. Whoever runs the bot can allow "
            "that, with CUTCARD_READ_CHAT. With the value menu, you can add players' messages one by one."
        )


def story_in(message: discord.Message) -> str:
    """A message's words, with names in place of mentions, and without the lines that are out of character."""
    lines = clean_text(message.clean_content).splitlines()
    return "\n".join(line for line in lines if not line.lstrip().startswith(_ASIDES)).strip()


def passage_of(message: discord.Message, record: TableRecord, seat: int, added_by: int) -> Passage:
    """`message` is in the table's home, or in a thread of that."""
    at_home = message.channel.id == record.home.channel
    return Passage(
        message=message.id,
        table=record.id,
        seat=seat,
        added_by=added_by,
        at=message.created_at.timestamp(),
        thread=NO_THREAD if at_home else message.channel.id,
        private=not at_home and message.channel.type is discord.ChannelType.private_thread,
        speaker=_speaker(message, record.table, seat),
        narration=story_in(message),
    )


def _speaker(message: discord.Message, table: AnyTable, seat: int) -> str:
    """Another bot speaks under the name that it showed, and a player as they would with `/say`."""
    if seat == NOBODY:
        name = clean_line(message.author.display_name)[:NAME]
        return "Someone" if looks_blank(name) else name
    character = usual_speaker(table, seat)
    return character.name if character else ""


async def note_written(runner: MoveRunner, message: discord.Message) -> None:
    """Take in a player's message, if its table records all of them."""
    channel = message.channel
    if not runner.settings.read_chat or message.author.bot or message.is_system():
        return
    async with runner.lock(channel.id):
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        if (table_id := await runner.store.tables.at(channel.id, parent)) is None:
            return
        async with runner.lock(table_id):
            with suppress(UnreadableTableError):  # Nobody is here to be told.
                if record := await runner.store.tables.load(table_id):
                    await _take_in(runner, record, message)


async def _take_in(runner: MoveRunner, record: TableRecord, message: discord.Message) -> None:
    table, seat = record.table, record.seat_of(message.author.id) or NOBODY
    if table.settings.recording != "all" or table.closed:
        return
    if seat not in table.seats or not record.people[seat].preference.recorded:
        return
    passage = passage_of(message, record, seat, added_by=seat)
    in_a_scene = passage.thread == NO_THREAD or passage.thread in table.threads.known
    if in_a_scene and passage.narration and await limits.has_room(runner, record.id, seat):
        await runner.store.chat.add(passage)


async def note_edited(runner: MoveRunner, message: discord.Message) -> None:
    """Keep a message that is in the story as its author has it now."""
    if not (runner.settings.read_chat or message.content):  # Discord has withheld the words.
        return
    async with runner.lock(message.channel.id):
        kept = await runner.store.chat.find(message.id)
        if kept is None or (story := story_in(message)) == kept.narration:
            return
        async with runner.lock(kept.table):
            if await runner.store.chat.find(message.id) is None:  # Its table has just been deleted.
                return
            shorter = len(story.encode()) <= len(kept.narration.encode())
            if shorter or await limits.has_room(runner, kept.table, kept.added_by):
                await runner.store.chat.reword(message.id, story)


async def take_out(runner: MoveRunner, channel: int, messages: Iterable[int]) -> None:
    """Erase whichever of a channel's messages are in a story."""
    async with runner.lock(channel):
        removed = await runner.store.chat.remove(messages)
    if removed:
        await runner.store.db.purge()
