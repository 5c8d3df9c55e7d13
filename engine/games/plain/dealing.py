"""Dealing hands: at the start of a session, and when the host uses `/deal`."""

from collections.abc import Iterator, Sequence

from engine.games.plain.state import Plain
from engine.model.events import Event
from engine.rules import free_cards


def begin_session(table: Plain) -> Iterator[Event]:
    """Shuffle a new deck and fill every hand. If there are too few cards, all get the same number."""
    table.deck.add(table.settings.cards)
    table.deck.shuffle()
    if each := min(table.settings.hand_size, table.deck.drawable // len(table.seats)):
        yield free_cards.deal(table, dict.fromkeys(table.seats, each))


def losses(table: Plain) -> Iterator[str]:
    if table.settings.decks:
        yield "Every hand of standard cards, and any on the table, goes back into the deck. Tokens are kept."


def deal(table: Plain, seats: Sequence[int], count: int | None) -> Iterator[Event]:
    """Give each of these seats `count` cards or, with no count, enough to fill its hand."""
    missing = {seat: max(0, table.settings.hand_size - len(table.hand(seat))) for seat in seats}
    yield free_cards.deal(table, dict.fromkeys(seats, count) if count else missing)
