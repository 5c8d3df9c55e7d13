"""Reading a deck's cards: from lines of `Name | text`, or from a spreadsheet's rows."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from engine.base import limits
from engine.base.errors import InvalidError
from engine.base.text import clean_line, fold, looks_blank, quote, whole_number
from engine.cards.card import Face

_HEADINGS = {
    "name": ("name", "names", "card name", "title", "card", "cards"),
    "text": ("text", "card text", "description", "meaning", "prompt", "effect"),
    "count": ("count", "copies", "quantity", "qty"),
}
"""What each column may be headed, likeliest first."""
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
"""What is left around a list that was copied from a message."""
_MOST_ABOVE = 20
"""How far down the headings are looked for, since a title or notes may stand above them."""


class _Entry(NamedTuple):
    line: int
    name: str
    text: str = ""
    copies: str = ""


class _Headings(NamedTuple):
    """A spreadsheet's row of headings."""

    row: int
    delimiter: str
    cells: list[str]
    columns: dict[str, int]


def read_cards(text: str, *, spreadsheet: bool = False) -> list[Face]:
    """Read a list of cards, or refuse. If it is known to be a `spreadsheet`, it must have headings."""
    text = _FENCE.sub("", text)
    headings = _find_headings(text, spreadsheet=spreadsheet)
    if spreadsheet and not headings and "|" not in text:
        raise InvalidError(
            "That spreadsheet has no column headed name. Put name, and text and count if you have them, "
            "in a row above the cards."
        )
    faces: list[Face] = []
    for entry in _in_rows(text, headings) if headings else _in_lines(text):
        try:
            copies = whole_number(re.sub(r"[.,]0{1,2}$", "", entry.copies) or "1", most=limits.DECK)
            is_sum = entry.copies and fold(entry.name).startswith("total") and copies == len(faces)
            faces += [] if is_sum and not entry.text else [checked_face(entry.name, entry.text)] * copies
        except InvalidError as error:
            raise InvalidError(f"{'Row' if headings else 'Line'} {entry.line}: {error}") from None
        if len(faces) > limits.DECK:
            raise InvalidError(f"A deck may have {limits.DECK} cards, and that list has more.")
    if not faces:
        raise InvalidError("That list has no cards. Give one on each line, as Name or as Name | text.")
    return faces


def checked_face(name: str, text: str) -> Face:
    """A card with only a long name, as a prompt often is, has that as its text and its start as its name."""
    name, text = clean_line(name), clean_line(text)
    if len(name) > limits.NAME and not text:
        start = name[: limits.NAME - 1]
        name, text = f"{start.rpartition(' ')[0] or start}…", name
    if looks_blank(name):
        raise InvalidError("That card has no name. Give it one.")
    if len(name) > limits.NAME:
        raise InvalidError(f"A card's name may have {limits.NAME} characters; {quote(name)} has {len(name)}.")
    if len(text) > limits.CARD_TEXT:
        raise InvalidError(
            f"A card's text may have {limits.CARD_TEXT} characters; that of {quote(name)} has {len(text):,}."
        )
    return Face(name, text)


def _in_lines(text: str) -> Iterator[_Entry]:
    """Cells that are pasted from a spreadsheet have a tab in place of the bar."""
    for number, line in enumerate(text.split("\n"), start=1):
        name, _, words = line.strip().partition("|" if "|" in line else "\t")
        if clean_line(line) and (fold(name), fold(words)) != ("name", "text"):
            yield _Entry(number, name, words)


def _rows(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    for row in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict):
        yield [clean_line(cell) for cell in row]


def _find_headings(text: str, *, spreadsheet: bool) -> _Headings | None:
    """The first row with the most known headings. In a plain list, a lone one counts only at the top."""
    found = []
    for delimiter in ",;\t":
        with suppress(csv.Error):
            for number, cells in enumerate(islice(_rows(text, delimiter), _MOST_ABOVE), start=1):
                columns = _columns(cells)
                is_first = number == 1 and "|" not in "".join(cells)
                if "name" in columns and (spreadsheet or is_first or len(columns) > 1):
                    found.append(_Headings(number, delimiter, cells, columns))
    return max(found, key=lambda one: (len(one.columns), len(one.cells), -one.row), default=None)


def _columns(cells: list[str]) -> dict[str, int]:
    words = [" ".join(re.findall("[a-z]+", fold(cell))) for cell in cells]
    return {
        column: words.index(heading)
        for column, headings in _HEADINGS.items()
        for heading in reversed(headings)
        if heading in words
    }


def _in_rows(text: str, headings: _Headings) -> Iterator[_Entry]:
    number = 0
    try:
        for number, cells in enumerate(_rows(text, headings.delimiter, strict=True), start=1):
            if number <= headings.row or cells == headings.cells or not any(cells):
                continue
            if any(cells[len(headings.cells) :]):
                raise InvalidError(
                    f"Row {number} has more cells than there are headings. "
                    "Put quotation marks around any text with a comma or a semicolon in it."
                )
            own = {column: cells[place] for column, place in headings.columns.items() if place < len(cells)}
            yield _Entry(number, own.get("name", ""), own.get("text", ""), own.get("count", ""))
    except csv.Error:
        raise InvalidError(
            f"Row {number + 1} cannot be read: a quotation mark is not closed, or a cell is far too long."
        ) from None
