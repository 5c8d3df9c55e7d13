"""The limits that keep a table's state bounded and its messages within Discord's."""

from engine.base.errors import InvalidError

SEATS = 12
"""The most players at one table."""
CHARACTERS = 60
GOALS = 20
NAME = 60
"""The most characters in a name. `NARRATION` and `NOTES` count characters too."""
NARRATION = 2000
NOTES = 300
LIST = 40
"""The most entries in a list, such as the skills on a sheet."""
HAND = 20
"""The most cards in a hand."""
DECK = 500
"""The most cards in a named deck."""
DECKS = 8
CARD_TEXT = 500
ALL_CARDS = 1000
"""The most cards in all of a table's named decks, whose names and text may come to `ALL_CARD_TEXT`."""
ALL_CARD_TEXT = 100_000
DECK_BYTES = 512 * 1024
NUMBER = 999
"""The largest number that anyone may type."""
UNDO = 20
"""The most moves that can be taken back in a row."""
NOTEBOOK = 4000
"""The most characters in the GM's notebook, or in their notes on one character."""
THREADS = 500
"""The most threads that a table keeps track of."""
SHEET_BYTES = 64 * 1024


def require_count(count: int, what: str, least: int = 1) -> int:
    """Return a number, or refuse it if it is out of range. `what` begins the refusal."""
    if not least <= count <= NUMBER:
        raise InvalidError(f"{what} must be from {least} to {NUMBER}, not {count}.")
    return count


def require_change(change: int) -> int:
    """Return an amount to add or take away, or refuse it if it is 0 or out of range."""
    if not require_count(change, "A change", least=-NUMBER):
        raise InvalidError(
            "A change of 0 does nothing. Give a number like -3 to take away, or 3 to give back."
        )
    return change


def require_sheet_size(size: int) -> None:
    if size > SHEET_BYTES:
        raise InvalidError(f"A sheet may be {SHEET_BYTES // 1024} KiB at most; that one is {size:,} bytes.")
