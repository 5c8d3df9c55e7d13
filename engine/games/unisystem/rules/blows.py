"""What follows a test against someone: the offer to deal damage, and telling the tester how it went."""

from collections.abc import Iterator

from engine.base.errors import RuleError, passes
from engine.games.unisystem.model import events, moves
from engine.games.unisystem.model.characters import Attribute, Member
from engine.games.unisystem.model.state import Blow, Unisystem
from engine.model.dispatch import handler
from engine.model.events import Continues, Event
from engine.model.prompts import TURN
from engine.model.table import NOBODY

ATTACKING = (Attribute.STRENGTH, Attribute.DEXTERITY)
"""A test does not say what it is for, so one with either of these is taken to be a possible attack."""


def offer(table: Unisystem, winner: Member, attribute: Attribute | None, blow: Blow) -> None:
    if attribute in ATTACKING and winner.weapons:
        table.blows[winner.id] = blow


def require_won(table: Unisystem, member: Member, target: Member) -> None:
    """Refuse unless a character has won an attack on the target, and has yet to deal its damage."""
    table.require_up(member)
    if target.down:
        raise RuleError(
            f"{target.name} is already down. Any more damage is for {table.director_title} to deal."
        )
    if table.is_live:
        _, wins = table.successes.get(member.id, (0, 0))
        has_won = wins > 0 and table.aims.get(member.id, target.id) == target.id
    else:
        has_won = member.id in table.blows and table.blows[member.id].target == target.id
    if not has_won:
        raise RuleError(
            f"Damage follows a won attack, once, and {member.name} has none on {target.name} to follow. "
            f"Win a Strength or Dexterity /unisystem {'throw' if table.is_live else 'test'} against them, "
            f"or ask {table.director_title}, who may deal any damage."
        )


def withdraw(table: Unisystem, member: Member) -> None:
    table.blows.pop(member.id, None)


def use_up(table: Unisystem, member: Member) -> None:
    """Let no more damage follow a character's last test. Its wins can still count as a defence."""
    withdraw(table, member)
    if member.id in table.successes:
        table.aims[member.id] = NOBODY


def land(table: Unisystem, strikers: list[Member], target: Member) -> Continues | None:
    """Use up any blow that one of these characters has won against the target, and continue its test."""
    for member in strikers:
        if (blow := table.blows.get(member.id)) and blow.target == target.id:
            use_up(table, member)
            return Continues(move=blow.test, by=member.name)
    return None


@handler
def spare(table: Unisystem, seat: int, move: moves.Spare) -> Iterator[Event]:
    member = table.acting(seat, move.character)
    yield Continues(move=table.blows[member.id].test, by=member.name)
    use_up(table, member)
    yield events.Spared(name=member.name)


def waiting(table: Unisystem, tester: Member, test: int) -> int | None:
    """The seat to tell of a result that came later than its test, if play is waiting for them to go on.

    One who is asked for damage hears by that question, and a stand-in needs no telling.
    """
    may_go_on = table.rounds_of(tester) is None or table.has_turn(tester)
    is_told = test == table.move or tester.id in table.blows
    is_person = not table.has_stand_in(table.prompt_key(TURN, tester.id))
    return table.player_of(tester) if is_person and may_go_on and not is_told else None


def clean_up(table: Unisystem) -> None:
    """An offer ends when either side is gone or down, or only one of them is in the fight."""
    played = {one.id: one for one in table.characters.values() if table.can_act(one)}
    table.blows = {
        striker: blow
        for striker, blow in table.blows.items()
        if {striker, blow.target} <= played.keys()
        and played[striker].weapons
        and passes(table.require_target, played[striker], played[blow.target])
    }
