"""Discord's markup becomes XHTML, and nothing that a player types becomes anything else."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.book.markup import line_to_html, to_html
from tests.support.markdown import SPELLINGS

TAGS = {
    "div",
    "p",
    "br",
    "hr",
    "em",
    "strong",
    "u",
    "s",
    "code",
    "pre",
    "span",
    "a",
    "blockquote",
    "ul",
    "ol",
    "li",
}
SPOILER = '<span class="spoiler" tabindex="0">'


def html(text):
    return to_html(text, {7: "<Ann>"}).replace("\n", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**a** *b* _c_ __d__ ~~e~~", "<p><strong>a</strong> <em>b</em> <em>c</em> <u>d</u> <s>e</s></p>"),
        ("a ||b *c*|| d", f"<p>a {SPOILER}b <em>c</em></span> d</p>"),
        ("a || b `||`", "<p>a || b <code>||</code></p>"),
        ("a\nb\n\nc", "<p>a<br />b</p><p>c</p>"),
        ("> a\n> b\nc", "<blockquote><p>a<br />b</p></blockquote><p>c</p>"),
        ("a\n>>> b\n\nc", "<p>a</p><blockquote><p>b</p><p>c</p></blockquote>"),
        (">.<", "<p>&gt;.&lt;</p>"),
        ("a\n-# b\nc", '<p>a</p><p class="small">b</p><p>c</p>'),
        ("# a", '<p class="head">a</p>'),
        ("- a\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("    a &amp; <b>", "<p>a &amp;amp; &lt;b&gt;</p>"),
        ('"It\'s"', "<p>“It’s”</p>"),
        ("https://example.com/a", '<p><a href="https://example.com/a">https://example.com/a</a></p>'),
        ("![a](https://example.com/a.png)", '<p>!<a href="https://example.com/a.png">a</a></p>'),
        ("end.it", "<p>end.it</p>"),
    ],
)
def test_markup_is_read_as_discord_reads_it(typed, shown):
    assert html(typed) == shown


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<@7>", "@&lt;Ann&gt;"),
        ("<@!8>", "@someone"),
        ("<@&9>", "@role"),
        ("<#9>", "#channel"),
        ("<t:86400:R>", "2 January 1970, 00:00 UTC"),
        ("<t:9999999999:D>", "20 November 2286"),
        ("<a:big_red_dragon:12>", ":big_red_dragon:"),
        ("</table book:12>", "/table book"),
    ],
)
def test_discords_tags_become_words(typed, shown):
    assert html(typed) == f'<p><span class="tag">{shown}</span></p>'


def test_cards_are_drawn_in_a_result():
    assert line_to_html("**10♥** <i>") == '<strong><span class="card red">10♥\ufe0e</span></strong> &lt;i&gt;'


def assert_harmless(text):
    for markup in (to_html(text, {}), line_to_html(text)):
        for element in ElementTree.fromstring(f"<div>{markup}</div>").iter():
            assert element.tag in TAGS
            assert element.attrib.keys() <= {"class", "href", "title", "tabindex", "start"}
            assert element.get("href", "https://").lower().startswith(("http://", "https://"))
            assert element.tag != "a" or not element.findall(".//a")


@pytest.mark.parametrize(
    "text", [*SPELLINGS, "[<https://a.example>](https://b.example)", "[" * 4000, "||*" * 1300]
)
def test_no_spelling_makes_script_or_an_image(text):
    assert_harmless(text)


PIECES = [
    *'*_`[]()<>&\n\\"a \t\0\x0b\ufffe\ud800',
    "||",
    "~~",
    "> ",
    ">>> ",
    "-# ",
    "- ",
    "```",
    "<@1>",
    "9♣",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "https://a.example", "](https://b.example)"]), max_size=25))
def test_any_text_is_well_formed_xml(pieces):
    assert_harmless("".join(pieces))
