"""The events that every game shares."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from engine.cards.card import Card, Face
from engine.model.places import HOME, Place
from engine.model.settings import Recording


class Event(BaseModel, frozen=True):
    """One thing that happened during a move. Rules yield events, and the bot turns them into posts.

    An event holds all that is needed to describe it, and nothing that its audience may not know.
    """

    audience: tuple[int, ...] | None = None
    """The seats that may know of this, or None for everyone."""
    reveals: str = ""
    """What secret it makes known, such as "the top of the deck". Only the host can undo a move that does."""
    place: Place | None = None
    """Where it is told, which most rules leave to `told`. In an `Outcome`, None is the home."""


class SecretOptions(Event, frozen=True):
    """Asks for a private reply, because the command's options hold a secret, such as an NPC's sheet.

    Anyone can read the options of a command that has a public reply. A rule yields this when the secrecy
    depends on the table. When it depends only on the move, `Move.secret` says so instead.
    """


class Acts(Event, frozen=True):
    """The next events are a character's own action. `Table.acts` makes this, and a handler yields it first.

    They go in the post of that character's turn or, outside rounds, in a new post.
    """

    character: int
    name: str
    turn: tuple[int, int] | None
    """Numbers that are different for each of this character's turns, or None if it is not their turn."""
    follows_up: bool = False
    """Whether it goes in their last action's post even outside their turn, as spending its chips does."""


class Continues(Event, frozen=True):
    """The next events are a later step of an earlier move, such as a defence, and go in that move's post."""

    move: int
    by: str = ""
    """The character who takes this step, if one does."""


def actor_in(happened: Iterable[Event]) -> str:
    """The name of the character whose action or step these events begin with, or "" if there is none."""
    marks = (event for event in happened if isinstance(event, Acts | Continues))
    return next((mark.name if isinstance(mark, Acts) else mark.by for mark in marks), "")


class Narrated(Event, frozen=True):
    """The story text that came with a move."""

    text: str


class Spoke(Event, frozen=True):
    """Who is speaking, in a move that is only narration."""

    speaker: str
    handout: bytes | None = None


class PortraitSet(Event, frozen=True):
    seat: int
    character: int
    name: str
    portrait: bytes | None


class Opened(Event, frozen=True):
    title: str
    host: int
    gm: str
    """What the game calls its GM, if this table has one."""
    commitment: str
    """The hash of the first session's seed."""


class Joined(Event, frozen=True):
    seat: int
    characters: tuple[str, ...]


class Pregen(BaseModel, frozen=True):
    """A ready-made character."""

    id: str
    name: str
    pitch: str
    npc: bool
    sheet: str


class PregensOffered(Event, frozen=True):
    pregens: tuple[Pregen, ...]


class Left(Event, frozen=True):
    seat: int
    kicked_by: int | None
    for_good: bool = False
    characters: tuple[str, ...]


class KeptOut(Event, frozen=True):
    seat: int


class LetBack(Event, frozen=True):
    seat: int


class SeatsClosed(Event, frozen=True):
    """The seats were closed because someone who was kept out can no longer be recognised."""

    host: int


class RolesChanged(Event, frozen=True):
    host: int
    gm: int | None


class Closed(Event, frozen=True):
    """The table is closed. It takes no more moves until it is reopened."""

    practice: bool = False


class Reopened(Event, frozen=True):
    seats: tuple[int, ...]


class SettingChanged(Event, frozen=True):
    name: str
    value: str


class RecordingChanged(Event, frozen=True):
    """The host has changed which ordinary messages go into the story. Every seat must hear of that."""

    recording: Recording
    seats: tuple[int, ...]


class RecordingIsOn(Event, frozen=True):
    """Tells someone who sits down that their ordinary messages may go into the story."""

    recording: Recording


class CharacterAdded(Event, frozen=True):
    name: str
    seat: int
    npc: bool
    veteran: bool
    """Whether the host let the sheet exceed a new character's budget."""
    party: tuple[str, ...]
    """All the PCs that this seat now plays."""
    in_session: bool


class Prepared(Event, frozen=True):
    """An NPC is made off stage."""

    name: str
    character: int


class SheetShown(Event, frozen=True):
    sheet: str
    notes: tuple[str, ...] = ()
    introduced: bool = False
    """Whether the same post has just named the character."""


class SheetEdited(Event, frozen=True):
    """A sheet was edited. What changed follows in `SheetChanges`, which may have a smaller audience."""

    name: str
    seat: int


class SheetChanges(Event, frozen=True):
    changes: tuple[tuple[str, str, str], ...]
    """Each changed key, with its old and new value."""
    notes: tuple[str, ...]


class Unmasked(Event, frozen=True):
    """An NPC turns out to have another name."""

    was: str
    name: str


class NotesWithheld(Event, frozen=True):
    """An NPC's sheet was shown without its Notes line."""


class Assigned(Event, frozen=True):
    name: str
    was_npc: bool
    seat: int


class Retired(Event, frozen=True):
    name: str


class SheetReturned(Event, frozen=True):
    """A retired character's sheet, for their player to keep."""

    name: str
    sheet: str


class SessionStarted(Event, frozen=True):
    number: int
    seats: tuple[int, ...]


class Dealt(Event, frozen=True):
    counts: dict[int, int]
    """How many cards each seat got."""
    deck: str = ""


class DeckShuffled(Event, frozen=True):
    """The deck was shuffled at some point in this move."""

    deck: str = ""


class TurnPlace(BaseModel, frozen=True):
    """A character's entry in the turn order. The note says what earned it, such as a card."""

    name: str
    note: str


class LeftOut(Event, frozen=True):
    """Rounds have begun without these players, because they have no character."""

    seats: tuple[int, ...]


class RoundBegan(Event, frozen=True):
    number: int
    order: tuple[TurnPlace, ...]


class JoinedOrder(Event, frozen=True):
    entry: TurnPlace
    this_round: bool
    plural: bool = False


class LeftOrder(Event, frozen=True):
    name: str


class TurnEnded(Event, frozen=True):
    name: str
    skipped: bool = False
    plural: bool = False


class SideDown(Event, frozen=True):
    """One side of a fight has nobody standing."""

    npcs: bool
    """Whether it is the NPCs' side."""


class FoughtOn(Event, frozen=True):
    """The rounds go on, although one side has nobody standing."""


class RoundsStopped(Event, frozen=True):
    nobody_left: bool = False


Cause = Literal["absent", "away", "deadline", "order", "host", "host's answer"]
"""Why an answer was given for a player. `absent` has left the table, and `order` is a standing order."""


class Defaulted(Event, frozen=True):
    """A question was answered on a player's behalf. The events of that answer come next."""

    name: str
    topic: str
    cause: Cause
    declined: bool = False
    """Whether the answer was only to pass, so that no event follows."""


class Declined(Event, frozen=True):
    """A player passes, and nothing changes. Right after `Defaulted`, the two are shown as one line."""


class WentAway(Event, frozen=True):
    seat: int
    missed: bool
    """Whether it was for missing deadlines, rather than by choice."""
    cover: int | None = None


class CoverBegan(Event, frozen=True):
    """From now on, an away player's questions are put to another."""

    seat: int
    cover: int
    hand: bool


class Covered(Event, frozen=True):
    """The events just before this were one player's move for another."""

    seat: int
    cover: int


class Returned(Event, frozen=True):
    seat: int


class Paused(Event, frozen=True):
    """Deadlines and nudges are stopped."""


class Abandoned(Event, frozen=True):
    """The table has paused itself, because nobody is playing."""

    host: int
    deserted: bool
    """True if everyone is away, and False if a whole round passed on defaults."""
    unwatched: bool = False
    """Whether it is because stand-ins have made too many moves in a row."""


class Resumed(Event, frozen=True):
    """Deadlines and nudges run again."""

    asked_for: bool
    """False if an ordinary move woke a table that had paused itself."""


class Nudged(Event, frozen=True):
    seat: int | None
    """Who sent the reminder, or None if the scheduler did."""
    unasked: tuple[int, ...] = ()
    """Who is reminded to post, when no question waits for them."""


class OrderGiven(Event, frozen=True):
    """A player has set a standing order. With no labels, they have cancelled it."""

    title: str
    labels: tuple[str, ...]


class UsualOrdersOffered(Event, frozen=True):
    """Each order's title, with the label of its usual choice."""

    orders: tuple[tuple[str, str], ...]


class Called(Event, frozen=True):
    """The GM calls for a check by the named character."""

    seat: int
    name: str
    check: str


class Lapsed(Event, frozen=True):
    """A check that the GM called for is not made."""

    name: str


class SessionEnded(Event, frozen=True):
    number: int


class SeedRevealed(Event, frozen=True):
    """A session is over, so its seed is published, along with the hash of the next one."""

    session: int
    seed: str
    commitment: str
    next_commitment: str
    audit: str
    """The audit file."""


class Step(BaseModel, frozen=True):
    """A summary of a past move, from which undo decides who may take it back."""

    move: int
    seat: int
    what: str
    """What to call the move."""
    seen: tuple[str, ...]
    """What the move showed, such as "2 cards drawn". It never names a card."""
    blind: bool
    """Whether its player learned nothing from it, and so may undo it without the host."""
    final: bool
    """Whether it cannot be undone at all, like the end of a session."""
    place: Place = HOME
    """Where it was told, which is where taking it back is told too."""
    by_stand_in: bool = False


class Undone(Event, frozen=True):
    seat: int
    steps: tuple[Step, ...]


class Amended(Event, frozen=True):
    """The narration of an earlier move is replaced."""

    seat: int
    move: int
    drops_handout: bool = False


class Adjusted(Event, frozen=True):
    """The host has corrected something. What changed follows in `SheetChanges`."""

    seat: int
    hidden: str | None
    """The name of the NPC whose secret sheet was changed, if that is what it was."""


class CardPlaced(Event, frozen=True):
    """The host has fetched a card, from wherever it was, as a correction."""

    card: Card
    where: str


class Proposed(Event, frozen=True):
    """A player asks the host to approve a new or changed sheet."""

    name: str
    seat: int
    new: bool
    replaces: bool


class Judged(Event, frozen=True):
    """The host approves or declines a proposed sheet."""

    name: str
    seat: int
    approved: bool


class Imported(Event, frozen=True):
    sessions: int
    waiting: tuple[tuple[str, ...], ...]
    """The names of each former player's characters, who now need someone to play them."""
    npcs: int


class ImportsWaiting(Event, frozen=True):
    """Tells a newcomer of the imported characters that have no player yet."""

    names: tuple[str, ...]


class Handled(Event, frozen=True):
    """Someone uses `/deck`. In the copy for those who may not see the cards, `faces` is empty."""

    verb: Literal["draw", "play", "discard", "give", "show", "peek", "steal", "top", "bottom"]
    seat: int
    count: int
    faces: tuple[Face, ...] = ()
    to: int = 0
    """The other player: who is given the cards, or loses one."""
    deck: str = ""


class Gathered(Event, frozen=True):
    """Someone shuffles with `/deck`. `what` says which cards went back into the deck."""

    seat: int
    what: str
    deck: str = ""
    ordered: bool = False
