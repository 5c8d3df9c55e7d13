"""Starting a session, and the host's deals."""

from collections.abc import Iterator

from engine import events, limits, moves
from engine.errors import RuleError
from engine.events import Event
from engine.game import AnyGame
from engine.table import AnyTable


def start(game: AnyGame, table: AnyTable, seat: int, move: moves.StartSession) -> Iterator[Event]:
    table.require_host_or_gm(seat, "start a session")
    if table.running:
        raise RuleError(f"Session {table.session} is already running. /help says what you can do.")
    yield from begin(game, table, move.salt)


def begin(game: AnyGame, table: AnyTable, salt: int) -> Iterator[Event]:
    table.session += 1
    table.running = True
    table.chance.salt, table.chance.counter = salt, 0
    yield events.SessionStarted(number=table.session, seats=tuple(table.seats))
    yield from game.begin_session(table)


def deal(game: AnyGame, table: AnyTable, seat: int, move: moves.Deal) -> Iterator[Event]:
    table.require_host_or_gm(seat, "deal")
    seats = table.seats if move.player is None else [table.require_seated(move.player)]
    if move.count is not None:
        limits.require_count(move.count, "The number of cards")
    if not table.running:
        yield from begin(game, table, move.salt)
        if move.count is None:
            return
    yield from game.deal(table, seats, move.count)
