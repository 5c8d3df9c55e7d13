"""The words for a table's life: seats, settings and sessions."""

from collections.abc import Iterator

from bot.messages.markup import bold, italic
from bot.messages.post import (
    OPENING,
    About,
    File,
    Heading,
    Part,
    Ping,
    Quiet,
    Revisable,
    Unlogged,
    button,
)
from bot.render import buttons
from bot.render.events.registry import describe
from engine.base.text import counted, listing, who
from engine.model import events

_RECORDED = {
    "menu": "The host may add any player's ordinary messages to the story, from a message's menu.",
    "all": "What players write in this channel, and in the threads that the table plays in, goes into the "
    "story. So do edits and deletions.",
}


def seal(commitment: str) -> str:
    """The seed's hash is evidence, so it must be in the channel before play. Few will want to read it."""
    return italic(f"Seal of the deal: ||{commitment}||")


def seat_line(seat: int, text: str) -> Revisable:
    """An opening post has one line for each seat."""
    return Revisable(f"seat:{seat}", f"{who(seat)} {text}")


@describe.register
def _opened(event: events.Opened) -> Iterator[Part]:
    role = f"host and {event.gm}" if event.gm else "host, with no GM"
    yield OPENING
    yield f"**{event.title}**: a table is open, with {who(event.host)} as {role}."
    yield Unlogged(
        "Tap **Join** and pick a character. The host then taps **Start session**. New here? `/help`"
    )
    yield seal(event.commitment)
    yield buttons.JOIN
    yield buttons.START


@describe.register
def _joined(event: events.Joined) -> Iterator[Part]:
    yield OPENING
    again = f"is back, as {listing(map(bold, event.characters))}."
    yield seat_line(event.seat, again if event.characters else "takes a seat.")


@describe.register
def _left(event: events.Left) -> Iterator[Part]:
    if event.kicked_by:
        yield f"{who(event.kicked_by)} removes {who(event.seat)} from the table."
    else:
        yield f"{who(event.seat)} leaves the table."
    if event.characters:
        until = "" if event.for_good else "that player returns, or "
        names = listing(map(bold, event.characters))
        yield f"{names} will sit out until {until}the host uses `/character assign`."


@describe.register
def _kept_out(event: events.KeptOut) -> Iterator[Part]:
    yield f"{who(event.seat)} is kept out, and cannot join again."
    yield Unlogged(italic("The host lifts that with `/table kick keep_out:False`."))


@describe.register
def _let_back(event: events.LetBack) -> Iterator[Part]:
    yield f"{who(event.seat)} may return, with `/table join`."


@describe.register
def _seats_closed(event: events.SeatsClosed) -> Iterator[Part]:
    yield (
        "**The seats are closed.** Someone who was kept out has erased their data, so I cannot tell them "
        "from a newcomer, and a newcomer has just tried to join."
    )
    yield Unlogged("To let anyone join again, the host uses `/table settings name:seats value:open`.")
    yield Ping(seat=event.host, why="The seats are closed")


@describe.register
def _roles_changed(event: events.RolesChanged) -> Iterator[Part]:
    if event.gm is None:
        yield f"{who(event.host)} is the host."
    elif event.gm == event.host:
        yield f"{who(event.host)} is the host and the GM."
    else:
        yield f"{who(event.host)} is the host; {who(event.gm)} is the GM."
    yield Ping(seat=event.host, why="You are the host now")


@describe.register
def _closed(event: events.Closed) -> Iterator[Part]:
    if event.practice:
        yield "**The practice is closed.** `/table practice` starts another, and `/table open` a real table."
        return
    yield "**The table is closed.** Everything is kept, and `/table reopen` brings it back."
    yield button("Read the book", "own-book")


@describe.register
def _reopened(event: events.Reopened) -> Iterator[Part]:
    yield "**The table is open here**, just as it was left."
    yield from (Ping(seat=seat, why="The table is open again") for seat in event.seats)
    yield buttons.JOIN
    yield buttons.MY_MOVES


@describe.register
def _setting_changed(event: events.SettingChanged) -> Iterator[Part]:
    yield OPENING
    name = event.name.replace("_", " ").capitalize()
    yield Revisable(f"setting:{event.name}", f"{name}: {bold(event.value)}")
    if (event.name, event.value) == ("seats", "open"):
        yield buttons.JOIN


@describe.register
def _recording_changed(event: events.RecordingChanged) -> Iterator[Part]:
    if event.recording == "off":
        yield "**Recording has stopped.** What is in the story stays. You can still add your own messages."
        return
    yield from _recording_notice(event.recording)
    yield from (Ping(seat=seat, why="This table now records chat") for seat in event.seats)


@describe.register
def _recording_is_on(event: events.RecordingIsOn) -> Iterator[Part]:
    yield from _recording_notice(event.recording)


def _recording_notice(recording: str) -> Iterator[Part]:
    yield f"**This table records chat.** {_RECORDED[recording]}"
    yield Unlogged(
        "Lines that begin with `//` or `((` are left out. To opt out, now or later, tap **Do not record me** "
        "or use `/me notify record:False`."
    )
    yield button("Do not record me", "unrecorded")


@describe.register
def _imported(event: events.Imported) -> Iterator[Part]:
    npcs = f", with {counted(event.npcs, 'NPC')}" if event.npcs else ""
    yield f"**A campaign moves in**, after {counted(event.sessions, 'session')}{npcs}."
    if event.waiting:
        yield "Once their players have joined, the host hands these out with `/character assign`:"
        yield from (f"• {listing(map(bold, names))}" for names in event.waiting)


@describe.register
def _session_started(event: events.SessionStarted) -> Iterator[Part]:
    yield About(f"session:{event.number}")
    yield Heading(f"**Session {event.number} begins.**")
    yield from (Ping(seat=seat, why=f"Session {event.number} begins") for seat in event.seats)
    yield buttons.MY_MOVES


def closing(session: int) -> About:
    """The post that ends a session, for whatever is settled afterwards."""
    return About(f"end:{session}")


@describe.register
def _session_ended(event: events.SessionEnded) -> Iterator[Part]:
    yield closing(event.number)
    yield f"**Session {event.number} is over.**"
    yield buttons.START
    yield button("Read the chapter", "own-book", event.number)


@describe.register
def _seed_revealed(event: events.SeedRevealed) -> Iterator[Part]:
    yield closing(event.session)
    yield Quiet(italic(f"The seed was `{event.seed}`, with the hash `{event.commitment}`."))
    yield italic(f"Seal of the next deal: ||{event.next_commitment}||")
    yield File(name=f"session-{event.session}-audit.json", text=event.audit)
    yield button("Check the deal", "check-deal", event.session)
