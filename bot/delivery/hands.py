"""Keeping the hand in a player's DMs up to date."""

import logging
from collections.abc import Sequence

import discord

from bot.delivery import errors
from bot.delivery.posts import send_once
from bot.delivery.uploads import with_upload_if_allowed
from bot.messages.pages import Message, messages
from bot.screens import panels
from data.outbox import OutboxItem
from data.people import People, Person
from data.records import TableRecord

log = logging.getLogger(__name__)


async def dm_channel(client: discord.Client, person: Person) -> discord.PartialMessageable:
    channel = person.dm_channel or (await client.create_dm(discord.Object(person.user))).id
    return client.get_partial_messageable(channel, type=discord.ChannelType.private)


def _in_one_message(record: TableRecord, seat: int) -> Message:
    """A hand that is too long for one message loses its cards' text and, if need be, their names."""
    for detail in ("text", "names", "counts"):
        if len(pages := messages(panels.hand_dm(record.view(seat), record.home, detail), record)) == 1:
            break
    return pages[0]


async def show(
    client: discord.Client, people: People, record: TableRecord, person: Person, changes: Sequence[OutboxItem]
) -> None:
    """Show the hand as it is now: in a new DM if cards have arrived, and otherwise in the last one."""
    message = _in_one_message(record, person.seat)
    channel = await dm_channel(client, person)
    if person.hand_message and all(change.kind == "played" for change in changes):
        last = channel.get_partial_message(person.hand_message)
        try:
            await with_upload_if_allowed(message, lambda: last.edit(**message.to_edit()))
        except discord.HTTPException as error:
            if not errors.will_last(error):
                raise
            log.debug("Table %d: the last hand sent to seat %d cannot be edited", record.id, person.seat)
        else:
            return
    if sent := await send_once(channel, message, changes[-1].id):
        await people.note_hand(changes[-1].destination, channel.id, sent)
