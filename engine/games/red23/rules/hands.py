"""The shared deck and the hands dealt from it."""

from collections.abc import Iterable, Iterator, Sequence

from engine.cards.card import pack
from engine.cards.deck import DISCARDS, PLAY, hand_of
from engine.games.red23.model import events
from engine.games.red23.model.state import Red23
from engine.model import events as shared
from engine.model.events import Event
from engine.rules import free_cards

HAND = 5
RESERVE = 2
"""Cards that are never dealt, so that a Trait and a Surge can always draw."""


def room(table: Red23, seat: int) -> int:
    """How many cards a hand is short of being full."""
    return max(0, HAND - len(table.hand(seat)))


def _give(table: Red23, seat: int, count: int) -> int:
    given = min(count, free_cards.spare(table.deck, RESERVE))
    for _ in range(given):
        table.deck.draw(hand_of(seat))
    return given


def _add_packs(table: Red23) -> Iterator[Event]:
    """Bring in the first deck, and a second when the table has too many seats for one."""
    needed = 2 if len(table.seats) > table.settings.two_decks_past else 1
    if table.packs >= needed:
        return
    while table.packs < needed:
        table.packs += 1
        table.deck.add(pack(table.packs))
    table.deck.shuffle()
    if needed == 2:
        yield events.SecondDeckAdded()


def open_session(table: Red23) -> Iterator[Event]:
    yield from _add_packs(table)
    yield shared.Dealt(counts={seat: _give(table, seat, room(table, seat)) for seat in table.seats})


def deal(table: Red23, seats: Sequence[int], count: int | None) -> Iterator[Event]:
    yield from _add_packs(table)
    wanted = {seat: count or room(table, seat) for seat in seats}
    free_cards.require_dealable(table, wanted, RESERVE)
    for fighter in table.characters.values():
        if table.player_of(fighter) in seats and not table.rounds_of(fighter):
            fighter.feats = 0
    yield shared.Dealt(counts={seat: _give(table, seat, cards) for seat, cards in wanted.items()})


def deal_in(table: Red23, seat: int) -> Iterator[Event]:
    """Deal to someone who takes a seat. Those who left keep their cards until such a deal is needed."""
    if not table.running:
        return
    yield from _add_packs(table)
    if due := table.left_with.pop(seat, HAND) - len(table.hand(seat)):
        for absent in table.left_with:
            table.deck.move_all(hand_of(absent), DISCARDS)
        yield shared.Dealt(counts={seat: _give(table, seat, due)})


def note_departure(table: Red23, seat: int) -> Iterable[Event]:
    """Remember how many cards a player left with, so that they get no more on returning."""
    if table.running:
        table.left_with[seat] = len(table.hand(seat))
    return ()


def refresh(table: Red23, seat: int) -> int:
    """Shuffle the discards back, then draw up to a full hand."""
    table.deck.move_all(PLAY, DISCARDS)
    table.deck.shuffle_in_discards()
    return _give(table, seat, room(table, seat))


def refill_gm(table: Red23) -> Iterator[Event]:
    if table.gm and room(table, table.gm):
        yield events.Refilled(cards=refresh(table, table.gm))
