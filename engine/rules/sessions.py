"""Starting and ending a session, and the host's deals."""

from collections.abc import Iterator

from engine.base import limits
from engine.base.errors import RuleError
from engine.cards.audit import Audited, as_json
from engine.cards.chance import Chance
from engine.cards.deck import DECK
from engine.cards.verify import AuditFile
from engine.model import events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.registry import game_of
from engine.model.story import NOTEBOOK
from engine.model.table import AnyTable
from engine.rules import decks, free_cards


@handler
def start(table: AnyTable, seat: int, move: moves.StartSession) -> Iterator[Event]:
    table.require_host_or_gm(seat, "start a session")
    if table.running:
        raise RuleError(f"Session {table.session} is already running. /help says what you can do.")
    yield from begin(table, move.salt)


def begin(table: AnyTable, salt: int) -> Iterator[Event]:
    table.session += 1
    table.running = True
    table.chance.salt, table.chance.counter = salt, 0
    yield events.SessionStarted(number=table.session, seats=tuple(table.seats))
    yield from game_of(table).begin_session(table)
    for deck in table.decks:
        decks.bring_out(table, deck)


def require_not_over(table: AnyTable, session: int) -> None:
    if session != table.session or not table.running:
        raise RuleError(f"Session {session} is already over.")


def require_may_end(table: AnyTable, seat: int) -> None:
    table.require_host_or_gm(seat, "end a session")
    table.require_session()


@handler
def end(table: AnyTable, seat: int, move: moves.EndSession) -> Iterator[Event]:
    """End a session: collect the cards, reveal its seed, and publish the hash of the next one."""
    require_not_over(table, move.session)
    require_may_end(table, seat)
    table.running, table.rounds = False, None
    table.scene_titles, table.spotlights, table.narrations = {}, {}, []
    kept = {NOTEBOOK, *table.characters, *table.off_stage}  # Until now, undo could bring a character back.
    table.notes = {about: text for about, text in table.notes.items() if about in kept}
    yield events.SessionEnded(number=table.session)
    yield from game_of(table).end_session(table)
    for pile in sorted(table.piles.keys() - {DECK}):
        table.deck.move_all(pile, DECK)
    table.piles.clear()
    table.played, table.together = {}, None
    for deck in table.decks:
        decks.put_away(table, deck)
    spent, table.chance = table.chance, Chance(seed=move.seed, records=table.chance.records)
    file = AuditFile(
        game=table.game,
        session=table.session,
        seed=spent.seed,
        hash=spent.commitment,
        salt=str(spent.salt),
        counter=spent.counter,
        moves=[],
    )
    audited = [*move.audited, Audited(move=table.move, records=as_json(spent.records))]
    yield events.SeedRevealed(
        session=table.session,
        seed=spent.seed,
        commitment=spent.commitment,
        next_commitment=table.chance.commitment,
        audit=file.write(moves=(one.entry() for one in audited)),
    )


@handler
def deal(table: AnyTable, seat: int, move: moves.Deal) -> Iterator[Event]:
    game = game_of(table)
    if game.cards is None and not table.decks:
        raise game.wrong_game_error(move.purpose)
    table.require_host_or_gm(seat, "deal")
    everyone = [one for one in table.seats if not (move.without_gm and one == table.gm)]
    seats = everyone if move.player is None else [table.require_seated(move.player)]
    if move.count is not None:
        limits.require_count(move.count, "The number of cards")
    if not table.running:
        yield from begin(table, move.salt)
        if move.count is None and not move.deck:
            return
    if (move.deck or table.decks) and (deck := decks.meant(table, move.deck)).name:
        yield free_cards.deal_named(table, deck, seats, move.count)
    else:
        yield from free_cards.rules_of(table).deal(table, seats, move.count)
