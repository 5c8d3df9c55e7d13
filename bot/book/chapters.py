"""Sorting the rows of the record into chapters, scenes and passages."""

import re
from collections.abc import Iterable, Iterator

from bot.book import results
from bot.book.model import PROLOGUE, Chapter, Mark, Passage, Rules
from bot.messages.markup import GAP, bold, escape
from data.history import Row
from engine.base.text import who
from engine.model.table import AnyTable

# An earlier version's rows have no heading, so these are looked for among the lines.
_SESSION = re.compile(r"\*\*Session [0-9]+ (begins|is over)\.\*\*")
_SESSION_BEGINS = re.compile(r"\*\*Session ([0-9]{1,9}) begins\.\*\*")
_SCENE = re.compile(r"\*\*Scene: (.*)\*\*$|\*\*Scene [0-9]+\*\*.*?: (.*)")
_SCENE_OVER = re.compile(r"_End of scene: |\*\*Scene [0-9]+ is over")
_ENTRANCE = re.compile(r"Enter \*\*|\*\*[^*]*\*\*: enter \*\*|.* turns out to be \*\*")
_EXIT = re.compile(r"\*\*.*\*\* leaves? the (scene|story)\.$")


def chapters_of(table: AnyTable, rows: Iterable[Row], rules: Rules) -> list[Chapter]:
    """A chapter runs from the start of its session to the start of the next. `table` is a view's."""
    chapters: list[Chapter] = []
    for row in rows:
        if not chapters:
            chapters.append(Chapter(PROLOGUE, row.when, row.when))
        lines = [
            line for line in row.text.splitlines() if line not in {"", GAP} and not results.is_clerical(line)
        ]
        for begun in filter(None, map(_SESSION_BEGINS.match, lines)):
            if chapters[-1].session < int(begun[1]) <= table.session:
                chapters.append(Chapter(int(begun[1]), row.when, row.when))
        if lines and not (row.speaker or _SCENE.match(lines[0])) and results.is_table_business(lines[0]):
            if not row.narration or "**correction**" in lines[0]:  # A correction's text is only its reason.
                continue
            lines = []
        _add(chapters[-1], table, row, lines)
    for chapter in chapters:
        _finish(chapter, rules)
    return [one for one in chapters if one.session != PROLOGUE or any(map(_is_told, one.passages))]


def _add(chapter: Chapter, table: AnyTable, row: Row, lines: list[str]) -> None:
    secret = _secrecy(row)
    before, outcome, after = [], [], []
    for line in lines:
        if scene := _SCENE.match(line):
            before.append(Mark("scene", scene[1] or scene[2], secret))
        elif _ENTRANCE.match(line):
            before.append(Mark("direction", line, secret))
        elif _EXIT.match(line):
            after.append(Mark("direction", line, secret))
        elif _SCENE_OVER.match(line):
            after.append(Mark("break"))
        elif not _SESSION.match(line):
            outcome.append(line)
    speaker = _speaker(table, row, framing=bool(before) or any(map(_SESSION.match, lines)))
    passage = Passage(speaker, row.narration, row.move if row.handout else None, secret, outcome)
    chapter.entries += before
    last = chapter.entries[-1] if chapter.entries else None
    if isinstance(last, Passage) and _continues(last, passage, by_character=bool(row.speaker)):
        last.results += outcome
    elif outcome or _is_told(passage):
        chapter.entries.append(passage)
    chapter.entries += after
    chapter.ended = max(chapter.ended, row.when)


def _is_told(passage: Passage) -> bool:
    return bool(passage.prose or passage.handout)


def _continues(action: Passage, step: Passage, *, by_character: bool) -> bool:
    """Whether a move with no story of its own is a later step of the action before it, as a defence is."""
    if _is_told(step) or step.secret != action.secret:
        return False
    old, new = results.cards_in(action.results), results.cards_in(step.results)
    if any(map(results.ends_a_turn, action.results)):  # A turn can end before its result is settled.
        return step.speaker == action.speaker and bool(old & new) if new else not by_character
    if old and new:
        return bool(old & new)
    return step.speaker == action.speaker or bool(old) or not (new or results.in_brief(step.results))


def _speaker(table: AnyTable, row: Row, *, framing: bool) -> str:
    """The GM's own words are the narrator's, and so are anyone's that open a session or a scene."""
    if row.speaker:
        return "" if table.gm and row.speaker == who(table.gm) else row.speaker
    for one in table.characters.values() if row.narration else ():
        # An earlier version named the one who acts only at the head of the result.
        if row.text.startswith(f"{bold(one.name)}{' · ' if one.npc else ' '}"):
            return str(one.name)
    return "" if framing or row.seat == table.gm or not row.seat else who(row.seat)


def _secrecy(row: Row) -> str:
    if row.secret is None:
        return ""
    if whisper := re.match("_(A whisper from .*)\\._", row.text):
        return whisper[1]
    if row.secret.check:
        return "A hidden check"
    return "In secret" if row.secret.is_hidden else "In a private thread"


def _finish(chapter: Chapter, rules: Rules) -> None:
    for passage in chapter.passages:
        if rules != "full":
            passage.results = _aside(passage) if rules == "brief" else []
    kept = [one for one in chapter.entries if isinstance(one, Mark) or one.results or _is_told(one)]
    chapter.entries = list(_without_idle_breaks(kept))


def _aside(passage: Passage) -> list[str]:
    """It says who acts only if no name heads the passage."""
    lines, name = results.in_brief(passage.results), escape(passage.speaker)
    if _is_told(passage):
        head = f"**{name}** · "
        return [_capitalised(line.removeprefix(head)) if line.startswith(head) else line for line in lines]
    opening = passage.results[0]
    is_unnamed = lines and "**" not in opening and name in opening and name not in "".join(lines)
    return [opening, *lines] if is_unnamed else lines


def _capitalised(line: str) -> str:
    return line[:1].upper() + line[1:]


def _without_idle_breaks(entries: list[Mark | Passage]) -> Iterator[Mark | Passage]:
    """A scene's end needs no mark if a title or the end of the chapter comes next."""
    for entry, following in zip(entries, [*entries[1:], Mark("scene")], strict=False):
        if entry.kind != "break" or following.kind not in {"scene", "break"}:
            yield entry
