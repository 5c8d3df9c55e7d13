"""The words for making, changing and handing over characters."""

from collections.abc import Iterator

from bot.messages.markup import bold, escape, italic
from bot.messages.post import (
    OPENING,
    Part,
    Ping,
    Quiet,
    button,
)
from bot.render import buttons, sheets
from bot.render.events.registry import describe
from bot.render.events.table import seat_line
from engine.base.text import listing, possessive, who
from engine.model import events


@describe.register
def _pregens_offered(event: events.PregensOffered) -> Iterator[Part]:
    yield "Pick a ready-made character, or write your own." if event.pregens else "Write your character."
    for pregen in event.pregens:
        yield f"{bold(pregen.name)}: {escape(pregen.pitch)}"
        yield button(pregen.name, "pregen", pregen.id, primary=True)
    yield buttons.WRITE_SHEET


@describe.register
def _imports_waiting(event: events.ImportsWaiting) -> Iterator[Part]:
    yield f"Waiting for a player: {listing(map(bold, event.names))}. Ask the host for `/character assign`."
    yield "Or start afresh, with `/character pregen` or `/character create`."


@describe.register
def _character_added(event: events.CharacterAdded) -> Iterator[Part]:
    if event.npc and event.in_session:
        yield f"Enter {bold(event.name)}."
        return
    yield OPENING
    if event.npc:
        yield f"{who(event.seat)} brings in {bold(event.name)}."
    else:
        yield seat_line(event.seat, f"plays {listing(map(bold, event.party))}.")
    if event.veteran:
        yield f"{escape(event.name)} is a veteran, made with no budget."


@describe.register
def _sheet_shown(event: events.SheetShown) -> Iterator[Part]:
    name, *rest = sheets.lines(event.sheet, event.notes)
    yield from map(Quiet, rest) if event.introduced else [name, *rest]


@describe.register
def _sheet_edited(event: events.SheetEdited) -> Iterator[Part]:
    yield f"{who(event.seat)} edits {bold(possessive(event.name))} sheet."


@describe.register
def _sheet_changes(event: events.SheetChanges) -> Iterator[Part]:
    yield from (f"{escape(key)}: {escape(old)} → {bold(new)}" for key, old, new in event.changes)
    yield from sheets.note_lines(event.notes)


@describe.register
def _proposed(event: events.Proposed) -> Iterator[Part]:
    verb = "bring in" if event.new else "change"
    yield f"{who(event.seat)} asks to {verb} {bold(event.name)}."
    if event.replaces:
        yield italic("This takes the place of their last request.")


@describe.register
def _judged(event: events.Judged) -> Iterator[Part]:
    ruling = "approves" if event.approved else "declines"
    yield f"The host {ruling} {who(event.seat)}'s sheet for {bold(event.name)}."
    yield Ping(seat=event.seat, why=f"The host {ruling} {possessive(event.name)} sheet")


@describe.register
def _assigned(event: events.Assigned) -> Iterator[Part]:
    sheet = ", whose sheet is open to all" if event.was_npc else ""
    yield f"{who(event.seat)} now plays {bold(event.name)}{sheet}."
    yield Ping(seat=event.seat, why=f"You now play {event.name}")


@describe.register
def _retired(event: events.Retired) -> Iterator[Part]:
    yield f"{bold(event.name)} leaves the story."


@describe.register
def _sheet_returned(event: events.SheetReturned) -> Iterator[Part]:
    yield italic(f"Here is {escape(possessive(event.name))} sheet. `/character import` brings it back.")
    yield sheets.file(event.name, event.sheet)


@describe.register
def _portrait_set(event: events.PortraitSet) -> Iterator[Part]:
    if event.audience is None:
        verb = "changes" if event.portrait else "removes"
        yield f"{who(event.seat)} {verb} {bold(possessive(event.name))} portrait."
    elif event.portrait:
        yield f"{bold(event.name)} has a new portrait, which shows from their next post."
    else:
        yield f"{bold(event.name)} has no portrait now, and shows their initials. The image option gives one."
