"""Applying a move to a table. A move happens completely, or is refused and changes nothing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from engine.base.errors import NotInChargeError, RuleError
from engine.base.text import clean_story, who
from engine.cards import audit
from engine.cards.chance import Chance
from engine.model import dispatch, events, moves
from engine.model.events import Amended, Event
from engine.model.moves import Move
from engine.model.pacing import Cover
from engine.model.places import HOME, NO_THREAD, Place
from engine.model.prompts import Prompt
from engine.model.registry import game_named, load_package
from engine.model.settings import Pace, default_turn_order
from engine.model.table import AnyTable
from engine.model.telling import told
from engine.play import defaults, waiting, whereabouts
from engine.rules import covers, handing_over, orders, presence, seats, undo
from engine.story import posts, practice, secrets, stage

load_package("engine.rules")
load_package("engine.story")


class Outcome(NamedTuple):
    """The result of a move: the new table, and what happened on the way to it."""

    table: AnyTable
    events: list[Event]
    records: list[audit.Record]
    """What the move did with cards and dice, for the session's audit file."""
    secret: bool = False
    """Whether the move's options hold a secret, so that its reply must be private."""
    cover: Cover | None = None
    """Set if the move was made for a player who is away."""
    answered_at: Place | None = None
    """The place of a question that the move answered. Its player may read what came of that, if no more."""
    by_stand_in: bool = False

    @property
    def undone(self) -> list[int]:
        """The numbers of the moves that this one took back."""
        return [
            step.move for event in self.events if isinstance(event, events.Undone) for step in event.steps
        ]

    @property
    def amended(self) -> Amended | None:
        """What this move did to an earlier one's narration, if anything."""
        return next((event for event in self.events if isinstance(event, Amended)), None)

    @property
    def revealed(self) -> int | None:
        """The number of the hidden check that this move revealed, if any."""
        return next((one.check.move for one in self.events if isinstance(one, secrets.Revealed)), None)


def open_table(key: str, *, gm: bool | None, pace: Pace, seed: str, now: datetime) -> Outcome:
    """Make a new table. Whoever opens it has seat 1, and is its host and, unless `gm` is False, its GM."""
    game = game_named(key)
    if gm and not game.has_gm:
        raise RuleError(f"{game.title} is played without a GM. Leave out the gm option.")
    gm = game.has_gm if gm is None else gm
    table = game.state(game=key, now=now, chance=Chance(seed=seed), gm=1 if gm else None)
    table.settings.pace = pace
    table.settings.turn_order = default_turn_order(pace)
    opened = events.Opened(
        title=game.title, host=table.host, gm=table.gm_title if gm else "", commitment=table.chance.commitment
    )
    return Outcome(table, [opened] if gm else [opened, seats.offer_pregens(table, table.host)], [])


def open_practice(key: str, *, seed: str, now: datetime) -> Outcome:
    """Make a new table at which stand-ins have every seat but the host's."""
    table = open_table(key, gm=None, pace="daily", seed=seed, now=now).table
    happened = list(practice.set_up(table))
    waiting.update_prompts(table, HOME)
    records, table.chance.records = table.chance.records, []
    return Outcome(table, happened, records)


def apply(
    before: AnyTable,
    seat: int,
    move: Move,
    now: datetime,
    *,
    thread: int = NO_THREAD,
    private: bool = False,
    playing: int | None = None,
    by_stand_in: bool = False,
) -> Outcome:
    """Make a move, or raise a `RuleError`. It works on a copy, so `before` is never changed.

    `thread` is where the move is made, and `private` says whether that thread is. `playing` is an away seat
    that the move is for. Without it, a move that is not legal for the seat itself may still be taken so.
    """
    if move.needs_open_table:
        require_open(before)
    if move.needs_seat:
        before.require_seat(seat)
    practice.require_allowed(before, move)

    def attempt(cover: Cover | None) -> Outcome:
        table, undone = (
            undo.take_back(before, seat, move) if isinstance(move, moves.Undo) else (before.clone(), [])
        )
        table.move, table.now, table.seats_made = table.move + 1, now, max(table.seats_made, seat)
        table.threads.note_move(thread, seat, private=private)
        table.here, table.covered, table.by_stand_in = Place(thread=thread), cover, by_stand_in
        table.pacing.unwatched += by_stand_in
        return _play(before, table, seat, move, undone)._replace(by_stand_in=by_stand_in)

    if isinstance(move, moves.Answer):
        owner = waiting.own_prompt(before, seat, move.prompt, move.through).key.seat
        return attempt(covers.find(before, seat, owner))
    if not covers.allows(move):
        return attempt(None)
    if playing:
        if (cover := covers.find(before, seat, playing)) is None:
            raise RuleError(f"You are no longer covering for {who(playing)}.")
        return attempt(cover)
    try:
        return attempt(None)
    except RuleError as refusal:
        stage.require_none_named(before, seat, move, str(refusal))
        if cover := covers.meant(before, seat, getattr(move, "character", None)):
            with suppress(NotInChargeError):
                return attempt(cover)
        raise


def _play(before: AnyTable, table: AnyTable, person: int, move: Move, undone: list[Event]) -> Outcome:
    """The move's handler runs first, and then any answers that need no player. Last, the prompts follow."""
    cover, shows_presence = table.covered, move.shows_presence and not table.by_stand_in
    is_present = shows_presence and person in table.seats
    seat = cover.owner if cover else person
    happened = [*undone, *told(table, HOME, presence.attend(table, person) if is_present else ())]
    secret, place = move.secret, table.here
    # An undo gives no automatic answers. Otherwise a question that it brings back would be answered at once.
    if not undone:
        made, answered = _move_meant(table, person, move)
        own, place = _carry_out(table, seat, made, answered)
        followed = [] if table.closed else list(defaults.settle(table, place))
        if move.end_turn:
            followed += _end_turn_after(table, seat, own)
        if made.text:
            story_place = whereabouts.of_narration(table, place)
            happened.insert(0, events.Narrated(place=story_place, text=made.text))
            if not made.outside_game:
                posts.note_narration(table, seat, story_place)
        if _could_be_a_panels(move) and person not in table.stand_in_seats:
            table.pacing.last_moves[person] = table.move
        if not made.outside_game or any(not isinstance(event, events.Abandoned) for event in followed):
            table.last = undo.step(before, table, person, made, own, followed, place)
        asks_for_secrecy = any(isinstance(event, events.SecretOptions) for event in own)
        secret |= asks_for_secrecy and not isinstance(move, moves.Answer)
        secret |= place != table.here and table.threads.is_secret(place)
        happened += [event for event in own + followed if not isinstance(event, events.SecretOptions)]
    table.here, table.covered, table.by_stand_in = HOME, None, False
    if shows_presence and person in table.seats and not (table.closed or table.practice):
        happened += orders.offer_usual(table, person)
    waiting.update_prompts(table, place)
    happened = list(practice.with_hints(before, table, happened))
    records, table.chance.records = table.chance.records, []
    shuffled = dict.fromkeys(record.deck for record in records if isinstance(record, audit.Shuffled))
    happened += [events.DeckShuffled(place=place, deck=deck) for deck in shuffled]
    was_asked = any(one.player == person and one.place == place for one in before.prompts.open)
    return Outcome(
        table, list(_reachable(table, happened)), records, secret, cover, place if was_asked else None
    )


def _carry_out(table: AnyTable, seat: int, move: Move, answered: Prompt | None) -> tuple[list[Event], Place]:
    """Run a player's own move. Return its events, and where it is told."""
    place = whereabouts.of_move(table, seat, move, answered)
    own = list(told(table, place, dispatch.run(table, seat, move), fixed=move.hidden))
    place = table.threads.reachable(own[0].place or place) if own else place
    whereabouts.require_may_publish(table, move, place)
    if not move.outside_game:
        table.spotlights.pop(seat, None)
    if table.covered:
        own.append(events.Covered(place=place, seat=seat, cover=table.covered.player))
    if table.by_stand_in and seat not in table.stand_in_seats:
        own.append(handing_over.StoodIn(place=place, seat=seat))
    return own, place


def _reachable(table: AnyTable, happened: Iterable[Event]) -> Iterator[Event]:
    for event in happened:
        place = table.threads.reachable(event.place or HOME)
        yield event.model_copy(update={"place": None if place == HOME else place})


def require_open(table: AnyTable) -> None:
    if table.closed:
        raise RuleError(
            f"This table is closed. Its host, {who(table.host)}, can bring it back with /table reopen."
        )


def _could_be_a_panels(move: Move) -> bool:
    """Narration and a tapped answer never come from a panel, so they leave their maker's panel open."""
    tapped = isinstance(move, moves.Answer) and move.move is None
    return not (tapped or move.outside_game or isinstance(move, moves.Say))


def _end_turn_after(table: AnyTable, seat: int, own: Sequence[Event]) -> Iterator[Event]:
    name = events.actor_in(own)
    actor = next((one for one in table.played_by(seat) if one.name == name), None)
    if actor and table.has_turn(actor):
        yield from told(table, table.here, dispatch.run(table, seat, moves.EndTurn(character=actor.ref)))
        yield from defaults.settle(table, table.here)


def _move_meant(table: AnyTable, person: int, move: Move) -> tuple[Move, Prompt | None]:
    """The move itself or, with its prompt, the one that an answer stands for. Its narration is cleaned."""
    story, prompt = clean_story(move.text or ""), None
    if isinstance(move, moves.Answer):
        prompt = waiting.own_prompt(table, person, move.prompt, move.through)
        move = move.move or waiting.suggested_move(table, prompt.key, move.key)
        story = story or clean_story(move.text or "")
    return move.model_copy(update={"text": story or None}), prompt
