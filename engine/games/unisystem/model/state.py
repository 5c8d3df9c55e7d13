"""A Unisystem table: the tests that are under way."""

from enum import StrEnum
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, Field

from engine.base.errors import RuleError
from engine.cards.card import Card
from engine.games.unisystem.model.characters import Attribute, Member
from engine.games.unisystem.model.fate import Fate
from engine.games.unisystem.model.settings import UnisystemSettings
from engine.model.numbers import Term
from engine.model.table import Table

Drama = Literal["ten", "plus"]
"""How a Drama Point is spent: as a natural 10 in place of the card, or as +10."""
OPEN_TESTS = 30
"""The most tests that may be waiting for the other side."""


class Asked(StrEnum):
    """The kinds of prompt that Unisystem has."""

    RESIST = "resist"
    JOKER = "joker"
    BOTCH = "botch"
    THROW = "throw"
    DAMAGE = "damage"


class Attempt(BaseModel):
    """One side of a test with cards."""

    character: int
    title: str
    terms: list[Term]
    """All that is added to the cards."""
    drama: Drama | None = None
    played: list[Card] = []
    """The cards from the hand. It is empty while they are still face down, in the `sealed` pile."""
    flips: list[Card] = []
    """The cards that have been turned from the deck so far."""
    asked: Asked | None = None
    """The question that this side is waiting on, if any."""
    questions: int = 0
    """How many Jokers it has been asked about, so that each gets a new prompt."""
    fate: Fate | None = None
    """None until the cards have been read."""
    total: int = 0


class Test(BaseModel):
    """A test with cards that is not finished. Its id is the number of the move that began it."""

    id: int
    attribute: Attribute | None
    sides: list[Attempt]
    """The tester's attempt and then, once they have chosen, the resister's."""
    awaited: int | None = None
    """The id of the character who has yet to resist, if any."""


class Bout(BaseModel):
    """A live-action test that waits for the other side's throws."""

    id: int
    character: int
    title: str
    trained: bool
    count: int
    """How many throws each side makes."""
    throws: str
    """The tester's throws, as letters like `rpp`. They are secret."""
    opponent: int | None
    """The id of the character who throws back, or None for the Director."""
    attribute: Attribute | None = None
    harmless: bool = False
    """Whether it cannot be an attack, because of its Attribute or because it was made out of turn."""


class Blow(BaseModel):
    """A won test that may have been an attack, and whose damage has not been dealt."""

    test: int
    """The number of the move that began the test."""
    target: int


def sealed(seat: int, test: int) -> str:
    """The pile of cards that a player has chosen for a test, face down."""
    return f"sealed:{seat}:{test}"


def undecided(test: int, character: int) -> str:
    """The pile of a Joker that its player may yet pass on."""
    return f"joker:{test}:{character}"


def doom(seat: int) -> str:
    """The pile of a black Joker that hangs over a player."""
    return f"doom:{seat}"


class Unisystem(Table[Member]):
    """The state of a Unisystem table."""

    settings: UnisystemSettings = Field(default_factory=UnisystemSettings)
    packs: int = 0
    """How many decks have been brought into this session."""
    dealt: dict[int, int] = {}
    """How many cards of its first hand each seat has been dealt in this session."""
    tests: dict[int, Test] = {}
    bouts: dict[int, Bout] = {}
    successes: dict[int, tuple[int, int]] = {}
    """Each character's last live-action test, as its move number and its wins, until damage uses it."""
    aims: dict[int, int] = {}
    """Whom each character's last live-action test can damage: one id, or `NOBODY`. With no entry, anyone."""
    blows: dict[int, Blow] = {}
    """By the attacker's id. Each lasts until they deal its damage, let it go, or make another test."""
    acted: list[int] = []
    """The ids of those who have made a test of their own since their last turn began."""

    gm_title: ClassVar[str] = "Director"

    def seen_by(self, seat: int) -> dict[str, Any]:
        """Until the other side has answered, hide the throws, and what others add to their sealed cards."""
        tests = {key: test.model_copy(deep=True) for key, test in self.tests.items()}
        for side in (side for test in tests.values() if test.awaited for side in test.sides):
            if self.player_of(self.characters[side.character]) != seat:
                side.terms, side.drama = [], None
        bouts = {key: bout.model_copy(update={"throws": ""}) for key, bout in self.bouts.items()}
        return {"tests": tests, "bouts": bouts}

    def open_moves(self) -> set[int]:
        return {*super().open_moves(), *self.tests, *self.bouts, *(blow.test for blow in self.blows.values())}

    def visible_pile(self, pile: str, seat: int) -> list[Card] | None:
        known = pile.startswith(("doom:", "joker:", f"sealed:{seat}:"))
        return self.deck[pile] if known else super().visible_pile(pile, seat)

    @property
    def is_live(self) -> bool:
        return self.settings.style == "live"

    @property
    def players(self) -> list[int]:
        """The seats that hold a hand: all but the Director's."""
        return [seat for seat in self.seats if seat != self.gm]

    def has_sealed(self, seat: int) -> bool:
        """Whether a seat has cards face down in a resisted test."""
        return any(pile.startswith(f"sealed:{seat}:") for pile in self.piles)

    def require_style(self, *, live: bool) -> None:
        """Refuse unless a session is running, in live action or with cards as `live` says."""
        self.require_session()
        if live and not self.is_live:
            raise RuleError("This table plays with cards: use /unisystem test.")
        if self.is_live and not live:
            raise RuleError("This table plays live-action, with no cards: use /unisystem throw.")

    def require_up(self, member: Member) -> None:
        if member.down:
            raise RuleError(
                f"{member.name} is down. That lasts until {self.director_title} gives back Life with "
                "/unisystem pool, or picks Keep someone up under My moves."
            )

    def asked_of(self, kind: Asked) -> list[tuple[Member, tuple[Test, Attempt]]]:
        """Each character who has this kind of question to answer, with the test and their side of it."""
        return [
            (self.characters[side.character], (test, side))
            for test in self.tests.values()
            for side in test.sides
            if side.asked is kind
        ]

    def attempts_of(self, character: int) -> list[Attempt]:
        """A character's side of each unfinished test."""
        return [side for test in self.tests.values() for side in test.sides if side.character == character]

    def facing_a_joker(self, character: int) -> Asked | None:
        """The question that a character must answer before they can make or resist another test, if any."""
        return next((side.asked for side in self.attempts_of(character) if side.asked), None)
