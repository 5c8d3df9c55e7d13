"""What people are told when something cannot be delivered."""

from bot.messages.markup import escape
from bot.messages.post import File, Post
from bot.render import buttons
from engine.base.text import who

DELETED = (
    "This table's channel has been deleted. The table is safe: go to another channel of that server, "
    "use `/table reopen`, and pick it in the `table` option."
)
FORBIDDEN = (
    "I am not allowed to post in this table's channel, so some results are waiting. I need View Channel, "
    "Send Messages, Send Messages in Threads, Embed Links and Attach Files there, and a thread must not be "
    "locked. If it is a private thread, mention me in it to add me. I will try again after the next move."
)


def dms_closed(seat: int) -> Post:
    text = (
        "If someone has sent you a private message, **Read it** shows it. You can still play: **My hand** "
        "and `/hand` show your cards here, to you alone, and your pings come here too. If you open your DMs "
        "later, use `/hand dm:True`."
    )
    return Post(
        content=f"{who(seat)} I cannot send you a DM",
        lines=[text],
        pings=[seat],
        buttons=[buttons.HAND, buttons.READ_NOTES],
    )


def unread(seat: int, *, ping: bool) -> Post:
    content = f"{who(seat)} A private message waits for you"
    return Post(content=content, pings=[seat] if ping else [], buttons=[buttons.READ_NOTES])


def thread_closed(thread: int) -> str:
    return (
        f"I cannot post in <#{thread}>, so its results are waiting. If it is private, mention me in it to "
        "add me. It must not be locked, and I need Send Messages in Threads."
    )


def not_in_thread(bot: int) -> Post:
    return Post(plain=True).add(
        "I am not a member of this private thread, so I can only answer commands here, and my other posts "
        f"must wait. To add me, send a message here that mentions me: <@{bot}>"
    )


def lull(seat: int) -> Post:
    lines = ["Nobody has posted for a while, and nobody is being waited for. A spotlight may help."]
    return Post(
        content=f"{who(seat)} The story has gone quiet", lines=lines, pings=[seat], buttons=[buttons.STORY]
    )


def refused(cause: str) -> str:
    return (
        f"Discord refuses my posts in this table's channel, so some results are waiting. It said: "
        f"{escape(cause)}. I will try again after the next move."
    )


def instead_of(post: Post, cause: str) -> Post:
    """What stands in for a post that cannot be sent. It calls the same people, and repeats none of it."""
    return Post(
        content=f"{' '.join(map(who, post.pings))} {not_shown(post, cause)}".strip(), pings=post.pings
    )


def not_shown(post: Post, cause: str) -> str:
    what = post.footer.partition(" · ")[0]
    lost = f"{what} counted, but Discord would not show it" if what else "Discord would not show a message"
    return f"{lost}: {escape(cause)}. `/table status` shows how things stand."


def file_left_out(file: File) -> Post:
    return Post(
        lines=["Discord would not take this file in the table's channel. Please pass it on."], file=file
    )


def speech_stuck(link: str) -> Post:
    return Post().add(
        f"The record is up to date, but I could not change the old message: {link}",
        "Its webhook is gone, or I have lost Manage Webhooks. Someone with Manage Messages can delete it.",
    )


def paused_itself(host: int) -> Post:
    lines = ["`/table resume` starts its timers again."]
    return Post(content=f"{who(host)} The table has paused itself", lines=lines, pings=[host])
