"""`/roll` at a table: dice with no rule behind them, which anyone may roll at any time, in any game."""

from collections.abc import Iterator

from engine.cards.chance import Chance
from engine.dice import notation, rolling
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import CharacterMove
from engine.model.table import AnyTable, Character
from engine.rules import narration


class RollDice(CharacterMove, frozen=True):
    label = "roll"
    dice: str
    """The notation, with any label, as it was typed."""


class DiceRolled(Event, frozen=True):
    seat: int
    name: str
    """The character whom it was for, if any."""
    in_turn: bool
    label: str
    results: tuple[rolling.Result, ...]
    audited: bool


def _roller(table: AnyTable, seat: int, move: RollDice) -> Character | None:
    """The character who is named, or else the seat's one whose turn it is, or else its only PC."""
    if move.character:
        in_secret = move.hidden or table.threads.is_secret(table.here)
        return narration.speaker(table, seat, move.character, in_secret=in_secret)
    mine: list[Character] = table.played_by(seat)
    likely = [one for one in mine if table.has_turn(one)]
    if not likely and seat != table.gm:
        likely = [one for one in mine if not one.npc]
    return likely[0] if len(likely) == 1 else None


def _chance(table: AnyTable) -> Chance:
    """The session's stream or, between sessions, one for this move alone.

    The next session's stream has no salt yet, and its audit file must account for every number from 0. So a
    roll before it uses the same sealed seed with the move's number as the salt, which gives nothing away.
    """
    return table.chance if table.running else Chance(seed=table.chance.seed, salt=table.move)


@handler
def roll(table: AnyTable, seat: int, move: RollDice) -> Iterator[Event]:
    formula, character = notation.read(move.dice), _roller(table, seat, move)
    in_turn = character is not None and table.has_turn(character)
    if character and in_turn:
        yield table.acts(character)
    yield DiceRolled(
        seat=seat,
        name=character.name if character else "",
        in_turn=in_turn,
        label=formula.label,
        results=rolling.roll(formula, _chance(table)),
        audited=table.running,
        reveals="" if table.running else "a roll",  # In a session, undo learns of it from the audit records.
    )
