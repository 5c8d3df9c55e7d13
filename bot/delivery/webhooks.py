"""Speech under a speaker's own name and face, through one webhook in each channel. Play never needs it."""

import logging
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import discord
from discord.utils import MISSING, utcnow

from bot.delivery import errors
from bot.delivery.uploads import with_upload_if_allowed
from bot.messages.pages import Message, speech, unformatted
from bot.messages.post import Post
from data.outbox import OutboxItem
from data.posts import Sent
from data.records import TableRecord
from data.store import Store

log = logging.getLogger(__name__)

_FORBIDDEN_NAME = re.compile("clyde|discord|^everyone$|^here$", re.IGNORECASE)
"""Discord refuses these, and others that it does not list."""
_CLOCK_ERROR = timedelta(minutes=1)

Channel = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel


class Webhooks:
    """Their tokens are kept only in memory. After a restart, Discord is asked for each again."""

    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._by_channel: dict[int, discord.Webhook] = {}

    def may_speak(self, speaker: str, record: TableRecord, place: int) -> bool:
        """Whether a webhook is worth trying for this speaker, in this channel or thread."""
        channel = self._channel_of(record)
        if channel is None or _FORBIDDEN_NAME.search(unformatted(speaker, record)):
            return False
        granted = channel.permissions_for(channel.guild.me)
        may_post = granted.send_messages if place == channel.id else granted.send_messages_in_threads
        return granted.manage_webhooks and may_post

    async def send(self, post: Post, record: TableRecord, place: int, item: OutboxItem) -> Sent | None:
        """Return None if the bot must post the words itself.

        A webhook takes no nonce, so it gets one try. If that was not seen to end, the channel is searched.
        """
        channel = self._channel_of(record)
        if channel is None or not self.may_speak(post.speaker, record, place):
            return None
        try:
            webhook = await self._webhook_of(channel)
            if item.tried:
                return await self._stray(webhook, place, datetime.fromtimestamp(item.tried, UTC))
            await self._store.outbox.note_tried(item, utcnow().timestamp())
            message = await _execute(webhook, post, record, place)
            if message.channel.id == place:
                return Sent(place, message.id, webhook.id)
            await webhook.delete_message(message.id)  # Someone has pointed it at another channel.
        except discord.HTTPException as error:
            if not errors.will_last(error) and not item.tried:
                raise
            log.info("Table %d cannot use a webhook: %s", record.id, error)
        self._by_channel.pop(channel.id, None)
        return None

    async def edit(self, sent: Sent, page: Message) -> bool:
        """Return whether the message could be changed."""
        try:
            webhook = await self._sender_of(sent)
            thread = _thread(webhook, sent.channel)
            await with_upload_if_allowed(
                page,
                lambda: webhook.edit_message(sent.message, thread=thread, **page.to_edit(keep_file=True)),
            )
        except discord.HTTPException as error:
            if not errors.will_last(error):
                raise
            return False
        return True

    async def delete(self, sent: Sent) -> bool:
        """Return whether the message is gone. Without its webhook, that takes Manage Messages."""
        with suppress(discord.Forbidden, discord.NotFound):
            webhook = await self._sender_of(sent)
            await webhook.delete_message(sent.message, thread=_thread(webhook, sent.channel))
            return True
        try:
            await (
                self._client.get_partial_messageable(sent.channel).get_partial_message(sent.message).delete()
            )
        except discord.HTTPException as error:
            if not errors.will_last(error):
                raise
            return isinstance(error, discord.NotFound)
        return True

    def _channel_of(self, record: TableRecord) -> Channel | None:
        """The channel whose webhook serves a table: a thread or a forum post uses its parent's."""
        channel: object = self._client.get_channel(record.home.channel)
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        return channel if isinstance(channel, Channel) and channel.guild.me else None

    async def _webhook_of(self, channel: Channel) -> discord.Webhook:
        if channel.id not in self._by_channel:
            own = (one for one in await channel.webhooks() if one.user == self._client.user and one.token)
            self._by_channel[channel.id] = next(own, None) or await channel.create_webhook(name="Cutcard")
        return self._by_channel[channel.id]

    async def _sender_of(self, sent: Sent) -> discord.Webhook:
        known = (one for one in self._by_channel.values() if one.id == sent.webhook)
        return next(known, None) or await self._client.fetch_webhook(sent.webhook or 0)

    async def _stray(self, webhook: discord.Webhook, place: int, tried: datetime) -> Sent | None:
        """A message that the webhook has sent since a time, and that is not known to be any post's."""
        async for one in self._client.get_partial_messageable(place).history(after=tried - _CLOCK_ERROR):
            if one.webhook_id == webhook.id and not await self._store.posts.shown_in(one.id):
                return Sent(place, one.id, webhook.id)
        return None


def _thread(webhook: discord.Webhook, place: int) -> Any:  # noqa: ANN401 - discord.py's MISSING is `Any`.
    return MISSING if place == webhook.channel_id else discord.Object(place)


async def _execute(
    webhook: discord.Webhook, post: Post, record: TableRecord, place: int
) -> discord.WebhookMessage:
    page, name, thread = speech(post, record), unformatted(post.speaker, record), _thread(webhook, place)
    return await with_upload_if_allowed(
        page,
        lambda: webhook.send(**page.to_send(), username=name, avatar_url=post.face, thread=thread, wait=True),
    )
