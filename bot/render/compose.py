"""Turning what a move caused into sections of public posts, private notes, and a line of the record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from bot.messages.markup import escape
from bot.messages.post import (
    About,
    Button,
    Filler,
    Heading,
    LeadIn,
    Part,
    Ping,
    Post,
    Quiet,
    Retold,
    Revisable,
    Unlogged,
    button,
)
from bot.render import buttons
from bot.render.renderer import renderer_of
from data.history import Told
from engine.base.text import listing, who
from engine.model.events import Declined, Defaulted, Event, Narrated, Spoke, actor_in
from engine.model.places import HOME, Place
from engine.play import Outcome
from engine.play.views import AnyView, view_in


@dataclass
class Section:
    """What one move has to say in one post."""

    about: About
    lines: list[Revisable] = field(default_factory=list)
    """A line that nothing revises has an empty key."""
    filler: str = ""
    story: str = ""
    author: int | None = None
    """The seat that wrote the story, if not the mover."""
    story_of: int | None = None
    """The move that the story is the narration of, if not this one."""
    handout: bool = False
    thread: int = 0
    extras: Post = field(default_factory=Post)
    """Its buttons, picture and file."""
    pings: dict[int, str] = field(default_factory=dict)
    """Why each seat is pinged."""
    announced: bool = False

    @property
    def needs_own_post(self) -> bool:
        """Nobody is told of an edit, so narration, a ping and an announcement are never only that."""
        return bool(self.story or self.pings or self.announced)

    @property
    def is_empty(self) -> bool:
        return not (self.lines or self.filler or self.story or self.handout)


class RenderedMove(NamedTuple):
    """A move's outcome, in words."""

    outcome: Outcome
    seat: int
    """Who made it."""
    sections: list[Section]
    notes: dict[int, Post]
    """Private posts, by seat."""
    told: list[Told]
    """What it told in each place, for the record."""

    @property
    def mover(self) -> int | None:
        """The seat whose person made it, and so needs no ping."""
        return None if self.outcome.by_stand_in else self.seat

    @property
    def public(self) -> Told:
        """All that it told in the open."""
        parts = [one for one in self.told if one not in self.secrets]
        narrated = max(
            parts, key=lambda one: (bool(one.narration), one.handout, bool(one.speaker)), default=Told()
        )
        heading = next((one.heading for one in reversed(parts) if one.heading), "")
        return narrated._replace(place=HOME, text=_joined(parts), heading=heading)

    @property
    def secrets(self) -> list[Told]:
        return [one for one in self.told if self.outcome.table.threads.is_secret(one.place)]

    @property
    def result(self) -> str:
        """What came of it, for its maker's receipt. A hidden part that is theirs comes as a note instead."""
        table, answered_at = self.outcome.table, self.outcome.answered_at
        return _joined(
            one
            for one in self.told
            if (not one.place.is_hidden if table.may_read(self.seat, one.place) else one.place == answered_at)
        )

    @property
    def secret(self) -> bool:
        """Whether the reply must be private: the move's options may hold a secret, or it posts nothing."""
        says_something = any(one.text or one.narration for one in self.told if not one.place.is_hidden)
        return self.outcome.secret or not (says_something or any(not one.is_empty for one in self.sections))


def _joined(parts: Iterable[Told]) -> str:
    return "\n".join(one.text for one in parts if one.text)


def compose(outcome: Outcome, mover: int) -> RenderedMove:
    """Put a move's events into words, each for the readers of the place where it is told."""
    move = RenderedMove(outcome, mover, [], {}, [])
    speaker = next(
        (one.speaker for one in outcome.events if isinstance(one, Spoke)), actor_in(outcome.events)
    )
    by_place: dict[Place, list[Event]] = {}
    for event in _with_passes_merged(outcome.events):
        by_place.setdefault(event.place or HOME, []).append(event)
    for place, events in by_place.items():
        parts = _parts(move, view_in(outcome.table, place.thread), events)
        sections = _in_sections(parts, move.mover)
        story = next((event.text for event in events if isinstance(event, Narrated)), "")
        if story:
            if not sections[0].about.speaker and sections[0].is_empty and len(by_place) > 1:
                sections[0].about = About(speaker=speaker or who(mover))  # Its result is told elsewhere.
            sections[0].story = story
        handout = any(isinstance(event, Spoke) and event.handout for event in events)
        for section in sections:
            section.handout = handout and section.about.speech
        heading = next((part for part in reversed(parts) if isinstance(part, Heading)), "")
        text = "\n".join(_for_the_record(parts))
        named = sections[0].about.speaker or ("" if story else actor_in(events))
        if text or story or handout:
            move.told.append(Told(place, text, named, story, heading, handout))
        if place.is_hidden:
            _send_to_readers(move, place, sections)
            continue
        for section in sections:
            section.thread = place.thread
            # To mention someone in a private thread would add them to it.
            section.pings = {
                seat: why for seat, why in section.pings.items() if outcome.table.may_read(seat, place)
            }
        move.sections.extend(sections)
    return move


def _parts(move: RenderedMove, view: AnyView, events: list[Event]) -> list[Part]:
    """The words for all who can read one place. Words for single seats are added to the move's notes."""
    renderer, cover = renderer_of(view), move.outcome.cover
    parts: list[Part] = []
    for event in events:
        if isinstance(event, Spoke):
            parts.append(About(speaker=event.speaker, speech=True))
        elif event.audience is None and not isinstance(event, Narrated):
            parts += renderer.describe(event)
        for seat in event.audience or ():
            reader = cover.player if cover and cover.hand and seat == cover.owner else seat
            move.notes.setdefault(reader, Post()).add(*renderer.describe(event))
    parts += renderer.additions(view, events)
    if any(isinstance(event, Narrated) for event in move.outcome.events):
        return [part for part in parts if part is not buttons.NARRATE]
    return [buttons.narrate(view.table.move) if part is buttons.NARRATE else part for part in parts]


def _send_to_readers(move: RenderedMove, place: Place, sections: list[Section]) -> None:
    """Make what would have been posts into a note for each reader of a hidden place."""
    if all(section.is_empty for section in sections):
        return
    lines = {line.key or id(line): line.text for section in sections for line in section.lines}
    extras = [one for section in sections for one in (section.extras.picture, *section.extras.buttons) if one]
    for reader in place.only:
        own = move.notes.get(reader, Post())
        note = move.notes[reader] = own.model_copy(update={"lines": [*lines.values(), *own.lines]})
        note.speaker, note.story = sections[0].about.speaker, note.story or sections[0].story
        note.footer = f"Move {move.outcome.table.move} · hidden"
        note.add(*(one for one in extras if not (isinstance(one, Button) and buttons.expires(one))))
        note.add(*([] if lines or note.story else [section.filler for section in sections]))
        if place.check and not any(call.move == place.check for call in move.outcome.table.calls.values()):
            is_first = all(one.action != "reveal" for one in note.buttons)
            note.add(button("Reveal" if is_first else f"Reveal Move {place.check}", "reveal", place.check))
        note.content = escape(sections[0].pings.get(reader, ""))


def _in_sections(parts: Iterable[Part], mover: int | None) -> list[Section]:
    """Split the parts at each `About`. There is always at least one section."""
    sections = [Section(About())]
    lead_in: LeadIn | None = None
    for part in _with_lead_ins_ended(parts):
        section = sections[-1]
        if isinstance(part, About):
            if part.topic is None or part.topic != section.about.topic:
                sections.append(Section(part))
        elif isinstance(part, LeadIn):
            sections += _unsaid(lead_in)
            lead_in = part
        elif isinstance(part, Revisable):
            if lead_in and lead_in.apart:
                section.lines.append(Revisable("", lead_in.apart))
                lead_in = None
            section.lines.append(part)
        elif isinstance(part, Ping):
            section.pings |= {} if part.seat == mover else {part.seat: part.why}
        elif isinstance(part, Retold):
            section.story, section.author, section.story_of = part
        elif not isinstance(part, str):
            section.extras.add(part)
        elif not isinstance(part, Quiet):
            _add_line(section, part, lead_in)
            # A filler is dropped if a revised line follows, which must then say the same.
            lead_in = LeadIn("", apart=lead_in.apart) if lead_in and isinstance(part, Filler) else None
    sections += _unsaid(lead_in)
    return sections[1:] if len(sections) > 1 and sections[0].is_empty else sections


def _with_lead_ins_ended(parts: Iterable[Part]) -> Iterator[Part]:
    """An answer that is told only by a revised or a quiet line must not lead into another post's line."""
    topic, told = None, False
    for part in parts:
        if isinstance(part, About):
            if told and (part.topic is None or part.topic != topic):
                yield LeadIn("")
            topic = part.topic
        elif isinstance(part, LeadIn | Revisable | Quiet):
            told = not isinstance(part, LeadIn)
        yield part


def _add_line(section: Section, line: str, lead_in: LeadIn | None) -> None:
    text = lead_in.text + line if lead_in else str(line)
    section.announced |= bool(lead_in and lead_in.otherwise)
    if isinstance(line, Filler) and not section.announced:
        section.filler = section.filler or text
    else:
        section.lines.append(Revisable("", text))


def _unsaid(lead_in: LeadIn | None) -> list[Section]:
    """A post for an announcement that no line came to carry."""
    return [Section(About(), [Revisable("", lead_in.otherwise)])] if lead_in and lead_in.otherwise else []


def _for_the_record(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Revisable):
            yield part.text
        elif isinstance(part, str) and not isinstance(part, Unlogged | Filler):
            yield part


def _with_passes_merged(events: list[Event]) -> Iterator[Event]:
    """When defaults or orders pass for several players in a row, tell it in one line that names them all."""
    kept: list[Event] = []
    for event in events:
        if isinstance(event, Declined) and kept and isinstance(kept[-1], Defaulted) and not kept[-1].declined:
            kept[-1] = kept[-1].model_copy(update={"declined": True})
        # One standing order can answer twice running, as when a block leads to damage. Say so once.
        elif not (isinstance(event, Defaulted) and event in kept[-2:]):
            kept.append(event)

    def alike(event: Event) -> Event | None:
        return (
            event.model_copy(update={"name": ""}) if isinstance(event, Defaulted) and event.declined else None
        )

    for shared, run in groupby(kept, key=alike):
        if shared:
            yield shared.model_copy(
                update={"name": listing(one.name for one in run if isinstance(one, Defaulted))}
            )
        else:
            yield from run
