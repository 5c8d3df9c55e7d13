"""Answering an interaction: always, within three seconds, and privately unless it is a move's post."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from types import TracebackType
from typing import Self, TypeVar

import discord

from bot.delivery import errors
from bot.delivery.uploads import with_upload_if_allowed
from bot.messages.markup import escape
from bot.messages.pages import Message, messages
from bot.messages.post import File, Post, returned
from data.errors import UnreadableTableError
from data.records import TableRecord
from engine.base.errors import RuleError
from engine.play.views import AnyView

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 1.8
"""Seconds before an unanswered interaction is deferred. Discord allows three, network included."""


class Reply:
    """The answer to one interaction.

    Inside `async with`, a refusal or a fault is told to the person instead of being raised, and an answer
    that is slow is deferred, so that Discord never gives up on it.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.record: TableRecord | None = None
        self.playing: int | None = None
        """The away seat that this person is playing as its cover, if any."""
        self.done: str | None = None
        """Words for what this interaction has changed, such as "Move 12 counted", once that is on disk."""
        self.unsaved: str | None = None
        """What the person wrote, to hand back if the move does not count."""
        self.next_panel: Callable[[AnyView], Post | None] = lambda _view: None
        """Draws the panel that goes under the move's receipt, for a panel that stays open."""
        self._speaking = asyncio.Lock()
        self._thinking = False
        self._watchdog: asyncio.TimerHandle | asyncio.Task[None]

    async def __aenter__(self) -> Self:
        self._watchdog = asyncio.get_running_loop().call_later(PATIENCE, self._start_deferring)
        return self

    async def __aexit__(
        self, _kind: type[BaseException] | None, error: BaseException | None, _traceback: TracebackType | None
    ) -> bool:
        try:
            if isinstance(error, Exception):
                await self._explain(error)
        except Exception:
            log.exception("Could not answer interaction %d", self.interaction.id)
        finally:
            self._watchdog.cancel()
        return isinstance(error, Exception)

    async def _explain(self, error: Exception) -> None:
        if isinstance(error, RuleError):
            try:
                await self.tell(await self.refusal(error))
            except Exception as fault:
                error = fault
            else:
                return
        where = (
            f"table {self.record.id} at move {self.record.table.move}" if self.record else "no loaded table"
        )
        log.error("Interaction %d failed, with %s", self.interaction.id, where, exc_info=error)
        if self.done:
            text = f"{self.done}, but I had trouble showing it. Any result will still be posted."
        elif isinstance(error, UnreadableTableError):
            text = (
                "I cannot read this table, so that did not count. Ask whoever runs the bot to check its log."
            )
        elif isinstance(error, sqlite3.OperationalError):
            text = (
                "My database is locked, or its disk is full or failing, so that did not count, "
                "and nothing changed. Try again soon. If it lasts, tell whoever runs the bot."
            )
        else:
            text = (
                "Something went wrong on my side. That did not count, and nothing changed. Please try again."
            )
        # No renderer is involved here, since one may be what failed.
        unused = returned(self.unsaved) if self.unsaved and not self.done else None
        await self._send_privately(Message(content=text, file=unused))

    async def refusal(self, error: RuleError) -> Post:
        post = Post(lines=escape(str(error)).splitlines(), plain=True)
        if self.unsaved:
            post.hand_back(self.unsaved)
        return post

    def _start_deferring(self) -> None:
        self._watchdog = asyncio.create_task(self.defer())

    async def defer(self) -> None:
        async with self._speaking:
            if self.interaction.response.is_done():
                return
            try:
                # Privately, because a public deferral would make a refusal public too.
                await self.interaction.response.defer(ephemeral=True, thinking=True)
                self._thinking = True
            except Exception:
                log.warning("Could not defer interaction %d", self.interaction.id, exc_info=True)

    @property
    def answered(self) -> bool:
        """Whether the person has been shown anything yet. A deferral shows nothing."""
        return self.interaction.response.is_done() and not self._thinking

    @property
    def from_panel(self) -> bool:
        """Whether this came from a control on a private message."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def tell(self, post: Post, *, replacing: bool = False) -> None:
        """Show a post to this person alone; if `replacing`, in place of the panel that they pressed."""
        for message in messages(post, self.record, self.playing):
            await self._send_privately(message, replacing=replacing)

    async def _send_privately(self, message: Message, *, replacing: bool = False) -> None:
        response = self.interaction.response

        async def send() -> None:
            if self._thinking:
                await self.interaction.edit_original_response(**message.to_edit())
                self._thinking = False
            elif response.is_done():
                await self.interaction.followup.send(**message.to_send(), ephemeral=True)
            elif replacing and self.from_panel:
                await response.edit_message(**message.to_edit())
            else:
                await response.send_message(**message.to_send(), ephemeral=True)

        await self._speak(message, send)
        if message.left_out and self.interaction.guild_id:
            await self._send_privately(Message(content=await self._send_by_dm(message.left_out)))

    async def _speak(self, message: Message, send: Callable[[], Awaitable[T]]) -> T:
        """Take a turn to speak only once the picture is drawn, so that a slow one holds up no deferral."""

        async def in_turn() -> T:
            async with self._speaking:
                return await send()

        if self.interaction.guild_id and not self.interaction.app_permissions.attach_files:
            message.picture = None
        return await with_upload_if_allowed(message, in_turn)

    async def _send_by_dm(self, file: File) -> str:
        """Try the only other way for a file that a server refuses. Return what to tell the person."""
        message = Message(file=file)
        await message.prepare()
        try:
            await self.interaction.user.send(**message.to_send())
        except discord.HTTPException as error:
            return f"I could not send the file by DM either. Discord said: {escape(errors.cause(error))}"
        return "I have sent you the file by DM."

    async def announce(self, message: Message) -> discord.InteractionCallbackResponse | None:
        """Answer in public. Return None if it is too late for that, or Discord refuses."""
        response = self.interaction.response
        return await self._try_in_public(message, lambda: response.send_message(**message.to_send()))

    async def publish(self, message: Message) -> None:
        """Follow a private answer with a message that everyone here can see."""
        await self._speak(message, lambda: self.interaction.followup.send(**message.to_send()))

    async def edit_pressed(self, message: Message) -> bool:
        """Answer by editing the public message that was pressed. Return whether that could be done."""
        response = self.interaction.response
        edit = message.to_edit
        return bool(await self._try_in_public(message, lambda: response.edit_message(**edit(keep_file=True))))

    async def _try_in_public(self, message: Message, send: Callable[[], Awaitable[T]]) -> T | None:
        try:
            return await self._speak(message, send)
        except discord.InteractionResponded:
            return None
        except discord.HTTPException as error:
            log.warning("Discord refused the reply to interaction %d: %s", self.interaction.id, error)
            return None

    async def open_form(self, form: discord.ui.Modal) -> None:
        async with self._speaking:
            if self.interaction.response.is_done():
                raise RuleError("I was too slow to open the form. Please try again.")
            await self.interaction.response.send_modal(form)
