"""Finding and making the next move that is a stand-in's to make."""

from collections.abc import Collection
from datetime import datetime

from engine import play
from engine.base.errors import RuleError
from engine.model.moves import Move
from engine.model.prompts import Prompt
from engine.model.table import AnyTable
from engine.play import waiting
from engine.play.views import view_for
from engine.rules import calls, turns
from engine.stand_ins.choosing import stand_in_for, tap
from engine.story import posts, practice

_SHARED = (calls.CALL, turns.FIGHT_OVER, *posts.KINDS)
"""The kinds of prompt that every game has. A stand-in gives the first answer."""


def may_move(table: AnyTable) -> bool:
    """Whether a stand-in might have something to do."""
    if table.closed or table.pacing.paused:
        return False
    return bool(_asked(table)) or practice.next_move(table) is not None


def _asked(table: AnyTable) -> list[Prompt]:
    return [one for one in table.prompts.open if one.stand_in and not one.quiet]


def choose(table: AnyTable, prompt: Prompt, attacks: Collection[str] | None = None) -> Move | None:
    """A stand-in's move for a prompt, from its seat's view alone. None means that it must wait."""
    if waiting.question(table, prompt.key).blocked:
        return None
    view, stand_in = view_for(table, prompt.key.seat), stand_in_for(table.game)
    asked = next(one for one in view.prompts if one.id == prompt.id)
    if asked.kind in _SHARED:
        return tap(asked)
    return stand_in.choose(view, asked, stand_in.attacks if attacks is None else attacks)


def play_next(table: AnyTable, now: datetime) -> tuple[int, play.Outcome] | None:
    """Make one move for a stand-in, if any has one. Return its seat, and what came of it."""
    if not may_move(table):
        return None
    story = practice.next_move(table)
    for prompt in () if isinstance(story, practice.EndPractice) else _asked(table):
        if move := choose(table, prompt):
            return _play(table, prompt.key.seat, move, prompt.place.thread, now)
    if story is None:
        return None
    try:
        return _play(table, table.stand_in_seats[0], story, 0, now)
    except RuleError:
        return _play(
            table, table.stand_in_seats[0], practice.PlayBeat(text=story.text, words_only=True), 0, now
        )


def _play(table: AnyTable, seat: int, move: Move, thread: int, now: datetime) -> tuple[int, play.Outcome]:
    private = table.threads[thread].private
    return seat, play.apply(table, seat, move, now, thread=thread, private=private, by_stand_in=True)
