"""Telling story from bookkeeping in the record's lines, and shortening an action's results to an aside.

The record keeps only words, so this goes by how every game words things: an outcome is in bold, and small
print is in italics. People's text is escaped in those lines, and so cannot pass for the bot's markup.
"""

import re
from collections.abc import Sequence

CARD = re.compile(r"(?<!\w)(10|[2-9JQKA])([♣♦♥♠])")
_SEAT = "\ufdd0[0-9]+\ufdd1"

_TABLE_BUSINESS = re.compile(
    rf"""
      {_SEAT}\ (takes\ a\ seat | is\ back,\ as | leaves\ the\ table | removes | is\ kept\ out | may\ return
               | is\ the\ host | now\ plays | brings | makes\ \*\* | edits | asks\ to | amends | takes\ back
               | plays\ (for|\*\*(?!{CARD.pattern}|(Red|Black)\ Joker)) | picks\ an\ XP
               | calls\ off\ the\ wait
               | (is|has\ missed.*)\ \*\*away | makes\ a\ \*\*correction | changes\ \*\*.*portrait)
    | .*\ table\ is\ (open|closed|paused)
    | The\ host\ (sets|approves|declines)
    | \*\*(The\ seats\ are | A\ campaign\ moves | Someone\ has\ played)
    | \*\*(This\ table\ records | Recording\ has)
    | .*\ initiative\ is\ .*from\ the\ next\ deal
    | A\ \*\*correction | Ready\ \*\*off\ stage
    """,
    re.VERBOSE,
)
_SETTING_OR_SHEET = re.compile(r"[\w ]+: \*\*[^*]+\*\*|\*\*[^*]*[^.*]\*\*")
_CLERICAL = re.compile(
    rf"""
      .*[0-9a-f]{{64}} | {_SEAT}\ is\ back\.$ | \*\*The\ (clocks|timers)\ run | _`cutcard\ verify`
    | The\ hands\ are\ passed\ on:
    | _Played\ by\ the\ stand-in
    | _A\ whisper\ from | _A\ standing\ order | _{_SEAT}\ (sets\ the\ campaign | reveals\ this)
    """,
    re.VERBOSE,
)
_TURN_OVER = re.compile(r".* turn (ends|is skipped)\.$|Turn over for |\*\*(Round|Page) [0-9]+\*\*")
_STANDING = re.compile(
    rf"""
      __.*__\ ·\  | \*\*The\ rounds\ are\ over | .*montage\*\* | That\ is\ how\ \*\* | .*\ XP\b
    | \*\*.*\*\*\ (is\ placed\ on | draws\ [^*]*$)
    | {_SEAT}\ (claims | does\ not\ react)
    """,
    re.VERBOSE,
)
_HARM = re.compile(r"\b(damage|heals?)\b")
_FACES = re.compile(r"(\b[0-9]*d[0-9F%][^ ()]*) \([^()]*\)")
_DROPPED_DIE = re.compile(r" or ~~[^~]*~~|~~[^~]*~~ or ")
_SUM = re.compile(r"(?P<terms>.*) = (?P<total>\*\*.*)")


def is_table_business(first_line: str) -> bool:
    """Whether a move is about the table and not the story, as joining, a setting or a correction is."""
    return bool(_TABLE_BUSINESS.match(first_line) or _SETTING_OR_SHEET.fullmatch(first_line))


def is_clerical(line: str) -> bool:
    """Whether a line is left out even of the full results, as a hash is."""
    return bool(_CLERICAL.match(line))


def ends_a_turn(line: str) -> bool:
    return bool(_TURN_OVER.match(line))


def cards_in(lines: Sequence[str]) -> set[str]:
    """The cards that an action used. Those drawn for the next turn or round are no part of it."""
    return {card[0] for line in lines if not _is_standing(line) for card in CARD.finditer(line)}


def in_brief(lines: Sequence[str]) -> list[str]:
    """An action's outcomes and cards. A line is dropped if a later one tells of the same card again."""
    kept: list[str] = []
    told: set[str] = set()
    for line in reversed(lines):
        cards = cards_in([line])
        if _is_standing(line) or line.startswith("_") or cards & told:
            continue
        if cards or "**" in line or "Joker" in line or _HARM.search(line):
            kept.append(_without_sums(line))
            told |= cards
    return kept[::-1]


def _is_standing(line: str) -> bool:
    """Whether it says how things stand or whose move it is, and not what happened."""
    return ends_a_turn(line) or bool(_STANDING.match(line))


def _without_sums(line: str) -> str:
    """Make `Physical 5 + 9♣ + Rope 4 = **18**` into `9♣ → **18**`. Words that lead up to a card are kept.

    Make `2d6 (3, 4) + 1 = **8**` into `2d6 + 1 → **8**`.
    """
    found = _SUM.fullmatch(line)
    if found and _FACES.search(found["terms"]):
        dice = _FACES.sub(r"\1", _DROPPED_DIE.sub("", found["terms"]))
        return f"{dice} → {found['total']}"
    if not found or not (cards := list(CARD.finditer(found["terms"]))):
        return line
    lead = line[: cards[0].start()]
    return f"{'' if ' + ' in lead else lead}{' '.join(card[0] for card in cards)} → {found['total']}"
