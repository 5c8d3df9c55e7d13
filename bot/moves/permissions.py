"""What the bot needs to be allowed in a channel, and what goes wrong without each."""

import discord

from bot.messages.post import Post
from engine.base.text import listing

_NEEDS = {
    "view_channel": ("View Channel", "to post deadlines, reminders and the board"),
    "send_messages": ("Send Messages", "to post deadlines, reminders and the board"),
    "send_messages_in_threads": ("Send Messages in Threads", "to post deadlines, reminders and the board"),
    "embed_links": ("Embed Links", "to show results"),
    "attach_files": ("Attach Files", "for pictures and audit files"),
    "read_message_history": ("Read Message History", "to keep the board up to date"),
    "pin_messages": ("Pin Messages", "to pin the board"),
}
_EXTRAS = {
    "create_public_threads": ("Create Public Threads", "to open a scene in a thread"),
    "create_private_threads": ("Create Private Threads", "to open a scene in a private one"),
    "manage_webhooks": ("Manage Webhooks", "to let characters speak under their own names and faces"),
}
"""Play goes on without these."""

WANTED = discord.Permissions(**dict.fromkeys(_NEEDS | _EXTRAS, True))
"""What the invite link asks for."""


def explained() -> str:
    needed = listing(name for name, _ in _NEEDS.values())
    extras = "; ".join(f"{name}, {why}" for name, why in _EXTRAS.values())
    return f"In a table's channel the bot needs {needed}. It can do without {extras}."


def lacking(interaction: discord.Interaction) -> Post | None:
    unneeded = (
        "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    )
    granted = interaction.app_permissions
    lines = [
        f"• **{name}**, {why}"
        for key, (name, why) in _NEEDS.items()
        if key != unneeded and not getattr(granted, key)
    ]
    if not lines or granted.administrator:
        return None
    return Post(
        lines=[
            "The table is open, but I lack these permissions here. Someone with Manage Roles can grant them:",
            *lines,
        ],
        plain=True,
    )
