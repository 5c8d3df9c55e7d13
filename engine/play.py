"""Applying a move: whole, or not at all."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from engine import audit, characters, events, moves, seats, sessions, turns
from engine.chance import Chance
from engine.deck import DISCARDS, PLAY
from engine.errors import NotSeatedError, RuleError, StaleError
from engine.events import Event
from engine.game import AnyGame
from engine.games import GAMES
from engine.moves import Move
from engine.prompts import Wait
from engine.settings import Pace, usual_order
from engine.table import AnyTable
from engine.text import clean_story, who


@dataclass(frozen=True)
class Outcome:
    table: AnyTable
    events: list[Event]
    records: list[audit.Record]


def open_table(key: str, *, gm: bool, pace: Pace, seed: str, now: datetime) -> Outcome:
    """Make a table with its opener in seat 1."""
    game = GAMES[key]
    table = game.state(game=key, now=now, chance=Chance(seed=seed), gm=1 if gm else None)
    table.settings.pace = pace
    table.settings.turn_order = usual_order(pace)
    opened = events.Opened(title=game.title, host=table.host, has_gm=gm, commitment=table.chance.commitment)
    return Outcome(table, [opened] if gm else [opened, seats.offer_pregens(game, table, table.host)], [])


def apply(before: AnyTable, seat: int, move: Move, now: datetime) -> Outcome:
    """Return the table as a move leaves it, or raise a `RuleError`. `before` is never changed."""
    if not isinstance(move, moves.Reopen):
        require_open(before)
    if move.needs_seat and seat not in before.seats:
        raise NotSeatedError
    game = GAMES[before.game]
    table = before.clone()
    table.move += 1
    table.now = now
    table.seats_made = max(table.seats_made, seat)

    story = clean_story(move.text or "")
    happened: list[Event] = [events.Narrated(text=story)] if story else []
    happened += _run(game, table, seat, move.model_copy(update={"text": story}))
    if not table.closed:
        happened += _settle(game, table)
    waits = [] if table.closed else _waits(game, table)
    table.prompts.reconcile((wait for wait in waits if wait.seat in table.seats), now)

    records, table.chance.records = table.chance.records, []
    if any(isinstance(record, audit.Shuffled) for record in records):
        happened.append(events.DeckShuffled())
    return Outcome(table, happened, records)


def require_open(table: AnyTable) -> None:
    if table.closed:
        raise RuleError(
            f"This table is closed. Its host, {who(table.host)}, can bring it back with /table reopen."
        )


def _run(game: AnyGame, table: AnyTable, seat: int, move: Move) -> Iterator[Event]:
    if shared := _SHARED.get(type(move)):
        yield from shared(game, table, seat, move)
    elif handler := game.handlers.get(type(move)):
        yield from handler(table, seat, move)
    else:
        raise game.foreign(move.purpose)
    table.deck.move_all(PLAY, DISCARDS)


def _answer(game: AnyGame, table: AnyTable, seat: int, move: moves.Answer) -> Iterator[Event]:
    wait = own_wait(table, seat, move.prompt)
    for option in game.question(table, wait).options:
        if option.key == move.key:
            yield from _run(game, table, seat, option.move)
            return
    raise RuleError("That answer is no longer possible. /turn take shows the ones that are.")


def own_wait(table: AnyTable, seat: int, prompt_id: int) -> Wait:
    """What a prompt waits for, provided that it is still open and is this seat's to answer."""
    prompt = table.prompts.find(prompt_id)
    if prompt is None:
        raise StaleError(prompt_id)
    if prompt.wait.seat != seat:
        name = table.characters[prompt.wait.character].name
        raise RuleError(f"That button is for {who(prompt.wait.seat)}, who plays {name}.")
    return prompt.wait


def _waits(game: AnyGame, table: AnyTable) -> list[Wait]:
    return [*game.waits(table), *turns.waits(table)]


def _settle(game: AnyGame, table: AnyTable) -> Iterator[Event]:
    """Carry on until all that is left needs a person: one who is here, and who has a choice to make."""
    while True:
        yield from turns.advance(game, table)
        yield from game.tidy(table)
        for wait in _waits(game, table):
            question = game.question(table, wait)
            if len(question.options) == 1 and not question.open_ended:
                yield from _run(game, table, wait.seat, question.options[0].move)
                break
            if wait.seat not in table.seats and question.default:
                yield events.Defaulted(name=table.characters[wait.character].name)
                yield from _run(game, table, wait.seat, question.default)
                break
        else:
            return


_SHARED: Mapping[type[Move], Callable[[AnyGame, AnyTable, int, Any], Iterator[Event]]] = {
    moves.Answer: _answer,
    moves.Join: seats.join,
    moves.Leave: seats.leave,
    moves.Kick: seats.kick,
    moves.AppointHost: seats.appoint_host,
    moves.Close: seats.close,
    moves.Reopen: seats.reopen,
    moves.ChangeSetting: seats.change_setting,
    moves.AddCharacter: characters.add,
    moves.TakePregen: characters.take_pregen,
    moves.EditCharacter: characters.edit,
    moves.ShowCharacter: characters.show,
    moves.AssignCharacter: characters.assign,
    moves.RetireCharacter: characters.retire,
    moves.Say: characters.say,
    moves.StartSession: sessions.start,
    moves.Deal: sessions.deal,
    moves.StartRounds: turns.start,
    moves.StopRounds: turns.stop,
    moves.EndTurn: turns.end,
    moves.SkipTurn: turns.skip,
    moves.AddToOrder: turns.add,
    moves.RemoveFromOrder: turns.remove,
}
