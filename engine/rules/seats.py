"""Who sits at a table, who runs it, and whether it is open."""

from collections.abc import Iterator

from engine.base import limits
from engine.base.errors import RuleError
from engine.base.text import who
from engine.model import events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.registry import game_of
from engine.model.table import NOBODY, AnyTable
from engine.rules.characters import free_pregens


@handler
def join(table: AnyTable, seat: int, _move: moves.Join) -> Iterator[Event]:
    require_may_join(table, seat)
    yield from _sit(table, seat)


def require_may_join(table: AnyTable, seat: int) -> None:
    if seat in table.seats:
        raise RuleError("You already have a seat here. /help says what you can do now.")
    _require_not_kept_out(table, seat)
    # A table from an earlier version did not note who left, but their characters still wait for them.
    left = table.departed[seat] == "left" if seat in table.departed else bool(_pcs(table, seat))
    if table.settings.seats == "closed" and not left:
        raise RuleError(
            f"The seats at this table are closed. Its host, {who(table.host)}, can open them with "
            "/table settings name:seats value:open."
        )
    if len(table.seats) >= limits.SEATS:
        raise RuleError(f"All {limits.SEATS} seats are taken. The host can free one with /table kick.")


def _require_not_kept_out(table: AnyTable, seat: int) -> None:
    if table.departed.get(seat) == "kept out":
        raise RuleError(
            "You are kept out of this table. Its host, or someone with Manage Channels, can let you back."
        )


def _sit(table: AnyTable, seat: int) -> Iterator[Event]:
    table.seats.append(seat)
    table.departed.pop(seat, None)
    yield events.Joined(seat=seat, characters=_pcs(table, seat))
    if table.settings.recording != "off":
        yield events.RecordingIsOn(audience=(seat,), recording=table.settings.recording)
    if cards := game_of(table).cards:
        yield from cards.deal_in(table, seat)
    if not table.played_by(seat):
        yield offer_pregens(table, seat)


def offer_pregens(table: AnyTable, seat: int) -> Event:
    """Suggest characters to a player who has none: any imported ones, or else the ready-made heroes."""
    if waiting := tuple(one.name for one in table.characters.values() if one.seat in table.vacant):
        return events.ImportsWaiting(audience=(seat,), names=waiting)
    heroes = tuple(pregen for pregen in free_pregens(table, seat) if not pregen.npc)
    return events.PregensOffered(audience=(seat,), pregens=heroes)


@handler
def leave(table: AnyTable, seat: int, _move: moves.Leave) -> Iterator[Event]:
    table.departed[seat] = "left"
    return _vacate(table, seat, kicked_by=None)


@handler
def withdraw(table: AnyTable, seat: int, _move: moves.Withdraw) -> Iterator[Event]:
    table.pacing.orders.pop(seat, None)
    return _vacate(table, seat, kicked_by=None, for_good=True)


@handler
def kick(table: AnyTable, seat: int, move: moves.Kick) -> Iterator[Event]:
    require_authority(table, seat, move, "remove a player")
    player = move.player
    if move.keep_out and player == seat:
        raise RuleError("You cannot keep yourself out. To give up your seat, use /table leave.")
    if player in table.seats:
        table.departed[player] = "left" if player == seat else "kept out" if move.keep_out else "removed"
        kicked_by = None if player == seat else seat
        yield from _vacate(table, player, kicked_by, for_good=bool(move.keep_out))
    elif move.keep_out is None:
        raise RuleError("That person has no seat at this table. /table status lists who has.")
    else:
        require_may_bar(table, player, move.keep_out)
        table.departed[player] = "kept out" if move.keep_out else "left"
        if not move.keep_out:
            yield events.LetBack(seat=player)
    if move.keep_out:
        yield events.KeptOut(seat=player)


def require_may_bar(table: AnyTable, player: int, keep_out: bool) -> None:
    """Refuse unless this is a former player who can be kept out or, without `keep_out`, let back."""
    how = table.departed.get(player, "left")
    if player == NOBODY or player in table.seats:
        raise RuleError(
            "I know of no former player by that name. To keep out everyone new, use "
            "/table settings name:seats value:closed."
        )
    if keep_out and how == "kept out":
        raise RuleError(f"{who(player)} is already kept out. keep_out:False lets them back.")
    if not keep_out and how == "left":
        raise RuleError(f"{who(player)} is not kept out, and can use /table join.")


@handler
def close_seats(table: AnyTable, _seat: int, move: moves.CloseSeats) -> Iterator[Event]:
    table.settings.seats = "closed"
    table.departed = {seat: how for seat, how in table.departed.items() if seat not in move.erased}
    yield events.SeatsClosed(host=table.host)


def _vacate(table: AnyTable, seat: int, kicked_by: int | None, *, for_good: bool = False) -> Iterator[Event]:
    """Empty a seat. Its roles pass to someone else, and the table closes if nobody is left."""
    table.seats.remove(seat)
    table.pacing.away = [other for other in table.pacing.away if other != seat]
    table.pacing.missed.pop(seat, None)
    table.pacing.covers = {
        owner: cover for owner, cover in table.pacing.covers.items() if seat not in {owner, cover.player}
    }
    yield events.Left(seat=seat, kicked_by=kicked_by, for_good=for_good, characters=_pcs(table, seat))
    yield from game_of(table).seat_left(table, seat)
    if table.seats == table.stand_in_seats:
        table.closed = True
        yield events.Closed(practice=bool(table.practice))
    elif seat in {table.host, table.gm}:
        host = table.host if table.host in table.seats else table.gm if table.gm in table.seats else None
        yield _hand_over(table, host or table.seats[0], gm_too=table.gm == seat)


@handler
def appoint_host(table: AnyTable, seat: int, move: moves.AppointHost) -> Iterator[Event]:
    require_authority(table, seat, move, "appoint a host")
    table.require_seated(move.player)
    if move.gm and table.gm is None:
        raise RuleError("This table plays without a GM. Leave out the gm option.")
    gm_too = table.gm == table.host if move.gm is None else move.gm
    if move.player == table.host and (not gm_too or table.gm == move.player):
        raise RuleError(f"{who(move.player)} is already the host.")
    yield _hand_over(table, move.player, gm_too=gm_too)


def _hand_over(table: AnyTable, host: int, *, gm_too: bool) -> Event:
    table.host = host
    if gm_too:
        table.gm = host
    return events.RolesChanged(host=host, gm=table.gm)


@handler
def close(table: AnyTable, seat: int, move: moves.Close) -> Iterator[Event]:
    require_authority(table, seat, move, "close the table")
    table.closed = True
    yield events.Closed(practice=bool(table.practice))


@handler
def reopen(table: AnyTable, seat: int, move: moves.Reopen) -> Iterator[Event]:
    if not (table.closed or move.moving):
        raise RuleError("This table is already open.")
    require_authority(table, seat, move, "reopen the table")
    if not move.moderator:  # A host who was the last to be removed is still the host.
        _require_not_kept_out(table, seat)
    table.closed = False
    for thread in table.threads.known.values():
        thread.gone |= move.moving
    table.prompts.open = []  # They are asked afresh, with buttons in the channel where the table now is.
    yield events.Reopened(seats=tuple(table.seats))
    if not table.seats:
        yield from _sit(table, seat)
        yield _hand_over(table, seat, gm_too=table.gm is not None)


@handler
def change_setting(table: AnyTable, seat: int, move: moves.ChangeSetting) -> Iterator[Event]:
    table.require_host(seat, "change a setting")
    if not move.name:
        raise RuleError("Say which setting to change, in the name option. /table settings lists them.")
    name = table.settings.find(move.name)
    old, table.settings = table.settings, table.settings.changed(name, move.value)
    if table.running and name in old.fixed and old != table.settings:
        raise RuleError(
            f"The cards are already out, so {name} can change only between sessions. Use /session end first."
        )
    if old.recording != table.settings.recording:
        yield events.RecordingChanged(recording=table.settings.recording, seats=tuple(table.seats))
        return
    for changed in (setting.id for setting in old.names()):
        if changed == name or old.show(changed) != table.settings.show(changed):
            yield events.SettingChanged(name=changed, value=table.settings.show(changed))


def require_authority(table: AnyTable, seat: int, move: moves.ModeratorMove, doing: str) -> None:
    """Refuse unless the move is by the host, or by someone who manages the channel."""
    if seat != table.host and not move.moderator:
        raise RuleError(f"Only the host, {who(table.host)}, or someone with Manage Channels can {doing}.")


def _pcs(table: AnyTable, seat: int) -> tuple[str, ...]:
    return tuple(character.name for character in table.played_by(seat) if character.is_pc)
