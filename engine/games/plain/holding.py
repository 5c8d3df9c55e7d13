"""A plain table's questions: a turn, and when to take one that is being held."""

from collections.abc import Iterator
from dataclasses import replace

from engine.base.errors import RuleError
from engine.games.plain.state import Plain
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import CharacterMove
from engine.model.prompts import PromptKey, Question, SuggestedAnswer
from engine.rules import turns

HOLDING = "holding"


class Hold(CharacterMove, frozen=True):
    """Put off a turn or, for someone who is holding one, take it now."""

    label = "the holding or taking of {} turn"


class Held(Event, frozen=True):
    name: str


class Interrupted(Event, frozen=True):
    name: str


@handler
def hold(table: Plain, seat: int, move: Hold) -> Iterator[Event]:
    rounds = turns.require_rounds(table)
    able = [one for one in table.played_by(seat) if one.id in (*rounds.active, *rounds.holding)]
    character = table.acting(seat, move.character, able)
    if character.id in rounds.holding:
        rounds.holding.remove(character.id)
        rounds.active.append(character.id)
        yield table.acts(character)
        yield Interrupted(name=character.name)
    elif table.has_turn(character):
        yield table.acts(character)
        rounds.active.remove(character.id)
        rounds.holding.append(character.id)
        yield Held(name=character.name)
    else:
        raise RuleError(f"{character.name} can hold a turn only once it has come.")


def prompt_keys(table: Plain) -> Iterator[PromptKey]:
    yield from (table.prompt_key(HOLDING, one) for one in (table.rounds.holding if table.rounds else ()))


def question(table: Plain, key: PromptKey) -> Question:
    character = table.characters[key.character]
    holding = Hold(character=character.ref)
    if key.kind == HOLDING:
        now = [SuggestedAnswer("now", "Act now", holding, quick=True)]
        text = "you are holding a turn. Take it when you like."
        call = f"{character.name} may act at any time" if character.has_sheet else "Act at any time"
        return Question("held turn", text, now, default=None, open_ended=True, optional=True, call=call)
    turn = turns.question(character, "your turn. End it when you are done.")
    if not character.has_sheet:  # The ping has named them already.
        turn = replace(turn, call="Your turn")
    if table.settings.initiative == "seats":
        return turn
    return replace(turn, answers=[*turn.answers, SuggestedAnswer("hold", "Hold", holding, quick=True)])
