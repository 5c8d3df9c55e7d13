"""Making a stored post's messages match it, by sending, editing or deleting. A repeat is harmless."""

from typing import NamedTuple

import discord

from bot.delivery import errors
from bot.delivery.faces import Faces
from bot.delivery.posts import send_once
from bot.delivery.reply import Reply
from bot.delivery.uploads import with_upload_if_allowed
from bot.delivery.webhooks import Webhooks
from bot.messages.pages import Message, messages, speech
from bot.messages.post import File, Post
from bot.screens import notices
from bot.story.posts import ChannelPost
from data.outbox import OutboxItem
from data.posts import Sent
from data.records import TableRecord
from data.store import Store

Notes = list[tuple[int, Post]]
"""What went wrong, for the seats that can put it right."""


class _Loaded(NamedTuple):
    stored: ChannelPost
    shown: Post | None
    """What it should say, if it should have a message at all."""
    sent: dict[int, Sent]
    """The messages that it has, by page."""


class Edits:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._posts = store.posts
        self._webhooks = Webhooks(client, store)
        self.faces = Faces(client, store.pictures)

    async def make_match(self, record: TableRecord, item: OutboxItem) -> Notes:
        if (channel := record.channel_for(item.thread)) is None:  # Its readers have it in their recaps.
            await self._posts.note_shown(item, 0)
            return []
        stored, shown, sent = post = await self._load(record, item)
        if 0 in sent and sent[0].webhook:
            return await self._match_speech(record, item, post, channel)
        is_new_speech = stored.speech and not sent
        if is_new_speech and shown and (spoken := await self._webhooks.send(shown, record, channel, item)):
            await self._posts.note_sent(item, 0, spoken, done=True)
            return []
        return await self._match_own(record, item, post, channel)

    async def _match_own(self, record: TableRecord, item: OutboxItem, post: _Loaded, channel: int) -> Notes:
        """Make the bot's own messages match."""
        pages, sent = messages(post.shown, record) if post.shown else [], post.sent
        target = self._client.get_partial_messageable(channel, guild_id=record.home.guild)
        for number, page in enumerate(pages):
            edited = number in sent and await edit_message(self._client, channel, sent[number], page)
            if (edited and sent[number].channel == channel) or (item.kind == "refresh" and number in sent):
                continue
            reply_to = await self._first_message(post.stored.reply_to, channel) if number == 0 else None
            if message := await send_once(target, page, f"{item.id}-{number}", reply_to):
                await self._posts.note_sent(item, number, Sent(channel, message))
        for number, surplus in sent.items():
            if number >= len(pages):
                await _delete(self._client, channel, surplus)
        await self._posts.note_shown(item, len(pages))
        left_out = pages[-1].left_out if pages and not post.stored.handout else None
        return [(record.table.host, notices.file_left_out(left_out))] if left_out else []

    async def _match_speech(
        self, record: TableRecord, item: OutboxItem, post: _Loaded, channel: int
    ) -> Notes:
        """Make a webhook's message match. If it cannot be changed, the bot posts any new words itself."""
        sent, notes = post.sent[0], []
        if post.shown and await self._webhooks.edit(sent, speech(post.shown, record)):
            await self._posts.note_shown(item, 1)
            return []
        if not await self._webhooks.delete(sent):
            link = f"{record.home.link_to(sent.channel)}/{sent.message}"
            notes = [(post.stored.author or record.table.host, notices.speech_stuck(link))]
        if item.kind == "refresh":
            await self._posts.note_shown(item, 1 if post.shown else 0)
            return notes
        return notes + await self._match_own(record, item, post._replace(sent={}), channel)

    async def post_by_reply(self, reply: Reply, record: TableRecord, item: OutboxItem) -> bool:
        """Make a new post the interaction's reply. Return whether that was all that the item needed.

        A call is never the reply. Neither is a later step, since it must be a reply to its first, nor speech
        that a webhook can send, since a reply cannot change its author.
        """
        (stored, _), channel = await self._stored(item), item.thread or record.home.channel
        by_webhook = stored.speech and self._webhooks.may_speak(stored.speaker, record, channel)
        if stored.is_call or stored.reply_to or by_webhook:
            return False
        if (shown := await self._with_pictures(stored, record)) is None:
            return False
        first, *more = messages(shown, record)
        if not ((answer := await reply.announce(first)) and answer.message_id):
            return False
        await self._posts.note_sent(item, 0, Sent(channel, answer.message_id), done=not more)
        return not more

    async def edit_by_reply(self, reply: Reply, record: TableRecord, item: OutboxItem) -> bool:
        """Let a press edit its own message, which costs no request. Return whether it could."""
        _, shown, sent = await self._load(record, item)
        pages = messages(shown, record) if shown else []
        if not (len(pages) == len(sent) == 1 and await reply.edit_pressed(pages[0])):
            return False
        await self._posts.note_shown(item, 1)
        return True

    async def shown(self, item: OutboxItem) -> Post:
        """What an item's post says, which is nothing once it is to be deleted."""
        stored, _ = await self._stored(item)
        return stored.shown() or Post()

    async def _load(self, record: TableRecord, item: OutboxItem) -> _Loaded:
        stored, sent = await self._stored(item)
        return _Loaded(stored, await self._with_pictures(stored, record), sent)

    async def _stored(self, item: OutboxItem) -> tuple[ChannelPost, dict[int, Sent]]:
        body, sent = await self._posts.load(item.body)
        return ChannelPost.read(body) if body else ChannelPost(), sent

    async def _with_pictures(self, stored: ChannelPost, record: TableRecord) -> Post | None:
        """What a post should say, with its speaker's face and any handout."""
        handout = stored.handout and await self._store.pictures.load(record.id, "handout", stored.handout)
        stored.handout = stored.handout if handout else None  # Its author may have been forgotten.
        if shown := stored.shown():
            shown.face = await self.faces.url_for(stored, record)
            shown.add(*([File(name="handout.jpg", data=handout)] if handout else []))
        return shown

    async def _first_message(self, post: str | None, channel: int) -> int | None:
        first = (await self._posts.load(post))[1].get(0) if post else None
        return first.message if first and first.channel == channel else None


async def edit_message(client: discord.Client, channel: int, sent: Sent, page: Message) -> bool:
    """Return whether the message was still there to be edited."""
    message = client.get_partial_messageable(sent.channel).get_partial_message(sent.message)
    try:
        await with_upload_if_allowed(page, lambda: message.edit(**page.to_edit(keep_file=True)))
    except discord.HTTPException as error:
        if _is_gone(channel, sent, error):
            return False
        raise
    return True


async def _delete(client: discord.Client, channel: int, sent: Sent) -> None:
    try:
        await client.get_partial_messageable(sent.channel).get_partial_message(sent.message).delete()
    except discord.HTTPException as error:
        if not _is_gone(channel, sent, error):
            raise


def _is_gone(channel: int, sent: Sent, error: discord.HTTPException) -> bool:
    """A message outside the `channel` where its post now belongs is gone as soon as it cannot be reached."""
    left = sent.channel != channel
    return error.code == errors.UNKNOWN_MESSAGE or (left and errors.will_last(error))
