"""Telling the log again: as a recap in Discord, and as a transcript in Markdown."""

from collections.abc import Iterator, Sequence

from bot.messages.markup import GAP, bold, clip, escape, italic
from bot.messages.post import File, Post, button
from bot.render import prompts, standing
from data.history import START, Position, Reading, Row
from data.records import TableRecord
from engine.base.files import MIB
from engine.base.text import inert, listing, name_seats, who, without_overrides
from engine.model.registry import game_of
from engine.model.story import Premise
from engine.play.views import AnyView

PASSAGES = 8
"""The most passages of story on one page of a recap."""
FEW_PASSAGES = 3
"""How many a newcomer gets, or someone who has missed nothing."""
RESULTS = 12
"""The most results that follow them."""
LONGEST = 4000
"""The most of one passage that fits in its box. Only an ordinary message can be longer."""
VISIT = 3600
"""Moves in the last so many seconds are someone's present visit, and do not show what they have read."""
PART = 8 * MIB


async def recap(view: AnyView, reading: Reading, now: float) -> Post:
    """The story since the viewer's last recap or last visit, and then the results that had none."""
    since, end = await reading.seen_to(before=now - VISIT), Position(view.table.move + 1)
    story, results = await reading.story(since, end, PASSAGES), await reading.results(since.move, RESULTS)
    if story:
        title = (
            f"**Since you were last here**, at Move {since.move}" if since.move else "**The story so far**"
        )
    elif story := await reading.story(START, end, FEW_PASSAGES):
        title = "**Nothing has been narrated since you were last here.** This is where the story stands."
    else:
        title, results = "**No story has been told yet.**", results or await reading.results(0, RESULTS)
    post = await _passages(reading, title, story)
    if results:
        post.add("**The latest results**", *(line for row in results for line in _result_lines(row)), GAP)
    prompts.add_first(post, [prompt for prompt in view.inbox if not prompt.quiet])
    post.footer = f"As of Move {view.table.move}"
    return post.add(*prompts.awaited_lines(view, besides=view.inbox))


async def earlier(reading: Reading, before: Position) -> Post:
    return await _passages(reading, "**Earlier**", await reading.story(START, before, PASSAGES))


async def welcome(view: AnyView, reading: Reading) -> Post | None:
    """For a newcomer: the premise, the cast, the scene and the last few posts, if there is any story yet."""
    table, story = view.table, await reading.story(START, Position(view.table.move + 1), FEW_PASSAGES)
    if not (any(row.narration for row in story) or table.scene_titles or table.premise != Premise()):
        return None
    cast = [f"{bold(one.name)} ({who(one.seat)})" for one in table.party]
    npcs = [bold(one.name) for one in table.characters.values() if one.npc]
    about = Post(speaker=table.premise.title, story=without_overrides(table.premise.text))
    about.add(
        *([f"The cast: {listing(cast)}."] if cast else []),
        *([f"Also on stage: {listing(npcs)}."] if npcs else []),
    )
    post = await _passages(reading, "**The story lately**" if story else "", story)
    post.excerpts.insert(0, about.add(*standing.scenes(view, most=3)))
    return post


async def _passages(reading: Reading, title: str, story: Sequence[Row]) -> Post:
    """Each passage has a box of its own, so that its markup is kept and cannot run on."""
    post = Post(excerpts=[Post(plain=True).add(title), *map(_excerpt, story)])
    if story and await reading.story(START, story[0].position, most=1):
        post.add(button("Earlier", "earlier", *story[0].position))
    return post


def _excerpt(row: Row) -> Post:
    footer = " · ".join(filter(None, [_name(row), _audience(row)]))
    if not (row.narration or row.handout):
        return Post(lines=[row.heading], footer=footer)
    story = clip(without_overrides(row.narration), LONGEST)  # An earlier version stored overrides.
    return Post(
        speaker=row.speaker or who(row.seat),
        story=story,
        lines=[*_handout(row), *_results(row)],
        footer=footer,
    )


def _name(row: Row) -> str:
    return "Chat" if row.message else f"Move {row.move}"


def _handout(row: Row) -> list[str]:
    return [italic("A picture was shown.")] if row.handout else []


def _result_lines(row: Row) -> list[str]:
    first, *rest = _results(row) or [""]
    return [f"`{row.move}` {first}" + (f" {italic(f'({_audience(row)})')}" if _audience(row) else ""), *rest]


def _audience(row: Row) -> str:
    if row.secret is None:
        return ""
    return "hidden" if row.secret.is_hidden else "in a private thread"


def _results(row: Row) -> list[str]:
    return [line for line in row.text.splitlines() if line not in {"", GAP}]


class Transcript:
    """Gathers moves into files that each fit in a message."""

    def __init__(self, record: TableRecord) -> None:
        self._record = record
        self._title = f"# {game_of(record.table).title} · {escape(record.home.place)}\n"
        self._parts = [[self._title]]
        self._size = 0
        self._day = ""

    def add(self, row: Row) -> None:
        day = f"{row.when:%Y-%m-%d}"
        blocks = [f"## {day}"] if day != self._day else []
        self._day = day
        named = name_seats(
            "\n\n".join([*blocks, *self._blocks(row)]), lambda seat: escape(self._record.name_of(seat))
        )
        text = inert(named)
        size = len(text.encode()) + 2
        if self._size + size > PART:
            self._parts.append([self._title])
            self._size = 0
        self._parts[-1].append(f"\n{text}\n")
        self._size += size

    @staticmethod
    def _blocks(row: Row) -> Iterator[str]:
        about = [f"{row.when:%H:%M} UTC", who(row.seat) if row.seat else "", _audience(row)]
        yield f"### {_name(row)} · {' · '.join(filter(None, about))}"
        if row.narration:
            # A quotation ends any Markdown that is left open in it, but not any HTML.
            lines = row.narration.replace("<", "&lt;").splitlines()
            yield "  \n".join(
                f"> {line}" for line in [*([f"{bold(row.speaker)}:"] if row.speaker else []), *lines]
            )
        yield from _handout(row)
        if results := _results(row):
            yield "  \n".join(results)

    def posts(self) -> Iterator[Post]:
        for number, part in enumerate(self._parts, start=1):
            of = f", part {number} of {len(self._parts)}" if len(self._parts) > 1 else ""
            name = f"transcript-{number}.md" if of else "transcript.md"
            yield Post().add(
                f"The story and results up to Move {self._record.table.move}{of}.",
                File(name=name, text="".join(part)),
            )
