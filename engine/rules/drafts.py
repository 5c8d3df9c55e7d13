"""What everyone does together, once each has played a card: passing their hands on, or turning cards over."""

from collections.abc import Iterator
from typing import Literal

from engine.base import limits
from engine.base.errors import RuleError
from engine.cards.card import Face
from engine.cards.deck import Deck, face_down, face_up, hand_of
from engine.model import moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.prompts import PromptKey, Question, SuggestedAnswer
from engine.model.table import NOBODY, AnyTable, Together
from engine.rules import decks, free_cards
from engine.rules.own_cards import held_in

PLAY_A_CARD = "play-a-card"
_IN_TRANSIT = "passing"
"""The pile that holds one hand while the others move round."""


class PassHands(moves.TableMove, frozen=True):
    """Pass every hand to the next seat. With `draft`, do so again and again until they are empty."""

    label = "passing of hands"
    deck: str | None = None
    draft: bool = False
    backwards: bool = False
    now: bool = False
    """Whether to wait for nobody."""


class RevealCards(moves.TableMove, frozen=True):
    label = "call to reveal cards"
    deck: str | None = None
    now: bool = False


class CallOff(moves.TableMove, frozen=True):
    label = "calling off"


class Abstain(moves.Move, frozen=True):
    """Choose no card. A draft must go on, so there the first card in the hand is taken."""

    label = "choice of no card"


class Gathering(Event, frozen=True):
    """Everyone is asked to play a card."""

    seat: int
    purpose: Literal["pass", "draft", "reveal"]
    deck: str


class HandsPassed(Event, frozen=True):
    seats: tuple[int, ...]
    """Each passes to the next, and the last to the first."""


class DraftEnded(Event, frozen=True):
    """No hand has a card left to pick."""


class TurnedOver(Event, frozen=True):
    faces: dict[int, tuple[Face, ...]]


class CalledOff(Event, frozen=True):
    seat: int


class SatOut(Event, frozen=True):
    seat: int


def require_may_begin(table: AnyTable, seat: int, deck: Deck, *, now: bool = False) -> None:
    free_cards.require_may_handle(table, seat, deck)
    if not (deck.name or decks.is_free(table)):
        raise RuleError("This game's own cards follow its rules. That is for a deck made with /deck new.")
    if now:
        table.require_host_or_gm(seat, "go ahead without waiting for everyone")
    elif table.together:
        raise RuleError(
            "The table is already waiting for everyone to play a card. The host can go ahead with the now "
            "option, or call it off under My moves, Decks."
        )


def taking_part(table: AnyTable, deck: str, sizes: dict[str, int], *, passing: bool) -> list[int]:
    """The seats that a pass or a reveal would concern. It needs only the sizes of piles, as a menu has."""
    holding = [seat for seat in table.seats if hand_of(seat) in sizes]
    if not passing:
        if seats := [seat for seat in table.seats if seat in holding or face_down(seat) in sizes]:
            return seats
        raise RuleError("Nobody has a card to reveal. The host deals some with /deal.")
    seats = [seat for seat in table.seats if seat in holding or seat in table.played.get(deck, ())]
    if not holding or len(seats) == 1:
        raise RuleError("Passing hands takes two players with cards. The host deals some with /deal.")
    return seats


@handler
def pass_hands(table: AnyTable, seat: int, move: PassHands) -> Iterator[Event]:
    yield from _begin(table, seat, move, "draft" if move.draft else "pass", backwards=move.backwards)


@handler
def reveal(table: AnyTable, seat: int, move: RevealCards) -> Iterator[Event]:
    yield from _begin(table, seat, move, "reveal")


def _begin(
    table: AnyTable,
    seat: int,
    move: PassHands | RevealCards,
    purpose: Literal["pass", "draft", "reveal"],
    *,
    backwards: bool = False,
) -> Iterator[Event]:
    deck = decks.meant(table, move.deck)
    require_may_begin(table, seat, deck, now=move.now)
    seats = taking_part(table, deck.name, deck.sizes, passing=purpose != "reveal")
    if move.now and purpose == "reveal" and not any(deck[face_down(one)] for one in seats):
        raise RuleError("No card lies face down. Leave out the now option, and everyone is asked for one.")
    together = table.together = Together(
        move=table.move,
        caller=seat,
        purpose=purpose,
        deck=deck.name,
        seats=seats[::-1] if backwards else seats,
        excused=seats if move.now else [],
    )
    if purpose == "draft" or _awaited(table, together):
        yield Gathering(seat=seat, purpose=purpose, deck=deck.name)


def callable_off(table: AnyTable, seat: int) -> Together:
    if table.together is None:
        raise RuleError("The table is not waiting for anyone to play a card.")
    if seat != table.together.caller:
        table.require_host_or_gm(seat, "call off what another player began")
    return table.together


@handler
def call_off(table: AnyTable, seat: int, _move: CallOff) -> Iterator[Event]:
    callable_off(table, seat)
    table.together = None
    yield CalledOff(seat=seat)


@handler
def abstain(table: AnyTable, seat: int, _move: Abstain) -> Iterator[Event]:
    together = table.together
    if together is None or seat not in _awaited(table, together):
        raise RuleError("The table is not waiting for you to play a card.")
    if together.purpose == "draft":
        first = held_in([table.deck_called(together.deck)], [hand_of(seat)])[:1]
        yield from free_cards.lay(table, seat, first, hidden=True)
    else:
        together.excused.append(seat)
        yield SatOut(seat=seat)


def _awaited(table: AnyTable, together: Together) -> list[int]:
    deck = table.deck_called(together.deck)

    def is_done(seat: int) -> bool:
        laid = len(deck[face_down(seat)])
        has_played = laid > 0 if together.purpose == "reveal" else seat in table.played.get(deck.name, ())
        return has_played or seat in together.excused or laid >= limits.HAND or not deck[hand_of(seat)]

    return [seat for seat in together.seats if seat in table.seats and not is_done(seat)]


def advance(table: AnyTable) -> Iterator[Event]:
    """Pass the hands or turn the cards over, if nobody is awaited any longer."""
    together = table.together
    if together is None or _awaited(table, together):
        return
    deck, seats = table.deck_called(together.deck), [one for one in together.seats if one in table.seats]
    table.played.pop(deck.name, None)
    together.excused, together.passes = [], together.passes + 1
    if together.purpose == "reveal":
        yield _turn_over(deck, seats)
    elif len(seats) > 1 and any(deck[hand_of(seat)] for seat in seats):
        places = [_IN_TRANSIT, *map(hand_of, reversed(seats))]
        for pile, source in zip(places, [*places[1:], _IN_TRANSIT], strict=True):
            deck.move_all(source, pile)
        yield HandsPassed(seats=tuple(seats), reveals="a passed hand")
    if together.purpose != "draft":
        table.together = None
    elif not _awaited(table, together):
        table.together = None
        yield DraftEnded()


def _turn_over(deck: Deck, seats: list[int]) -> Event:
    faces = {seat: tuple(map(deck.face, cards)) for seat in seats if (cards := deck[face_down(seat)])}
    for seat in faces:
        deck.move_all(face_down(seat), face_up(seat))
    return TurnedOver(faces=faces, reveals="cards turned over" if faces else "")


def prompt_keys(table: AnyTable) -> Iterator[PromptKey]:
    if together := table.together:
        for seat in _awaited(table, together):
            yield PromptKey(PLAY_A_CARD, seat, NOBODY, together.move, together.passes)


def question(table: AnyTable, key: PromptKey) -> Question:
    together = table.together
    if together is None:
        raise RuleError("That question is no longer open.")
    hand = held_in([table.deck_called(together.deck)], [hand_of(key.seat)])
    answers = [
        SuggestedAnswer(
            one.ref.removeprefix("id:"),
            ": ".join(filter(None, [one.face.shown, one.face.text])),
            moves.PlayCards(cards=one.ref, face_down=True, deck=decks.as_choice(one.deck).id),
            menu="Your card",
            from_hand=True,
        )
        for one in {one.face: one for one in hand}.values()
    ]
    if together.purpose != "draft":
        answers.append(SuggestedAnswer("none", "Play none", Abstain(), quick=True))
    elif len(hand) > 1:
        answers.append(SuggestedAnswer("none", "Pick for me", Abstain(), quick=True))
    else:  # A last card needs no choosing.
        answers = [SuggestedAnswer("none", "Take it", Abstain(), quick=True)]
    then = "all are turned over" if together.purpose == "reveal" else "the hands are passed on"
    return Question(
        "card",
        f"play a card face down. Once everyone has, {then}.",
        answers,
        Abstain(),
        more="Pick a card",
        more_first=True,
        call="pick a card to keep" if together.purpose == "draft" else "play a card face down",
    )
