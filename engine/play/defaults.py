"""Answers that are given on a player's behalf: the only possible one, a standing order, or the default."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from engine.base.errors import RuleError
from engine.base.names import Choice, pick
from engine.model import dispatch, events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.places import Place
from engine.model.prompts import PromptKey, Question
from engine.model.registry import game_of
from engine.model.table import AnyTable
from engine.model.telling import told
from engine.play import waiting
from engine.play.views import AnyView, PromptView, view_for
from engine.rules import approvals, calls, covers, drafts, handing_over, orders, presence, turns
from engine.story import posts


def settle(table: AnyTable, place: Place) -> Iterator[Event]:
    """Play on after a step that was told in this place, until every question needs a player who is here."""
    while True:
        if table.rounds:
            yield from told(table, table.rounds.place, turns.advance(table))
        yield from told(table, table.scene_place or place, game_of(table).clean_up(table))
        if table.rounds and not table.rounds.awaited and table.rounds.sides != "one left":
            continue  # The game has just dropped whoever had the turn.
        if table.together:
            yield from told(table, table.place_of(table.together.move), drafts.advance(table))
        approvals.clean_up(table)
        calls.clean_up(table)
        posts.clean_up(table)
        handing_over.clean_up(table)
        yield from presence.watch(table)
        for key in waiting.prompt_keys(table):
            asked_at = waiting.place_of(table, key, place)
            if found := _automatic_answer(table, key, asked_at):
                answer, announced = found
                place = yield from told(
                    table, asked_at, chain(announced, dispatch.run(table, key.seat, answer))
                )
                break
        else:
            return


def _automatic_answer(table: AnyTable, key: PromptKey, place: Place) -> tuple[moves.Move, list[Event]] | None:
    """The move to make for a prompt without asking its player, if any, and the events that announce it."""
    question = waiting.question(table, key)
    if question.blocked:
        return None
    if len(question.answers) == 1 and not question.open_ended:
        return question.answers[0].move, []
    seated = key.seat in table.seats
    if seated and (ordered := orders.answer(table, key)):
        return ordered, [_announcement(table, key, question, "order")]
    away = key.seat in table.pacing.away and not (table.pacing.paused or table.has_stand_in(key))
    if question.default and (not seated or (away and not covers.asked_instead(table, key, question, place))):
        return question.default, [_announcement(table, key, question, "away" if seated else "absent")]
    return None


def _announcement(table: AnyTable, key: PromptKey, question: Question, cause: events.Cause) -> Event:
    """Say that a question was answered for its player.

    If the question is optional and its default is a secret move, only that player is told. Everyone knows
    what the default is, so announcing it would give the move away.
    """
    audience = (key.seat,) if question.default and question.default.secret and question.optional else None
    return events.Defaulted(audience=audience, name=table.name_asked(key), topic=question.topic, cause=cause)


def _give_defaults(table: AnyTable, keys: Iterable[PromptKey], cause: events.Cause) -> Iterator[Event]:
    """Give these prompts their default answers. New prompts that result are left to their players."""
    for key in keys:
        question = waiting.question(table, key) if key in waiting.prompt_keys(table) else None
        if question and question.default and not question.blocked:
            yield from _answer_for(table, key, question.default, cause)


def _answer_for(table: AnyTable, key: PromptKey, answer: moves.Move, cause: events.Cause) -> Iterator[Event]:
    announced = _announcement(table, key, waiting.question(table, key), cause)
    happened = chain([announced], dispatch.run(table, key.seat, answer))
    place = yield from told(table, waiting.place_of(table, key, table.here), happened)
    yield from settle(table, place)


@handler
def time_out(table: AnyTable, _seat: int, move: moves.TimeOut) -> Iterator[Event]:
    due = [prompt for prompt in table.prompts.open if prompt.id in move.prompts and prompt.lapses]
    if not due:
        raise RuleError("Those questions are no longer open.")
    missed = [prompt for prompt in due if not waiting.question(table, prompt.key).optional]
    yield from _give_defaults(table, [prompt.key for prompt in due], "deadline")
    for prompt in missed:
        yield from presence.miss(table, prompt.player, prompt.id)


def require_may_force(table: AnyTable, seat: int) -> None:
    table.require_host_or_gm(seat, "answer for a player")


def public_answers(view: AnyView, seats: Collection[int]) -> list[Choice[tuple[PromptView, str]]]:
    """The answers of these seats that anyone can see, and that the host may therefore give for them."""
    return [
        Choice(f"{prompt.id}.{one.key}", one.label, (prompt, one.key), f"{prompt.name}, {prompt.topic}")
        for prompt in view.prompts
        for one in prompt.answers
        if prompt.seat in seats and one.is_public
    ]


@handler
def force(table: AnyTable, seat: int, move: moves.Force) -> Iterator[Event]:
    require_may_force(table, seat)
    seats = list(table.seats) if move.player is None else [table.require_seated(move.player)]
    if move.answer:
        offered = public_answers(view_for(table, seat), seats)
        chosen, answer_key = pick(move.answer, offered, "an answer that you can give")
        key = waiting.own_prompt(table, chosen.seat, chosen.id).key
        yield from _answer_for(table, key, waiting.suggested_move(table, key, answer_key), "host's answer")
        return
    keys = [prompt.key for prompt in table.prompts.open if {prompt.player, prompt.key.seat} & set(seats)]
    keys = [key for key in keys if move.player or not waiting.question(table, key).optional]
    if not (happened := list(_give_defaults(table, keys, "host"))):
        raise RuleError("Nothing that has a default is being asked. /table status shows who is awaited.")
    yield from happened
