"""The moves that every game shares.

In any move, `character` is an id or a name as it was typed, and None means the obvious character. `player` is
a seat.
"""

from typing import Any, ClassVar, Literal

from pydantic import BaseModel

from engine.cards.audit import Audited
from engine.model.places import HOME, Place


class Move(BaseModel, frozen=True, extra="forbid"):
    """Something that a player asks to do. It is plain data: a function marked `@handler` carries it out.

    A move's fields are its options, not yet checked against the rules. Its class variables tell the shared
    code how to treat every move of that kind.
    """

    text: str | None = None
    """The player's narration."""
    end_turn: bool = False
    """Whether to end the acting character's turn afterwards, if it is theirs."""
    hidden: bool = False
    """Whether it is a check that only its maker and the GM may know of."""

    purpose: ClassVar[str] = ""
    """A word like "attack". A game that lacks this move suggests its own command for the same purpose."""
    label: ClassVar[str] = "move"
    """What an undo calls it, after "Vesper's". One that holds `{}` has "Vesper's" put there instead."""
    needs_part: ClassVar[Literal["turns", "checks"] | None] = None
    """The part that a `Game` must have for this move to make sense."""
    belongs_to: ClassVar[Literal["place", "scene", "table"]] = "place"
    """A move is told in the place where it is made, but for two kinds. One that belongs to the `table` is
    never told in secret, nor made by a cover. One that belongs to `Table.scene_place` keeps its readers.
    """
    needs_seat: ClassVar[bool] = True
    needs_open_table: ClassVar[bool] = True
    shows_presence: ClassVar[bool] = True
    """Whether making it counts as being present, and so brings a player back from being away."""
    outside_game: ClassVar[bool] = False
    """Whether it changes nothing in the game itself, like a nudge. Undo skips such moves."""

    @property
    def secret(self) -> bool:
        """Whether its options hold a secret. Anyone can read the options of a command with a public reply."""
        return False

    @property
    def has_words(self) -> bool:
        """Whether any of its options is text, which someone may have typed."""
        return any(type(value) is str and value for _, value in self)


class TableMove(Move, frozen=True):
    """A move that concerns the whole table, such as a change to its seats or its cast."""

    belongs_to = "table"


class SecretMove(Move, frozen=True):
    """A move whose options are always secret."""

    @property
    def secret(self) -> bool:
        return True


class CharacterMove(Move, frozen=True):
    """A move that is made by, or done to, one character."""

    character: str | None = None


class ModeratorMove(TableMove, frozen=True):
    """A move for the host, or for anyone who manages the channel, even without a seat."""

    moderator: bool = False
    needs_seat = False


class Answer(Move, frozen=True):
    """An answer to a prompt: either the `key` of a suggested answer, or a `move` built in the turn panel."""

    prompt: int
    through: int | None = None
    """For a button that several players share: the last id of a range of prompts that starts at `prompt`."""
    key: str = ""
    move: Move | None = None
    needs_seat = False


class Join(TableMove, frozen=True):
    label = "arrival"
    needs_seat = False


class Leave(TableMove, frozen=True):
    label = "departure"
    shows_presence = False


class Withdraw(TableMove, frozen=True):
    """Leaving for good, which even a closed table allows."""

    label = "departure"
    shows_presence = False
    needs_open_table = False


class Kick(ModeratorMove, frozen=True):
    """Remove a player. For one who has already gone, only change whether they may return."""

    label = "removal of a player"
    player: int
    keep_out: bool | None = None


class CloseSeats(TableMove, frozen=True):
    """Close the seats, since the people in some that are kept out have been `erased`. The bot makes it."""

    label = "closing of the seats"
    erased: tuple[int, ...]
    needs_seat = False


class AppointHost(ModeratorMove, frozen=True):
    label = "change of host"
    player: int
    gm: bool | None = None


class Close(ModeratorMove, frozen=True):
    """Close the table, keeping its state so that it can be reopened."""

    label = "closing of the table"


class Reopen(ModeratorMove, frozen=True):
    label = "reopening of the table"
    moving: bool = False
    """Whether the table is coming from another channel, in which case it need not be closed."""
    needs_open_table = False


class Force(Move, frozen=True):
    """The host answers for one player, or for all: with the defaults, or with one chosen answer."""

    label = "answer for a player"
    player: int | None = None
    answer: str | None = None


class TimeOut(Move, frozen=True):
    """Give the default answers to prompts whose deadlines have passed. The scheduler makes this move."""

    label = "deadline"
    prompts: tuple[int, ...]
    needs_seat = False


class Nudge(Move, frozen=True):
    """Remind people of their prompts. A player may name a `player`, and the scheduler names `prompts`."""

    player: int | None = None
    prompts: tuple[int, ...] = ()
    needs_seat = False
    outside_game = True


class Away(TableMove, frozen=True):
    back: bool = False
    cover: int | None = None
    """Who plays their characters meanwhile, hand included."""
    shows_presence = False
    outside_game = True


class TakeCover(TableMove, frozen=True):
    """The GM takes on an away player's questions, without their hand."""

    player: int
    outside_game = True


class Pause(ModeratorMove, frozen=True):
    shows_presence = False
    outside_game = True


class Resume(ModeratorMove, frozen=True):
    shows_presence = False
    outside_game = True


class SetOrder(SecretMove, frozen=True):
    """Give or cancel a standing order."""

    order: str
    value: str
    shows_presence = False
    outside_game = True


class TakeUsualOrders(SecretMove, frozen=True):
    shows_presence = False
    outside_game = True


class CallCheck(CharacterMove, frozen=True):
    """The GM asks a player to make a check."""

    label = "call for a check"
    needs_part = "checks"
    player: int | None = None
    """If None, it is whoever plays `character`."""
    check: str
    number: int | None = None


class LetLapse(CharacterMove, frozen=True):
    """Decline to make a check that the GM called for."""

    label = "pass on a check"


class ChangeSetting(TableMove, frozen=True):
    label = "change of a setting"
    name: str
    value: str


class AddCharacter(TableMove, frozen=True):
    label = "new character"
    sheet: str
    npc: bool = False
    veteran: bool = False
    """Whether the sheet may exceed a new character's budget. Only the host can allow that."""
    off_stage: bool = False
    """Whether it is an NPC whom the players do not know of yet."""

    @property
    def secret(self) -> bool:
        return self.npc or self.off_stage


class TakePregen(TableMove, frozen=True):
    """Take a ready-made character: the one named, or else the first that is free."""

    label = "new character"
    name: str | None = None
    npc: bool | None = None
    off_stage: bool = False


class EditCharacter(TableMove, CharacterMove, frozen=True):
    label = "edit"
    sheet: str
    veteran: bool = False
    based_on: str | None = None
    """The fingerprint of the sheet when editing began, so that changes made since are not overwritten."""
    started_from: str | None = None
    """That sheet itself, if it is known. Then only the lines that differ from it are changed."""


class ShowCharacter(CharacterMove, frozen=True):
    """Post a character's sheet."""

    label = "showing of a sheet"


class AssignCharacter(TableMove, CharacterMove, frozen=True):
    label = "handing over of a character"
    player: int


class RetireCharacter(TableMove, CharacterMove, frozen=True):
    """Remove a character from the table."""

    label = "retiring of a character"


class StartSession(TableMove, frozen=True):
    label = "start of the session"
    salt: int


class EndSession(TableMove, frozen=True):
    label = "end of the session"
    session: int
    seed: str
    """The secret seed of the next one."""
    audited: tuple[Audited, ...] = ()
    """The session's records so far."""


class Deal(TableMove, frozen=True):
    label = "deal"
    purpose = "begin"
    salt: int
    """Used if this deal starts the session."""
    player: int | None = None
    count: int | None = None
    deck: str | None = None
    without_gm: bool = False


class Say(CharacterMove, frozen=True):
    label = "narration"
    name: str | None = None
    """A walk-on, who has no sheet."""
    handout: bytes | None = None
    """A picture to show. The engine only passes it on."""

    @property
    def secret(self) -> bool:
        return self.handout is not None  # The file in its options still has its metadata.


class SetPortrait(TableMove, SecretMove, CharacterMove, frozen=True):
    """Give a character a portrait or, with none, take theirs away. The engine only passes it on."""

    portrait: bytes | None = None
    outside_game = True


class TurnMove(Move, frozen=True):
    needs_part = "turns"


class StartRounds(TurnMove, frozen=True):
    label = "start of rounds"
    purpose = "begin"
    order: str | None = None
    """The names of characters who go ahead of everyone else, separated by commas."""
    characters: str | None = None
    """Who is in the fight. By default it is the NPCs, and the PCs who are in the scene."""
    without: str | None = None
    """Who is left out of it."""


class FightOn(TurnMove, frozen=True):
    """Go on with the rounds, although one side has nobody standing."""

    label = "choice to go on with the rounds"


class StopRounds(TurnMove, frozen=True):
    label = "end of rounds"
    purpose = "stop"


class EndTurn(TurnMove, CharacterMove, frozen=True):
    label = "the end of {} turn"
    purpose = "pass"


class SkipTurn(TurnMove, CharacterMove, frozen=True):
    label = "the skipping of {} turn"
    purpose = "skip"


class AddToOrder(TurnMove, CharacterMove, frozen=True):
    label = "change to the order"
    purpose = "enter"
    player: int | None = None
    """In place of `character`: their only one or, in a game that allows it, the player themself."""


class RemoveFromOrder(TurnMove, CharacterMove, frozen=True):
    """Take a character out of the turn order."""

    label = "change to the order"


class Undo(TableMove, frozen=True):
    count: int = 1
    earlier: tuple[Any, ...] = ()
    """The table as it stood before each of the last few moves, latest first."""


class Amend(TableMove, frozen=True):
    """Replace the narration of an earlier move with `text`."""

    move: int
    place: Place = HOME
    """Where that narration was told."""
    drops_handout: bool = False
    outside_game = True


class Adjust(TableMove, CharacterMove, frozen=True):
    """The host corrects a value, such as a line of a sheet. See `Adjustable`."""

    label = "correction"
    what: str
    value: str
    player: int | None = None


class Judge(TableMove, frozen=True):
    """The host approves or declines a proposed sheet."""

    label = "ruling on a sheet"
    proposal: int
    approve: bool


class CardMove(Move, frozen=True):
    """A `/deck` move, which handles cards with no rule behind it. Several `cards` are separated by commas."""

    deck: str | None = None


class DrawCards(CardMove, frozen=True):
    label = "draw"
    count: int = 1
    face_up: bool = False
    discard: bool = False
    """Whether they are shown and then discarded, as a prompt is."""


class LayCards(CardMove, frozen=True):
    """The base of the moves that give up cards, face up or face down."""

    cards: str
    face_down: bool = False

    @property
    def secret(self) -> bool:
        return self.face_down


class PlayCards(LayCards, frozen=True):
    label = "play"


class DiscardCards(LayCards, frozen=True):
    label = "discard"


class GiveCards(LayCards, frozen=True):
    label = "gift"
    player: int


class ReturnCards(LayCards, frozen=True):
    label = "return of cards"
    bottom: bool = False


class StealCard(CardMove, frozen=True):
    label = "taking of a card"
    player: int


class ShowCards(CardMove, frozen=True):
    label = "showing of cards"
    cards: str


class Peek(CardMove, frozen=True):
    label = "look at the deck"
    count: int = 1


class Shuffle(CardMove, frozen=True):
    label = "shuffle"
    what: Literal["deck", "discards", "table", "everything"] = "discards"
