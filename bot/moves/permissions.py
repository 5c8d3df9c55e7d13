"""What the bot needs to be allowed in a channel, and what goes wrong without each."""

import discord

from bot.messages.post import Post

_NEEDS = {
    "view_channel": ("View Channel", "to post deadlines, reminders and the board"),
    "send_messages": ("Send Messages", "to post deadlines, reminders and the board"),
    "send_messages_in_threads": ("Send Messages in Threads", "to post deadlines, reminders and the board"),
    "embed_links": ("Embed Links", "to show results"),
    "attach_files": ("Attach Files", "for pictures and audit files"),
    "read_message_history": ("Read Message History", "to keep the board up to date"),
    "pin_messages": ("Pin Messages", "to pin the board"),
}
WANTED = discord.Permissions(
    **dict.fromkeys(_NEEDS, True),
    create_public_threads=True,
    create_private_threads=True,
    manage_webhooks=True,
)
"""What the invite link asks for. Play needs none of the last three: a scene in a new thread says what it
lacks, and without a webhook the bot posts speech itself."""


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
