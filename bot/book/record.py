"""Gathering a book from the store. This is the one place that decides what each edition may hold."""

import asyncio
from collections.abc import Iterator, Sequence

from bot.book.chapters import chapters_of
from bot.book.model import PROLOGUE, Book, Chapter, Edition, Note, Role, Rules
from data.history import Row
from data.records import TableRecord
from data.store import Store
from engine.base.errors import RuleError
from engine.model.sheets import values_of
from engine.model.story import NOTEBOOK
from engine.model.table import NOBODY, AnyTable, Character
from engine.play.views import AnyView


def require_gm_edition(table: AnyTable, seat: int) -> None:
    table.require_seat(seat)
    table.require_director(seat, "publish the edition with notes and hidden checks")
    if not table.closed:
        raise RuleError(
            "The edition with your notes and hidden checks is for a campaign that is over. "
            "/table close ends this one."
        )


async def gather(
    store: Store, record: TableRecord, seat: int, edition: Edition, rules: Rules, session: int | None
) -> Book:
    """The book that a seat asks for: of one session, or else of them all."""
    if edition == "gm":
        require_gm_edition(record.table, seat)
    reader = NOBODY if edition == "open" else seat
    reading = store.history.read_by(record, reader)
    rows = [row async for row in reading.everything() if _belongs(row, edition, record.table)]
    view = record.view(seat if edition == "own" else NOBODY)
    every = await asyncio.to_thread(chapters_of, view.table, rows, rules)
    chapters = _chosen(every, session)

    passages = [passage for chapter in chapters for passage in chapter.passages]
    speakers = {passage.speaker for passage in passages}
    cast = [
        *view.table.characters.values(),
        *(x for x in view.table.off_stage.values() if x.name in speakers),
    ]
    portraits = await store.pictures.portraits(record.id)
    shown = [passage.handout for passage in passages if passage.handout]
    return Book(
        record=record,
        edition=edition,
        cast=[_role(record, view, one) for one in sorted(cast, key=lambda one: one.npc)],
        chapters=chapters,
        notes=list(_notes(record.view(reader).table)) if chapters[-1] is every[-1] else [],
        portraits={one.name: portraits[one.id] for one in cast if one.id in portraits},
        handouts={
            move: jpeg for move in shown if (jpeg := await store.pictures.load(record.id, "handout", move))
        },
        extent="" if session is None else chapters[-1].title,
    )


def _belongs(row: Row, edition: Edition, table: AnyTable) -> bool:
    if row.secret is None or edition == "own":
        return True
    return edition == "gm" and bool(row.secret.check) and not table.threads[row.secret.thread].private


def _chosen(chapters: Sequence[Chapter], session: int | None) -> Sequence[Chapter]:
    """The prologue goes with the first session."""
    numbers = [one.session for one in chapters if one.session != PROLOGUE]
    if not chapters:
        raise RuleError("No story has been told here yet. Start a session, or post something with /say.")
    if session is None:
        return chapters
    if session not in numbers:
        has = f"Sessions {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"only {chapters[-1].title}"
        raise RuleError(f"There is no Session {session} in this table's record, which has {has}.")
    wanted = {session, PROLOGUE} if session == numbers[0] else {session}
    return [one for one in chapters if one.session in wanted]


def _role(record: TableRecord, view: AnyView, character: Character) -> Role:
    """A PC's sheet is open to all, and its Notes line says who they are. An NPC's may hold a secret."""
    if character.npc:
        return Role(character.name, "", "")
    about = values_of(view.game.sheets.write(character)).get("Notes", "")
    return Role(character.name, record.name_of(character.seat) if character.seat else "", about)


def _notes(table: AnyTable) -> Iterator[Note]:
    """Only the GM's view has any."""
    titles = {one.id: one.name for one in (*table.characters.values(), *table.off_stage.values())}
    for about, title in {NOTEBOOK: "Notebook", **titles}.items():
        if text := table.notes.get(about):
            yield Note(title, text)
