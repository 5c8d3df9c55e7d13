"""The GM calls for a check, and the player makes it with one tap. Nothing waits for it."""

from collections.abc import Iterator

from engine import events, moves
from engine.errors import RuleError
from engine.events import Event
from engine.game import AnyGame
from engine.names import pick
from engine.prompts import Option, Question, Wait
from engine.table import AnyTable, Call
from engine.text import who

CALL = "call"


def call(game: AnyGame, table: AnyTable, seat: int, move: moves.CallCheck) -> Iterator[Event]:
    table.require_director(seat, "call for a check")
    table.require_session()
    theirs = [one for one in table.played_by(table.require_seated(move.player)) if not one.npc]
    if not theirs:
        raise RuleError(f"{who(move.player)} has no character to make it.")
    character = table.acting(move.player, move.character, theirs)
    key = pick(move.check, game.checks(table), "a check that can be called for")
    table.calls[character.id] = Call(move=table.move, check=key)
    if not game.ways_to_check(table, character, key):
        raise RuleError(f"{character.name} is in no state to make that check. /character show has the sheet.")
    yield events.Called(seat=seat, name=character.name, check=_name(game, table, key))


def lapse(_game: AnyGame, table: AnyTable, seat: int, move: moves.LetLapse) -> Iterator[Event]:
    character = table.acting(seat, move.character)
    del table.calls[character.id]
    yield events.Lapsed(name=character.name)


def tidy(game: AnyGame, table: AnyTable) -> None:
    table.calls = {
        character: call
        for character, call in table.calls.items()
        if table.running and character in table.characters
        if game.ways_to_check(table, table.characters[character], call.check)
    }


def waits(table: AnyTable) -> list[Wait]:
    return [
        Wait(CALL, table.player_of(table.characters[one]), one, call.move)
        for one, call in table.calls.items()
    ]


def question(game: AnyGame, table: AnyTable, wait: Wait) -> Question:
    character, key = table.characters[wait.character], table.calls[wait.character].check
    lapsing = moves.LetLapse(character=character.ref)
    # Declining is never quick, so that the button for more answers says nothing about the hand.
    options = [*game.ways_to_check(table, character, key), Option("lapse", "Let it go", lapsing)]
    return Question("check", f"make the {_name(game, table, key)}.", options, lapsing, more="Other ways…")


def _name(game: AnyGame, table: AnyTable, key: str) -> str:
    return next(choice.name for choice in game.checks(table) if choice.value == key)
