"""Reading a deck's cards, as people type them and as spreadsheets save them."""

import pytest

from engine.base.errors import InvalidError
from engine.base.text import decode
from engine.cards.card import Face
from engine.cards.lists import read_cards

CARDS = [Face("Salt, and smoke", 'A café; it says "shut".'), Face("Fog"), Face("Fog")]
CSV = 'name,text,count\n"Salt, and smoke","A café; it says ""shut"".",1\nFog,,2\n'


@pytest.mark.parametrize(
    "text",
    [
        'Salt, and smoke | A café; it says "shut".\n\nFog\n  Fog |\n',
        "Name | Text\nSalt, and smoke|A café; it says “shut”.\nFog\nFog",
        'Salt, and smoke\tA café; it says "shut".\nFog\t\nFog',
        CSV,
        f"```csv\n{CSV}Total,,3\n```",
        "Omens,,\n,,\n" + CSV + ",,\nSpare,,0\n",
        'sep=;\nQty;Art;Card Name;Description\n;x;Salt, and smoke;"A café;\nit says ""shut""."\n2,0;;Fog\n',
        'Name\tText\tCount\nSalt, and smoke\tA café; it says "shut".\t1\nFog\t\t2.00\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_way_of_saving_a_list_gives_the_same_cards(text, encoding):
    assert read_cards(decode(text.replace("\n", "\r\n").encode(encoding))) == CARDS


def test_a_card_that_looks_like_a_heading_is_a_card():
    names = ["Name, rank and number", "Title", "Card"]
    assert [face.name for face in read_cards("{} | Say no more.\n{}\n{}".format(*names))] == names


def test_a_long_prompt_needs_no_name():
    prompt = "What did you leave behind at the last inn on the road, and who has found it since?"
    assert read_cards(prompt) == [Face("What did you leave behind at the last inn on the road, and…", prompt)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "has no cards"),
        ("Fog\n| Thick", "Line 2: That card has no name"),
        ("Fog | " + "x" * 501, "Line 1: A card's text may have 500"),
        ("x" * 61 + " | Long", "name may have 60"),
        ("Fog\n" * 501, "may have 500 cards"),
        ("name,count\nFog,some", "Row 2: “some” is not a whole number"),
        ("name,count\nFog,1.000", "Row 2: “1.000” is not a whole number"),
        ("name,text\nFog,Thick, and cold", "Row 2 has more cells"),
        ('name,text\nFog,"Thick\nRain,Cold', "Row 2 cannot be read"),
    ],
)
def test_a_list_that_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidError, match=cause):
        read_cards(text)


def test_a_spreadsheet_with_no_headings_is_not_guessed_at():
    with pytest.raises(InvalidError, match="no column headed name"):
        read_cards("Fog,Thick,2", spreadsheet=True)
