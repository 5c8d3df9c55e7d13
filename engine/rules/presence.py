"""Going away and coming back; pausing, resuming and nudging."""

from collections.abc import Iterator

from engine.base.errors import RuleError
from engine.base.text import listing, who
from engine.model import events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.pacing import MISSES, UNWATCHED, Cover
from engine.model.places import HOME
from engine.model.prompts import PINGS
from engine.model.registry import game_of
from engine.model.table import NOBODY, AnyTable
from engine.rules import covers
from engine.rules.seats import require_authority


def attend(table: AnyTable, seat: int) -> Iterator[Event]:
    """Note that a player has moved: they are no longer away, and a table that paused itself resumes."""
    pacing = table.pacing
    pacing.idle, pacing.unwatched = False, 0
    pacing.missed.pop(seat, None)
    pacing.covers.pop(seat, None)
    pacing.nudged = [other for other in pacing.nudged if other != seat]
    if seat in pacing.away:
        pacing.away.remove(seat)
        yield events.Returned(seat=seat)
    if pacing.abandoned:
        pacing.paused, pacing.abandoned = None, False
        yield events.Resumed(asked_for=False)


@handler
def go_away(table: AnyTable, seat: int, move: moves.Away) -> Iterator[Event]:
    if move.cover is not None and not move.back:
        covers.require_may_name(table, seat, move.cover)
        table.pacing.covers[seat] = Cover(owner=seat, player=move.cover, hand=True)
        if seat in table.pacing.away:
            yield events.CoverBegan(seat=seat, cover=move.cover, hand=True)
            return
    if (seat in table.pacing.away) != move.back:
        raise RuleError(
            "You are not marked as away." if move.back else "You are already away. Any move brings you back."
        )
    if move.back:
        yield from attend(table, seat)
    else:
        table.pacing.away.append(seat)
        yield events.WentAway(seat=seat, missed=False, cover=move.cover)


def miss(table: AnyTable, seat: int, prompt: int) -> Iterator[Event]:
    """Count a missed deadline.

    Prompts that were open together count once, so that one bad day is forgiven.
    """
    pacing = table.pacing
    misses = pacing.missed.setdefault(seat, [])
    if len(misses) < MISSES and prompt > max(misses, default=0):
        misses.append(table.prompts.made)
    if len(misses) >= MISSES and seat not in pacing.away:
        pacing.away.append(seat)
        yield events.WentAway(place=HOME, seat=seat, missed=True)


def watch(table: AnyTable) -> Iterator[Event]:
    """Pause if everyone is away or a whole round has passed on defaults, so that no table plays itself."""
    pacing, this_round = table.pacing, game_of(table).current_round(table)
    deserted = set(table.seats) <= {*pacing.away, *table.stand_in_seats}
    unwatched = pacing.unwatched >= UNWATCHED
    played_itself = (
        pacing.idle
        and not table.practice_is_lost
        and None not in {this_round, pacing.lap}
        and this_round != pacing.lap
    )
    if this_round != pacing.lap:
        pacing.lap, pacing.idle = this_round, True
    if (deserted or played_itself or unwatched) and not pacing.paused:
        pacing.paused, pacing.abandoned = table.now, True
        yield events.Abandoned(place=HOME, host=table.host, deserted=deserted, unwatched=unwatched)


@handler
def pause(table: AnyTable, seat: int, move: moves.Pause) -> Iterator[Event]:
    if seat != table.gm:
        require_authority(table, seat, move, "pause the table")
    if table.pacing.paused and not table.pacing.abandoned:
        raise RuleError("The table is already paused. /table resume starts the timers again.")
    table.pacing.paused, table.pacing.abandoned = table.pacing.paused or table.now, False
    yield events.Paused()


@handler
def resume(table: AnyTable, seat: int, move: moves.Resume) -> Iterator[Event]:
    pacing = table.pacing
    if seat != table.gm and not (pacing.abandoned and seat in table.seats):
        require_authority(table, seat, move, "resume the table")
    if not pacing.paused:
        raise RuleError("The table is not paused. /table settings shows how long its timers run.")
    if set(table.seats) - {seat} <= set(pacing.away) and seat not in table.seats:
        raise RuleError("Everyone is away, so the table stays paused until one of them moves.")
    pacing.paused, pacing.abandoned = None, False
    yield events.Resumed(asked_for=True)
    yield from attend(table, seat)


@handler
def nudge(table: AnyTable, seat: int, move: moves.Nudge) -> Iterator[Event]:
    """Post prompts again as a reminder. Each can be nudged once, whether by a player or by the scheduler."""
    if seat != NOBODY or not move.prompts:
        table.require_seat(seat)
    seats = set(table.seats) - {seat} if move.player is None else {table.require_seated(move.player)}
    if move.prompts:
        named = [one for one in table.prompts.open if one.id in move.prompts]
    else:
        named = [
            one
            for one in table.prompts.open
            if not one.quiet and (not one.place.is_hidden or table.may_read(seat, one.place))
        ]
    asked = [one for one in named if one.player in seats and not one.stand_in]
    due = [one for one in asked if one.pings < PINGS and one.player not in table.pacing.away]
    if not due and not move.prompts and all(one.optional for one in asked):
        yield _nudge_to_post(table, seat, move.player)
        return
    if not due:
        names = listing(map(who, dict.fromkeys(one.player for one in asked)))
        raise RuleError(
            f"{names}: already reminded, or away. "
            "A question pings twice at most; the host can use /table force."
        )
    for prompt in due:
        prompt.repost(table.move)
    yield events.Nudged(seat=seat or None)


def _nudge_to_post(table: AnyTable, seat: int, player: int | None) -> Event:
    """With no question to post again, remind the GM, or else the other players, that the story waits."""
    if not table.running or table.rounds or player == seat:
        raise RuleError("Nobody there is being asked anything. /table status shows who is awaited.")
    if player is not None:
        wanted = [player]
    elif table.gm not in {None, seat}:
        wanted = [table.director]
    else:
        wanted = [other for other in table.seats if other != seat and table.may_read(other, table.here)]
    due = [other for other in wanted if other not in (*table.pacing.nudged, *table.pacing.away)]
    if not due:
        raise RuleError(
            f"{listing(map(who, wanted)) or 'Everyone'}: already reminded, or away. "
            "Each is reminded once, until they next move."
        )
    table.pacing.nudged += due
    place = table.here if all(table.may_read(other, table.here) for other in due) else HOME
    return events.Nudged(place=place, seat=seat, unasked=tuple(due))
