"""Asking before something that cannot be undone."""

from collections.abc import Sequence

from bot.messages.markup import escape, italic
from bot.messages.post import Button, Post, button
from bot.render import prompts
from data.tables import Listing
from engine.base.text import counted, listing
from engine.play import require_open
from engine.play.views import AnyView
from engine.rules import sessions

REMAINS = (
    "What remains belongs to each table: characters, results, and names that you gave to things, with no "
    "link to you. So does what another bot posted for you, until the host removes it from the story. "
    "Messages already in Discord stay there, and so do any backups of the bot's database."
)


def _sure(label: str, action: str, *arguments: object) -> Button:
    return button(label, action, *arguments).model_copy(update={"style": "danger"})


def end_session(view: AnyView) -> Post:
    table = view.table
    require_open(table)
    sessions.require_may_end(table, view.seat)
    post = Post().add(f"**End session {table.session}?** This cannot be undone.")
    post.add(*(f"• {escape(loss)}" for loss in view.game.losses(table)))
    if table.decks:
        names = escape(listing(deck.name for deck in table.decks))
        post.add(f"• Cards that are out from {names} go to the discards, and stay there next session.")
    if table.rounds:
        post.add(f"• Round {table.rounds.number} stops.")
    if view.prompts:
        post.add("Still unanswered:", *prompts.lines(view.prompts))
    post.add(italic("The audit file will show every card and roll of this session."))
    return post.add(
        _sure("End session", "end-session", table.session), button("Closing words…", "closing-words")
    )


def undo(view: AnyView, count: int) -> Post:
    what = view.table.last.what
    return Post().add(
        f"**Someone just moved.** The last move is now {escape(what)}, so nothing was taken back.",
        _sure(
            "Take that back" if count == 1 else f"Take back the last {count}", "undo", count, view.table.move
        ),
    )


def delete(view: AnyView) -> Post:
    table = view.table
    return Post().add(
        f"**Delete this {view.game.title} table for good?**",
        (
            f"That erases {counted(len(table.characters), 'character')} and "
            f"{counted(table.move, 'move')}, for everyone."
        ),
        (
            "To keep something, use `/table transcript` and, between sessions, `/table export`. "
            "`/table close` keeps it all."
        ),
        _sure("Delete table", "delete"),
    )


def recording_choice(*, recorded: bool, kept: int) -> Post:
    """Where someone now stands. If they have opted out, it offers to erase the messages that are `kept`."""
    if recorded:
        return Post().add("At a table that records chat, your ordinary messages may go into the story.")
    post = Post().add(
        "**You are not recorded**, at any table. Only you can add your messages to a story. "
        "`/me notify record:True` changes that."
    )
    if kept:
        post.add(
            f"Your tables' stories still hold {counted(kept, 'ordinary message')} of yours. "
            "Erasing cannot be undone.",
            _sure("Erase my messages", "erase-chat"),
        )
    return post


def forget(tables: Sequence[Listing]) -> Post:
    return Post().add(
        f"**Erase your data from {counted(len(tables), 'table')}?** This cannot be undone.",
        *(f"• {one.game}, {escape(one.place)}" for one in tables),
        "You leave each, and cannot have your seat back. If you are its host or GM, another player takes "
        "over and can read any NPCs' sheets. To choose who, use `/table host` first.",
        "Your name, Discord id, narration, recorded chat, pictures, settings and any unsent "
        "messages are erased.",
        REMAINS,
        _sure("Forget me", "forget"),
    )
