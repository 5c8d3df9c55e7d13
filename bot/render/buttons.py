"""Buttons that appear on many kinds of message, and knowing whether a button on a post still works."""

from collections.abc import Callable
from typing import TypeVar

from bot.messages.post import Button, button
from engine.base import limits
from engine.base.errors import passes
from engine.base.text import who
from engine.model.table import AnyTable
from engine.play.views import AnyView
from engine.rules import covers, seats

JOIN = button("Join", "join", primary=True)
START = button("Start session", "start")
HAND = button("My hand", "hand")
NARRATE = button("Narrate", "narrate")
"""For a result that was left to chance. It is shown only if the move had no narration."""
MY_MOVES = button("My moves", "mine", primary=True)
RECAP = button("Recap", "recap")
STORY = button("Story…", "story")
RESUME = button("Resume", "resume")
READ_NOTES = button("Read it", "unread", primary=True)
STAND_IN = button("Stand-in…", "plan", "stand-in")
TAKE_BACK = button("GM: take over", "take-back")
WRITE_SHEET = button("Write my own", "create")
USUAL_ORDERS = button("Use the usual orders", "usual-orders", primary=True)

F = TypeVar("F", bound=Callable[..., bool])

_TESTS: dict[str, Callable[..., bool]] = {}


def shown_while(action: str) -> Callable[[F], F]:
    """Register when a post shows a button with this action. Without such a test, it always does.

    The test is given the whole table's view, and then the arguments in the button's id.
    """

    def register(test: F) -> F:
        _TESTS[action] = test
        return test

    return register


def joining(table: AnyTable, seat: int) -> list[Button]:
    """Join, for a private message to someone who may."""
    return [JOIN] if passes(seats.require_may_join, table, seat) else []


def expires(one: Button) -> bool:
    return one.action in _TESTS


def is_shown(one: Button, view: AnyView) -> bool:
    return not expires(one) or (not view.table.closed and _TESTS[one.action](view, *one.arguments))


@shown_while("join")
def _has_a_free_seat(view: AnyView) -> bool:
    return view.table.settings.seats == "open" and len(view.table.seats) < limits.SEATS


@shown_while("start")
def _is_between_sessions(view: AnyView) -> bool:
    return not view.table.running


@shown_while("mine")
@shown_while("hand")
def _is_running(view: AnyView) -> bool:
    return bool(view.table.running)


@shown_while("resume")
def _is_paused(view: AnyView) -> bool:
    return view.table.pacing.paused is not None


@shown_while("take-back")
def _has_the_stand_in(view: AnyView) -> bool:
    return bool(view.table.pacing.handed)


@shown_while("cover")
def _gm_could_cover(view: AnyView, seat: str) -> bool:
    return passes(covers.require_may_take, view.table, view.table.director, int(seat))


def narrate(move: int) -> Button:
    return NARRATE.model_copy(update={"arguments": (str(move),)})


@shown_while("narrate")
def _is_its_makers_last(view: AnyView, move: str) -> bool:
    return bool(view.table.running) and int(move) in view.table.pacing.last_moves.values()


def covering(view: AnyView) -> list[Button]:
    """Buttons that take a cover to the moves of each seat that they may play, or back to their own."""
    if view.seat != view.person:
        return [button("My own moves", "play-for", 0)]
    held = covers.held_by(view.table, view.seat)
    return [button(f"Play for {who(cover.owner)}…", "play-for", cover.owner) for cover in held]
