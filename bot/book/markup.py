"""Discord's markup as XHTML. markdown-it does the parsing, with a few rules for where Discord differs.

Raw HTML and images are never turned on, and a link can lead only to a web page.
"""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from bot.book.results import CARD
from engine.base.text import SERVER_EMOJI, clean_text, short_emoji

_WEB_PAGE = re.compile(
    r"https?://([a-z0-9]+(-+[a-z0-9]+)*\.)+[a-z][a-z0-9-]*(:[0-9]{1,4})?([/?][^#]*)?(#[^#]*)?", re.IGNORECASE
)
_TAG = re.compile(
    r"<(?:@!?(?P<user>[0-9]{1,20})|(?P<role>@&)[0-9]+|(?P<channel>#)[0-9]+|(?P<command>/[\w -]+):[0-9]+"
    rf"|t:(?P<time>-?[0-9]{{1,10}})(?::(?P<style>[a-zA-Z]))?)>|(?P<emoji>{SERVER_EMOJI.pattern})"
)


def to_html(text: str, people: Mapping[int, str]) -> Markup:
    """`people` gives the names for mentions, by user id."""
    return Markup(_PARSER.render(clean_text(text), {"people": people}))  # noqa: S704 - it escapes all text.


def line_to_html(line: str) -> Markup:
    """One of the bot's own lines, with each card in it drawn."""
    return Markup(CARD.sub(_card, _LINES.renderInline(short_emoji(clean_text(line)))))  # noqa: S704


def day(when: datetime) -> str:
    return f"{when.day} {when:%B %Y}"


def _card(card: re.Match[str]) -> str:
    """U+FE0E asks for the suit as type, and not as an emoji."""
    return f'<span class="card{" red" if card[2] in "♦♥" else ""}">{card[0]}\ufe0e</span>'


def _tag(state: StateInline, silent: bool) -> bool:
    """A mention, a timestamp or a server's emoji, as words."""
    found = _TAG.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.push("span_open", "span", 1).attrSet("class", "tag")
        state.push("text", "", 0).content = _in_words(found, state.env["people"])
        state.push("span_close", "span", -1)
    state.pos = found.end() if found else state.pos
    return bool(found)


def _in_words(tag: re.Match[str], people: Mapping[int, str]) -> str:
    if tag["user"]:
        return f"@{people.get(int(tag['user']), 'someone')}"
    if tag["time"]:
        when = datetime.fromtimestamp(max(int(tag["time"]), 0), UTC)
        date, time = day(when), f"{when:%H:%M} UTC"
        return {"d": date, "t": time}.get((tag["style"] or "").lower(), f"{date}, {time}")
    if tag["emoji"]:
        return short_emoji(tag["emoji"])
    return tag["command"] or ("@role" if tag["role"] else "#channel")


def _spoiler(state: StateInline, silent: bool) -> bool:
    """`||text||`. It can take the focus, so that a tap shows it with no script."""
    start, limit = state.pos, state.posMax
    if silent or not state.src.startswith("||", start, limit):
        return False
    state.pos += 2
    while state.pos < limit and not state.src.startswith("||", state.pos, limit):
        state.md.inline.skipToken(state)
    end, state.pos = state.pos, start
    if not start + 2 < end < limit:
        return False
    state.push("span_open", "span", 1).attrs = {"class": "spoiler", "tabindex": "0"}
    state.pos, state.posMax = start + 2, end
    state.md.inline.tokenize(state)
    state.push("span_close", "span", -1)
    state.pos, state.posMax = end + 2, limit
    return True


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _small_text(state: StateBlock, start: int, _end: int, silent: bool) -> bool:
    """A line that begins with `-# `."""
    found = _line(state, start).startswith("-# ")
    if found and not silent:
        state.push("paragraph_open", "p", 1).attrSet("class", "small")
        inline = state.push("inline", "", 0)
        inline.content, inline.children = _line(state, start)[3:], []
        state.push("paragraph_close", "p", -1)
        state.line = start + 1
    return found


def _quote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`> ` quotes a line and `>>> ` all the rest. Each needs its space, and quotes do not nest."""
    line = _line(state, start)
    if state.level or not line.startswith(("> ", ">>> ")):
        return False
    if silent or line.startswith("> "):
        return rules_block.blockquote(state, start, end, silent)
    state.push("blockquote_open", "blockquote", 1)
    state.bMarks[start] += len(">>> ")
    state.md.block.tokenize(state, start, end)
    state.push("blockquote_close", "blockquote", -1)
    return True


def _end_of_quote(_state: StateBlock, _start: int, _end: int, silent: bool) -> bool:
    """The parser asks silently whether a line with no `>` ends a quote. On Discord it always does."""
    return silent


def _retag(state: StateCore) -> None:
    """`__text__` is underlined, and a player's heading is not one of the book's."""
    for block in state.tokens:
        if block.type in {"heading_open", "heading_close"}:
            block.tag, block.attrs = "p", {"class": "head"} if block.nesting > 0 else {}
        _retag_inline(block.children or [])


def _retag_inline(tokens: list[Token]) -> None:
    links = 0
    for token in tokens:
        if token.tag == "strong" and token.markup == "__":
            token.tag = "u"
        elif token.tag == "a":
            links += token.type == "link_open"
            if links > 1:  # XHTML allows no link inside another.
                token.tag, token.attrs = "span", {}
            links -= token.type == "link_close"


class _Discord(MarkdownIt):
    def __init__(self) -> None:
        options = {"breaks": True, "linkify": True, "typographer": True, "xhtmlOut": True, "maxNesting": 50}
        super().__init__("zero", options)
        self.enable(["emphasis", "strikethrough", "backticks", "escape", "newline", "link", "autolink"])
        self.enable(["linkify", "blockquote", "fence", "heading", "hr", "list", "smartquotes"])
        self.core.ruler.disable("linkify")  # It guesses at links. The inline rule needs their `https://`.
        self.inline.add_terminator_char("|")
        self.inline.ruler.before("autolink", "tag", _tag)
        self.inline.ruler.push("spoiler", _spoiler)
        self.block.ruler.at("blockquote", _quote, {"alt": ["paragraph", "list"]})
        self.block.ruler.before("list", "small_text", _small_text, {"alt": ["paragraph"]})
        self.block.ruler.before("list", "end_of_quote", _end_of_quote, {"alt": ["blockquote"]})
        self.core.ruler.push("retag", _retag)

    def validateLink(self, url: str) -> bool:  # noqa: N802 - the library's name.
        return bool(_WEB_PAGE.fullmatch(url))


_PARSER = _Discord()
_LINES = MarkdownIt("zero", {"xhtmlOut": True}).enable(["emphasis", "strikethrough", "escape", "backticks"])
