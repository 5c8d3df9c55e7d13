"""What a game supplies: a few hooks, and parts that it may lack.

Shared code calls these, and never asks which game it has. In the types below, `T` is the game's subclass of
`Table`, and `S` is its class for characters who have a sheet.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from pydantic import BaseModel

from engine.base.errors import RuleError
from engine.base.names import Choice
from engine.model.events import Event, Pregen
from engine.model.moves import Move
from engine.model.places import Place
from engine.model.practice import Lesson
from engine.model.prompts import PromptKey, Question, StandingOrder, SuggestedAnswer
from engine.model.sheets import fingerprint
from engine.model.table import AnyTable, Call, Character, Table

T = TypeVar("T", bound="Table[Any]")
S = TypeVar("S", bound=Character)
S_contra = TypeVar("S_contra", bound=Character, contravariant=True)

ROUNDS = {"begin": "/turn start", "stop": "/turn stop", "pass": "/turn end", "enter": "/turn add"}
"""The `Game.commands` of any game that has rounds."""


def _nothing(*_arguments: object, **_keywords: object) -> tuple[()]:
    """The default for a hook that would return events, or any other list."""
    return ()


def _never(*_arguments: object) -> bool:
    return False


@dataclass(frozen=True)
class Adjustable:
    """Something that the host can correct with `/table adjust`, such as a hero's Health."""

    name: str
    now: str
    """Its present value, as it would be typed."""
    set: Callable[[str], Event | None]
    """Takes the value as typed. It returns an event only if the old and new values would not tell enough."""
    character: Character | None = None
    personal: bool = False
    """Whether each player has their own, so that the host must say whose is meant."""
    rating: bool = False
    """Whether it has a current and a full value, so that `5` stands for `5/5`."""
    key: str = ""
    """A lasting name to make its id from, for when `name` can change."""
    place: Place | None = None
    """Where it is being played, if that is secret."""

    @property
    def id(self) -> str:
        return f"{self.character.id if self.character else 0}.{fingerprint(self.key or self.name)}"

    @property
    def title(self) -> str:
        return f"{self.character.name} {self.name}" if self.character else self.name


class _Read(Protocol[S]):
    def __call__(self, text: str, settings: Any, /, *, old: S | None, budgeted: bool) -> S: ...  # noqa: ANN401


class _Notes(Protocol[S_contra]):
    def __call__(self, character: S_contra, /, *, budgeted: bool) -> Sequence[str]: ...


@dataclass(frozen=True, kw_only=True)
class SheetFormat(Generic[T, S]):
    """How a character is written as `Key: value` lines, and read back."""

    template: str
    """A blank sheet."""
    keys: Sequence[str]
    read: _Read[S]
    """Makes a character from a sheet.

    `budgeted` enforces the point limit, and `old` is who is being edited.
    """
    write: Callable[[S], str]
    ratings: Collection[str] = ()
    """The keys that have a current and a full value."""
    key_names: Callable[[T], Mapping[str, str]] = lambda _table: {}
    """This table's own names for any of the keys."""
    notes: _Notes[S] = _nothing
    """Remarks to show under a sheet, such as the points that are left to spend."""
    pregens: Callable[[T], Sequence[Pregen]] = _nothing
    has_earned: Callable[[S], bool] = _never
    """Whether a new sheet holds something unchecked, so that once play has begun the host must approve it."""
    is_experienced: Callable[[S], bool] = _never
    """Whether a sheet holds experience, for which it needs the host even before play has begun."""
    only_reworded: Callable[[S, S], bool] | None = None
    """Whether an edit leaves all that the rules use as it was. By default, only Name and Notes may differ."""


@dataclass(frozen=True, kw_only=True)
class TurnOrder(Generic[T]):
    """For a game with rounds: who goes when. `engine.rules.turns` does the rest."""

    rank: Callable[[T, Character], tuple[int, ...]]
    """A sort key for a character: lower goes earlier."""
    line_up: Callable[[T, Sequence[Character]], Iterable[Event]] = _nothing
    """Settles the initiative of characters who are joining the order."""
    note: Callable[[T, Character], str] = lambda _table, _character: ""
    """What gave a character their place, such as a card."""
    picks_place: Callable[[T, Character], bool] = _never
    """Whether each round waits for this character to say where they go."""
    themself: Callable[[int], Character] | None = None
    """For a game in which a player needs no character: makes one who takes a seat's turns."""
    next_round: Callable[[T], Iterable[Event]] = _nothing
    """Runs between two rounds, before the new one is put in order."""
    begin_turn: Callable[[T, Character], Iterable[Event]] = _nothing
    end_turn: Callable[[T, Character], Iterable[Event]] = _nothing
    end_rounds: Callable[[T], Iterable[Event]] = _nothing


@dataclass(frozen=True, kw_only=True)
class Cards(Generic[T]):
    """For a game with playing cards, which `/deal` and `/deck` can then handle."""

    deal: Callable[[T, Sequence[int], int | None], Iterable[Event]]
    """Carries out `/deal`: gives each of these seats that many cards or, for None, fills its hand."""
    has_hands: bool = True
    free: bool = False
    """Whether any player may handle cards with `/deck`, and not only the host."""
    reserve: int = 0
    """How many cards must stay out of people's hands, so that the rules can always draw."""
    hand_size: Callable[[T], int] = lambda _table: 0
    """What `/deal` fills a hand to from a named deck, if the table has a setting for that."""
    deal_in: Callable[[T, int], Iterable[Event]] = _nothing
    """Runs when someone takes a seat."""


def without_hands(refusal: str) -> Cards[Any]:
    """The cards of a game in which nobody holds any. `/deal` gets this refusal."""

    def refuse(*_arguments: object) -> Iterable[Event]:
        raise RuleError(refusal)

    return Cards(deal=refuse, has_hands=False)


@dataclass(frozen=True, kw_only=True)
class Checks(Generic[T]):
    """For a game in which the GM can call for a check with `/ask`."""

    kinds: Callable[[T], Sequence[Choice[str]]]
    """The checks that can be called for."""
    answers: Callable[[T, Any, Call], Sequence[SuggestedAnswer]]
    """The ways that a character can make a called check, if any.

    Each move must remove it from `Table.calls`.
    """
    number: tuple[str, int] | None = None
    """If a call can carry a number: what the game calls it, such as "modifier", and its lowest value."""


@dataclass(frozen=True, kw_only=True)
class Orders(Generic[T]):
    """For a game whose players can give standing orders."""

    kinds: Collection[str]
    """The kinds of prompt that an order can answer."""
    available: Callable[[T, int], Sequence[StandingOrder]]
    """The orders that a seat can give."""
    usual: Callable[[T, int], Mapping[str, str]] = lambda _table, _seat: {}
    """What one tap sets for a seat: the key of a choice, by the id of its order. A GM's are for the NPCs."""
    answer: Callable[[T, PromptKey, Mapping[str, Sequence[str]]], Move | None] | None = None
    """The move that a seat's orders make for a prompt, given the keys that it chose for each order.

    By default an order makes the suggested answer that has its key, or else the question's default.
    """


@dataclass(frozen=True, kw_only=True)
class Export(Generic[T]):
    """For a game in which more than sheets and settings lasts from one session to the next."""

    pack: Callable[[T, Mapping[int, int]], BaseModel]
    """Returns what to put in the file. The mapping gives each seat's player number in the file."""
    unpack: Callable[[T, Mapping[str, Any], Mapping[int, int]], None]
    """Restores what was packed. The mapping gives the vacant seat for each player number in the file."""
    warnings: Callable[[T], Iterable[str]] = _nothing
    """Names anything that an export would leave behind."""
    inherit: Callable[[T, int, int], Iterable[Event]] = _nothing
    """Runs when an imported character gets a player, to pass on what the vacant seat held."""


@dataclass(frozen=True, kw_only=True)
class Encounter(Generic[T]):
    """A ready-made fight, which the GM brings in with one pick."""

    id: str
    title: str
    pitch: str
    boss: bool = False
    cast: Callable[[T, int], Iterable[Move]]
    """The GM's moves that bring its NPCs on, any boss first, for a party of so many heroes.

    Each move is made before the next is asked for. `engine.rules.encounters.foe` makes the usual one.
    """


def _round_number(table: AnyTable) -> int | None:
    return table.rounds.number if table.rounds else None


@dataclass(frozen=True, kw_only=True)
class Game(Generic[T, S]):
    """One game's rules, as the shared code sees them. `engine.games.plain.game` is the smallest example.

    A game's moves are not listed here. Each is registered where it is written, with `@handler`.
    """

    title: str
    state: type[T]
    """The game's subclass of `Table`."""
    commands: Mapping[str, str]
    """This game's command for each `Move.purpose`, to suggest when someone types another game's."""
    has_gm: bool = True
    """Whether a table may have a GM and NPCs."""

    sheets: SheetFormat[T, S]
    turns: TurnOrder[T] | None = None
    cards: Cards[T] | None = None
    checks: Checks[T] | None = None
    orders: Orders[T] | None = None
    export: Export[T] | None = None
    encounters: Sequence[Encounter[T]] = ()
    lesson: Lesson | None = None

    question: Callable[[T, PromptKey], Question]
    """Builds the question for one of the game's own prompts, or for a turn."""
    prompt_keys: Callable[[T], Iterable[PromptKey]] = _nothing
    """Lists what the game is waiting for, apart from turns, in the order that it can be answered."""
    follow_ups: Collection[str] = ()
    """The kinds of prompt whose subject is the number of a move. Each is asked where that move was told."""
    clean_up: Callable[[T], Iterable[Event]] = _nothing
    """Runs after every change, to drop whatever is finished or belongs to a character who is gone."""
    begin_session: Callable[[T], Iterable[Event]] = _nothing
    end_session: Callable[[T], Iterable[Event]] = _nothing
    losses: Callable[[T], Iterable[str]] = _nothing
    """Describes what would be lost if the session ended now, as a warning. It is given a view's table."""
    seat_left: Callable[[T, int], Iterable[Event]] = _nothing
    require_movable: Callable[[T, Character], object] = _nothing
    """Refuses if a character cannot be given to another player, or retired, just now."""
    adjustables: Callable[[T, int], Iterable[Adjustable]] = _nothing
    """What the host can correct, besides sheets and turns. The seat says whose personal values to list."""
    current_round: Callable[[T], int | None] = _round_number
    """A number that changes each time that play has gone round the table."""

    @property
    def has_hands(self) -> bool:
        return self.cards is not None and self.cards.has_hands

    def wrong_game_error(self, purpose: str = "") -> RuleError:
        """The refusal for another game's command. It suggests this game's command for the same purpose."""
        meant = f"You probably want {self.commands[purpose]}." if purpose in self.commands else "See /help."
        return RuleError(f"That command is for another game, and this table plays {self.title}. {meant}")


AnyGame: TypeAlias = Game[Any, Any]
