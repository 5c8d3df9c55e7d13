"""What Capes' moves cause."""

from pydantic import BaseModel

from engine.games.capes.model.characters import Ability
from engine.games.capes.model.goals import Aim, Die, Side
from engine.model.events import Continues, Declined, Event


class OnPage(Event, frozen=True):
    """The next events are a Page's bookkeeping, such as its Claims, and go in that Page's post."""

    scene: int
    page: int


class OnResolved(Event, frozen=True):
    """The next events settle a resolved Goal, and go in that Goal's post."""

    goal: int
    narrator: int | None = None
    """The seat whose narration tells how the Goal ended, if this move's does."""


class SideShown(BaseModel, frozen=True):
    side: Side
    dice: tuple[int, ...]
    allies: tuple[tuple[str, int], ...]
    """Each ally's name and stake."""
    claimant: int | None


class GoalShown(Event, frozen=True):
    """What a Goal's index card would show."""

    name: str
    sides: tuple[SideShown, ...]
    leader: Side | None


class Framed(Event, frozen=True):
    number: int
    setting: str
    seat: int
    opens_session: bool


class FramingPassed(Declined, frozen=True):
    seat: int


class CastIn(Event, frozen=True):
    name: str
    seat: int
    was: int
    """Whose they were."""
    tokens_left: int | None
    """None for a player's first character, which is free."""


class SatOut(Event, frozen=True):
    seat: int


class SceneEnded(Event, frozen=True):
    number: int
    dropped: tuple[str, ...]


class DropAgreed(Event, frozen=True):
    seat: int


class DropRefused(Event, frozen=True):
    pass


class PageBegan(Event, frozen=True):
    number: int
    starter: int
    may_drop: bool
    goals: tuple[GoalShown, ...]
    """How they stand, after any overdraw."""
    deadlocked: tuple[str, ...]
    """The names of those whose tie no move can break."""


class Overdrawn(Event, frozen=True):
    name: str
    debt: int
    goal: str
    die: Die
    value: int


class Wished(Event, frozen=True):
    page: int
    seat: int
    goal: str
    side: Side
    rank: int
    """1 for a first choice."""
    ahead: tuple[int, ...]
    """The seats that choose earlier, and may yet take it."""


class Readied(Declined, frozen=True):
    seat: int
    could_claim: bool


class Outbid(Event, frozen=True):
    seat: int


class FellBack(Event, frozen=True):
    """A player gets a Claim that was not their first choice."""

    seat: int
    goal: str
    side: Side


class ActionsBegan(Event, frozen=True):
    order: tuple[str, ...]


class Passed(Event, frozen=True):
    name: str
    acted: bool


class ExtraBought(Event, frozen=True):
    name: str
    seat: int
    tokens_left: int


class ExtraDeclined(Declined, frozen=True):
    seat: int


class GoalCreated(Event, frozen=True):
    name: str


class Rolled(Event, frozen=True):
    name: str
    ability: Ability
    reaction: bool
    die: Die
    aim: Aim
    value: int
    kept: bool | None
    """None while the roller is asked."""


class Untold(Event, frozen=True):
    """The Action's roll came with no narration, which can still be added."""

    goal: int
    move: int


class Recounts(Continues, frozen=True):
    """The narration of this move belongs to an earlier roll."""


class Decided(Event, frozen=True):
    name: str
    die: Die
    value: int
    kept: bool


class NoReaction(Declined, frozen=True):
    seat: int
    goal: str


class ReactionsOver(Event, frozen=True):
    goal: str


class Staked(Event, frozen=True):
    name: str
    side: Side
    count: int
    debt: int


class DieSplit(Event, frozen=True):
    name: str
    die: Die
    halves: tuple[int, int]


class DieLifted(Event, frozen=True):
    name: str
    die: Die
    value: int


class Unresolved(Event, frozen=True):
    goal: str
    leader: Side | None


class Resolved(Event, frozen=True):
    goal: int
    name: str
    side: Side
    totals: tuple[int, int]
    resolver: int


class Deadlocked(Event, frozen=True):
    """A Goal resolves with no winner."""

    goal: int
    name: str
    total: int
    resolver: int


class Concluded(Event, frozen=True):
    """The narration of this move is how a Goal ended."""

    goal: str
    side: Side | None
    """None for a deadlock."""


class DebtReturned(Event, frozen=True):
    name: str
    staked: int
    gained: int
    debt: int


class DebtLost(Event, frozen=True):
    """Debt that did not fit under the limit."""

    name: str
    count: int


class TokensLost(Event, frozen=True):
    seat: int
    count: int


class InspirationsLost(Event, frozen=True):
    seat: int
    values: tuple[int, ...]


class TokensWon(Event, frozen=True):
    seat: int
    tokens: int


class Paired(Event, frozen=True):
    seat: int
    pairs: tuple[tuple[int, int], ...]
    inspirations: tuple[int, ...]


class Given(Event, frozen=True):
    giver: int
    taker: int | None
    """None if there was no opponent, so that the gift is discarded."""
    tokens: int
    inspiration: int


class Corrected(Event, frozen=True):
    """A correction by the host that affects more than the value that was named."""

    goal: str
    what: str
    was: str
    now: str
    consequences: tuple[str, ...]
    """Each is a sentence."""


class Inherited(Event, frozen=True):
    tokens: int
    inspirations: int
