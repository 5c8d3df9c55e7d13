"""A practice table: one person, stand-ins in the other seats, and a game's `Lesson`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.base.errors import RuleError
from engine.model import dispatch, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import Move
from engine.model.practice import LEARNER, Lesson, Practice
from engine.model.prompts import PromptKey, Question, SuggestedAnswer
from engine.model.registry import game_of
from engine.model.story import Premise
from engine.model.table import NOBODY, AnyTable
from engine.rules.characters import free_pregens

HERO = "hero"
"""The kind of prompt that asks the learner to pick one."""

_REFUSED = (moves.Join, moves.Kick, moves.AppointHost, moves.Reopen, moves.Away, moves.ChangeSetting)
"""A lesson is written for its own seats, and for the default settings."""


class PlayBeat(Move, frozen=True):
    """Make the lesson's next move."""

    label = "part in the story"
    words_only: bool = False
    """For a move that the learner has got ahead of, as by starting the session themself."""


class EndPractice(Move, frozen=True):
    label = "end of the practice"


class PracticeOpened(Event, frozen=True):
    game: str
    title: str
    premise: str
    allies: tuple[str, ...]
    gm: str
    """What the game calls its GM, if it has one."""
    commitment: str


class PracticeEnded(Event, frozen=True):
    game: str
    """Its key."""


class Hinted(Event, frozen=True):
    text: str


def lesson_of(table: AnyTable) -> Lesson:
    if (lesson := game_of(table).lesson) is None:
        raise RuleError(f"{game_of(table).title} has no rules to practise. /table open starts it.")
    return lesson


def set_up(table: AnyTable) -> Iterator[Event]:
    """Seat the stand-ins at a new table, with their heroes."""
    lesson, game = lesson_of(table), game_of(table)
    table.seats_made = LEARNER + game.has_gm + len(lesson.allies)
    table.seats = list(range(LEARNER, table.seats_made + 1))
    table.practice = Practice(stand_ins=table.seats[1:])
    table.gm = table.seats[1] if game.has_gm else None
    table.settings.turn_order, table.settings.seats = "strict", "closed"
    table.premise = Premise(title=lesson.title, text=lesson.premise)
    for seat, name in zip(table.seats[1 + game.has_gm :], lesson.allies, strict=True):
        list(dispatch.run(table, seat, moves.TakePregen(name=name)))
    yield PracticeOpened(
        game=game.title,
        title=lesson.title,
        premise=lesson.premise,
        allies=tuple(one.name for one in table.party),
        gm=table.gm_title if table.gm else "",
        commitment=table.chance.commitment,
    )


def require_allowed(table: AnyTable, move: Move) -> None:
    if table.practice and isinstance(move, _REFUSED):
        raise RuleError(
            "This is one person's practice game, whose seats and settings are fixed. "
            "/table practice starts another, and /table open a real table."
        )


def prompt_keys(table: AnyTable) -> Iterator[PromptKey]:
    if table.practice and not table.played_by(LEARNER):
        yield PromptKey(HERO, LEARNER, NOBODY)


def hero_question(table: AnyTable) -> Question:
    heroes = [one for one in free_pregens(table, LEARNER) if not one.npc]
    answers = [SuggestedAnswer(one.id, one.name, moves.TakePregen(name=one.id), quick=True) for one in heroes]
    answers = answers or [SuggestedAnswer("any", "Deal me a hero", moves.TakePregen(), quick=True)]
    pitches = "\n".join(f"{one.name}: {one.pitch}" for one in heroes)
    return Question(
        "hero",
        "pick your hero.",
        answers,
        answers[0].move,
        open_ended=True,
        call="Pick your hero",
        detail=pitches,
    )


def next_move(table: AnyTable) -> Move | None:
    """What the first stand-in does for the story, if it is time for anything."""
    if table.practice is None:
        return None
    lesson, played = lesson_of(table), table.practice.beats_played
    if table.practice_is_lost:
        return EndPractice(text=lesson.lost)
    if table.rounds or not all(prompt.optional for prompt in table.prompts.open):
        return None
    if played < len(lesson.beats) and (table.running or not table.session):
        return PlayBeat(text=lesson.beats[played].text)
    return EndPractice(text=lesson.won if table.running else None)  # The learner may have ended the session.


@handler
def play_beat(table: AnyTable, seat: int, move: PlayBeat) -> Iterator[Event]:
    if table.practice:
        beat = lesson_of(table).beats[table.practice.beats_played]
        table.practice.beats_played += 1
        if move.words_only:
            return
        # With no GM, only the host may start a session.
        yield from dispatch.run(table, table.director if isinstance(beat, moves.StartSession) else seat, beat)


@handler
def end(table: AnyTable, _seat: int, _move: EndPractice) -> Iterator[Event]:
    table.closed = True
    yield PracticeEnded(game=table.game)


def with_hint(table: AnyTable, key: PromptKey, question: Question) -> Question:
    if table.practice is None or key.seat != LEARNER or key.kind in table.practice.hinted:
        return question
    hint = lesson_of(table).hints.get(key.kind)
    return replace(question, detail=f"{question.detail}\n💡 {hint}".strip()) if hint else question


def with_hints(before: AnyTable, table: AnyTable, happened: Iterable[Event]) -> Iterator[Event]:
    """A move's events, with a hint after the first of each kind. Note the prompts that it answered, too."""
    if table.practice is None:
        yield from happened
        return
    hinted, hints = table.practice.hinted, lesson_of(table).hints
    closed = (one.key for one in before.prompts.open if not table.prompts.find(one.key))
    hinted += dict.fromkeys(key.kind for key in closed if key.seat == LEARNER and key.kind not in hinted)
    for event in happened:
        yield event
        if type(event) in hints and type(event).__name__ not in hinted and event.audience is None:
            hinted.append(type(event).__name__)
            yield Hinted(place=event.place, text=hints[type(event)])
