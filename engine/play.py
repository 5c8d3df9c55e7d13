"""Applying a move: whole, or not at all."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from engine import adjust, approvals, asking, audit, characters, events, moves, seats, sessions, turns, undo
from engine.chance import Chance
from engine.deck import DISCARDS, PLAY
from engine.errors import NotSeatedError, RuleError
from engine.events import Event
from engine.game import AnyGame
from engine.games import GAMES
from engine.moves import Move
from engine.settings import Pace, usual_order
from engine.table import AnyTable
from engine.text import clean_story, who


@dataclass(frozen=True)
class Outcome:
    table: AnyTable
    events: list[Event]
    records: list[audit.Record]

    @property
    def undone(self) -> list[int]:
        return [
            step.move for event in self.events if isinstance(event, events.Undone) for step in event.steps
        ]

    @property
    def amended(self) -> int | None:
        return next((event.move for event in self.events if isinstance(event, events.Amended)), None)


def open_table(key: str, *, gm: bool | None, pace: Pace, seed: str, now: datetime) -> Outcome:
    """Make a table with its opener in seat 1, who by default is the GM of a game that has one."""
    game = GAMES[key]
    if gm and not game.has_gm:
        raise RuleError(f"{game.title} is played without a GM. Leave out the gm option.")
    gm = game.has_gm if gm is None else gm
    table = game.state(game=key, now=now, chance=Chance(seed=seed), gm=1 if gm else None)
    table.settings.pace = pace
    table.settings.turn_order = usual_order(pace)
    opened = events.Opened(title=game.title, host=table.host, has_gm=gm, commitment=table.chance.commitment)
    return Outcome(table, [opened] if gm else [opened, seats.offer_pregens(game, table, table.host)], [])


def apply(before: AnyTable, seat: int, move: Move, now: datetime) -> Outcome:
    """Return the table as a move leaves it, or raise a `RuleError`. `before` is never changed."""
    if move.needs_open_table:
        require_open(before)
    if move.needs_seat and seat not in before.seats:
        raise NotSeatedError
    game = GAMES[before.game]
    story = clean_story(move.text or "")
    happened: list[Event] = [events.Narrated(text=story)] if story else []
    if isinstance(move, moves.Undo):
        table, undone = undo.take_back(before, seat, move)
        happened.append(undone)
    else:
        table = before.clone()
    table.move += 1
    table.now = now
    table.seats_made = max(table.seats_made, seat)

    if isinstance(move, moves.Answer):
        move = _answer(table, seat, move)
    if not isinstance(move, moves.Undo):
        happened += _run(game, table, seat, move.model_copy(update={"text": story}))
    if not table.closed:
        happened += _settle(game, table)
    waits = [] if table.closed else asking.waits(table)
    table.prompts.reconcile((wait for wait in waits if wait.seat in table.seats), now, table.move)
    if not isinstance(move, moves.Undo | moves.Amend):
        table.last = undo.step(before, table, seat, move, happened)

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
    if handler := game.handlers.get(type(move)):
        yield from handler(table, seat, move)
    elif type(move) in _SHARED and type(move) not in game.lacks:
        yield from _SHARED[type(move)](game, table, seat, move)
    else:
        raise game.foreign(move.purpose)
    table.deck.move_all(PLAY, DISCARDS)


def _answer(table: AnyTable, seat: int, move: moves.Answer) -> Move:
    wait = asking.own_prompt(table, seat, move.prompt, move.through).wait
    suggested = {option.key: option.move for option in asking.question(table, wait).options}
    answer = move.move or suggested.get(move.key)
    if answer is None:
        raise RuleError("That answer is no longer possible. /turn take shows the ones that are.")
    return answer


def _force(game: AnyGame, table: AnyTable, seat: int, move: moves.Force) -> Iterator[Event]:
    """Answer what is asked now. Questions that follow from those answers are left to their players."""
    table.require_host_or_gm(seat, "apply a default")
    seats = table.seats if move.player is None else [table.require_seated(move.player)]
    forced = False
    for wait in [prompt.wait for prompt in table.prompts.open if prompt.wait.seat in seats]:
        question = asking.question(table, wait) if wait in asking.waits(table) else None
        if question and question.default and (move.player or not question.optional):
            forced = True
            yield events.Forced(name=table.asked(wait), topic=question.topic)
            yield from _run(game, table, wait.seat, question.default)
            yield from _settle(game, table)
    if not forced:
        raise RuleError("Nothing that has a default is being asked. /table status shows who is awaited.")


def _settle(game: AnyGame, table: AnyTable) -> Iterator[Event]:
    """Carry on until all that is left needs a person: one who is here, and who has a choice to make."""
    while True:
        yield from turns.advance(game, table)
        yield from game.tidy(table)
        approvals.tidy(table)
        for wait in asking.waits(table):
            question = asking.question(table, wait)
            if len(question.options) == 1 and not question.open_ended:
                yield from _run(game, table, wait.seat, question.options[0].move)
                break
            if wait.seat not in table.seats and question.default:
                yield events.Defaulted(name=table.asked(wait))
                yield from _run(game, table, wait.seat, question.default)
                break
        else:
            return


_SHARED: Mapping[type[Move], Callable[[AnyGame, AnyTable, int, Any], Iterator[Event]]] = {
    moves.Force: _force,
    moves.Join: seats.join,
    moves.Leave: seats.leave,
    moves.Withdraw: seats.leave,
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
    moves.Judge: characters.judge,
    moves.Adjust: adjust.adjust,
    moves.Amend: characters.amend,
    moves.Say: characters.say,
    moves.StartSession: sessions.start,
    moves.EndSession: sessions.end,
    moves.Deal: sessions.deal,
    moves.StartRounds: turns.start,
    moves.StopRounds: turns.stop,
    moves.EndTurn: turns.end,
    moves.SkipTurn: turns.skip,
    moves.AddToOrder: turns.add,
    moves.RemoveFromOrder: turns.remove,
}
