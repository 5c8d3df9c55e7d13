"""Setting a book as one HTML file or as an EPUB, from the same templates."""

import base64
import io
import re
import uuid
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from anyascii import anyascii
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.book import markup
from bot.book.model import Book, Chapter, Format
from bot.messages.markup import escape
from bot.messages.pictures.faces import draw_face
from bot.messages.post import File
from engine.base.files import MIB
from engine.base.text import clean_text, listing, name_seats, short_emoji
from engine.model.registry import game_of

LARGEST = 8 * MIB
"""The most that one file may weigh. Discord takes 10 MiB in any server."""


def _writable(value: object) -> object:
    """XML has no way to write a control character, so none may reach a template's output."""
    return clean_text(value) if type(value) is str else value


_TEMPLATES = Environment(
    loader=PackageLoader("bot.book"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_writable,
    trim_blocks=True,
    lstrip_blocks=True,
)


class Image(NamedTuple):
    id: str
    kind: str
    data: bytes

    @property
    def path(self) -> str:
        return f"{self.id}.{self.kind}"

    @property
    def inline(self) -> str:
        return f"data:image/{self.kind};base64,{base64.b64encode(self.data).decode()}"


class Setting:
    """What the templates know of a book: its pictures, and its text as HTML."""

    def __init__(self, book: Book, *, epub: bool) -> None:
        self.book, self.epub, self._record = book, epub, book.record
        table = book.record.table
        self.title = self.words(book.title)
        self.game = game_of(table).title
        self.players = listing(self._record.name_of(seat) for seat in self._record.people)
        self._people = {one.user: self._record.name_of(seat) for seat, one in self._record.people.items()}

        passages = [passage for chapter in book.chapters for passage in chapter.passages]
        speakers = [one.speaker for one in passages if one.speaker and (one.prose or one.handout)]
        cast = [role.name for role in book.cast]
        names = dict.fromkeys([*cast, *speakers])
        self.others = [name for name in names if name not in cast and name == name_seats(name, str)]
        """Those who speak and are not in the cast, such as walk-ons. Players are not among them."""
        self.faces = {name: self._face(f"face-{number}", name) for number, name in enumerate(names)}
        self.handouts = {
            one.handout: Image(f"handout-{one.handout}", "jpeg", book.handouts[one.handout])
            for one in passages
            if one.handout in book.handouts and one.handout
        }

    def _face(self, key: str, name: str) -> Image:
        portrait = self.book.portraits.get(name)
        return Image(key, "jpeg", portrait) if portrait else Image(key, "png", draw_face(self.words(name)))

    def words(self, text: str) -> str:
        return short_emoji(name_seats(text, self._record.name_of))

    def prose(self, text: str) -> Markup:
        return markup.to_html(text, self._people)

    def line(self, text: str) -> Markup:
        return markup.line_to_html(name_seats(text, lambda seat: escape(self._record.name_of(seat))))

    @staticmethod
    def dates(first: Chapter, last: Chapter) -> str:
        return " to ".join(dict.fromkeys([markup.day(first.began), markup.day(last.ended)]))

    def link(self, page: str, anchor: str = "") -> str:
        return f"{page}.xhtml#{anchor or page}" if self.epub else f"#{anchor or page}"

    def render(self, template: str, **values: object) -> bytes:
        """It goes piece by piece, since one step over the whole text would hold up every other thread."""
        pieces = _TEMPLATES.get_template(template).generate(s=self, book=self.book, **values)
        file = io.BytesIO()
        file.writelines(piece.encode() for piece in pieces)
        return file.getvalue()


def _epub(setting: Setting) -> bytes:
    book = setting.book
    pages: dict[str, dict[str, object]] = {name: {"part": name} for name in ("title", "cast", "contents")}
    pages |= {f"session-{one.session}": {"part": "chapter", "chapter": one} for one in book.chapters}
    pages |= {"notes": {"part": "notes"}} if book.notes else {}
    images = [*setting.faces.values(), *setting.handouts.values()]
    identity = uuid.uuid5(uuid.NAMESPACE_OID, f"{book.record.id} {book.edition} {book.extent}").urn
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        archive.writestr("META-INF/container.xml", setting.render("container.xml"))
        archive.writestr("book.opf", setting.render("book.opf", pages=pages, images=images, id=identity))
        archive.writestr("book.css", setting.render("book.css"))
        for name, values in pages.items():
            archive.writestr(f"{name}.xhtml", setting.render("page.xhtml", **values))
        for image in images:
            archive.writestr(image.path, image.data, zipfile.ZIP_STORED)
    return file.getvalue()


def file_of(book: Book, kind: Format) -> File:
    setting = Setting(book, epub=kind == "epub")
    title = "-".join(re.findall("[a-z0-9]+", anyascii(setting.title).lower()))[:60] or "book"
    edition = {"own": "private" if book.has_secrets else "", "open": "", "gm": "gm-edition"}[book.edition]
    stem = "-".join([title, *re.findall(r"[\w-]+", f"{book.extent.lower()} {edition}")])
    return File(name=f"{stem}.{kind}", data=_epub(setting) if setting.epub else setting.render("book.html"))


def files_of(book: Book, kind: Format) -> list[File]:
    """The book in files that can each be uploaded, or none if it should be asked for by session."""
    whole = file_of(book, kind)
    if _fits(whole):
        return [whole]
    if sum(bool(chapter.session) for chapter in book.chapters) > 1:
        return []
    parts = list(_halved(book, kind))
    extent = book.extent or book.chapters[-1].title
    return [
        file_of(replace(part, extent=f"{extent}, part {number} of {len(parts)}"), kind)
        for number, part in enumerate(parts, start=1)
    ]


def _fits(file: File) -> bool:
    return len(file.data or b"") <= LARGEST


def _halved(book: Book, kind: Format) -> Iterator[Book]:
    """Cut one session's book in two, and again, until each part fits or is a single passage."""
    *prologue, last = book.chapters
    middle = len(last.entries) // 2
    if prologue:
        first, second = prologue, [last]
    elif middle:
        first, second = (
            [replace(last, entries=half)] for half in (last.entries[:middle], last.entries[middle:])
        )
    else:
        yield book
        return
    for half in (replace(book, chapters=first, notes=()), replace(book, chapters=second)):
        yield from [half] if _fits(file_of(half, kind)) else _halved(half, kind)
