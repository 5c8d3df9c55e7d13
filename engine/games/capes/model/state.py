"""A Capes table: the Scene and its Page, what each player holds, and the checks that many rules share."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel, Field

from engine.base.errors import RuleError
from engine.base.names import Choice, pick
from engine.base.text import who
from engine.games.capes.model.characters import Figure
from engine.games.capes.model.goals import Goal, Side
from engine.games.capes.model.settings import CapesSettings
from engine.model.events import Acts
from engine.model.places import HOME, NO_THREAD, Place
from engine.model.prompts import PromptKey
from engine.model.table import Character, Table


class Asked(StrEnum):
    """The kinds of prompt."""

    FRAME = "frame"
    CAST = "cast"
    OPENING = "opening"
    ACTION = "action"
    KEEP = "keep"
    REACT = "react"
    EXTRA = "extra"
    PAIRING = "pairing"
    GIFT = "gift"
    ENDING = "ending"
    """Only a practice table waits for a Goal's ending, since it closes as soon as nobody is awaited."""


class Wish(NamedTuple):
    """A Claim that a player has asked for. It is granted, or not, when the Page's Actions begin."""

    goal: int
    side: Side
    character: int


class Action(BaseModel):
    """One character's turn. It makes one Goal or one roll, and may also stake, split and inspire."""

    id: int
    character: int
    spent: bool = False
    """Whether it has made its Goal or its roll."""
    inspired: bool = False
    """Whether it has used an Inspiration."""
    freed: int = 0
    """How many rounds of reactions have ended during it. Each frees a Goal, so its player is asked again."""


class Opening(BaseModel):
    """The start of a Page, when characters are added and Claims made. Its numbers are seats."""

    ready: list[int] = []
    """Those who have asked for a Claim, or passed."""
    wishes: dict[int, list[Wish]] = {}
    """The Claims that each has asked for, first choice first."""
    may_drop: bool = False
    """Whether the players may agree to drop the Goals and end the Scene."""
    dropping: list[int] = []
    """Those who have agreed to that."""


class Page(BaseModel):
    """One round of a Scene: an opening, an Action for each character, extra Actions, and then Resolving."""

    id: int
    number: int
    starter: int
    """The seat that claims and acts first."""
    opening: Opening | None
    """None once the Actions have begun."""
    queue: list[int] = []
    """The characters who are still to act, in order."""
    acted: list[int] = []
    action: Action | None = None
    declined: list[int] = []
    """The seats that have turned down an extra Action since the last Action began."""
    quiet: bool = True
    """Whether everyone has so far chosen to pass."""

    @property
    def all_have_acted(self) -> bool:
        """Whether every character has had their Action."""
        return not (self.opening or self.queue or self.action)


class Scene(BaseModel):
    """A part of the story, in one setting. It goes on, Page after Page, until no Goal is left."""

    number: int
    setting: str
    page: Page
    cast: list[int] = []
    """The characters who are in it."""
    sitting_out: list[int] = []
    """The seats that chose to take no character."""
    goals: dict[int, Goal] = {}


class Resolution(BaseModel):
    """A Goal that has left the table. It is kept until the next Resolving, for its resolver to finish."""

    goal: int
    name: str
    side: Side
    resolver: int
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    opponents: list[int]
    paired: bool = False
    narrated: bool = False
    deadlock: bool = False
    """Whether it ended in a tie. `side` is then the one that its narrator had claimed."""


class Gift(BaseModel):
    """Story Tokens, or else one Inspiration, that a player must give to opponents."""

    id: int
    goal: int
    giver: int
    takers: list[int]
    tokens: int = 0
    inspiration: int = 0


class Capes(Table[Figure]):
    """The whole state of a Capes table. Story Tokens and Inspirations belong to seats, not characters."""

    settings: CapesSettings = Field(default_factory=CapesSettings)
    scene: Scene | None = None
    scene_thread: int = NO_THREAD
    """Where the Scene is being played, or else where the last one was."""
    scene_is_hidden: bool = Field(default=False, exclude=True)
    """True only in a view, if there is a Scene that the viewer may not know of."""
    scenes_made: int = 0
    framer: int | None = None
    """Who last framed a Scene, or passed on it."""
    tokens: dict[int, int] = {}
    inspirations: dict[int, list[int]] = {}
    resolutions: dict[int, Resolution] = {}
    gifts: list[Gift] = []
    hinted: list[str] = []
    """The topics whose hint has been shown."""
    ids_made: int = 0
    made_at_random: int = 0
    """How many random characters have been made, so that the next one differs."""

    never_rewound: ClassVar[tuple[str, ...]] = (*Table.never_rewound, "ids_made")

    def new_id(self) -> int:
        self.ids_made += 1
        return self.ids_made

    def seen_by(self, seat: int) -> dict[str, Any]:
        """Those outside a private thread know nothing of a Scene in it."""
        if self.may_read(seat, Place(thread=self.scene_thread)):
            return {}
        return {"scene": None, "resolutions": {}, "gifts": [], "scene_is_hidden": self.scene is not None}

    @property
    def scene_place(self) -> Place | None:
        return Place(thread=self.scene_thread) if self.scene else None

    def place_of(self, move: int) -> Place:
        """Every roll belongs to the Scene."""
        return super().place_of(move) if move in self.open_moves() else Place(thread=self.scene_thread)

    def place_to_ask(self, key: PromptKey) -> Place | None:
        return Place(thread=self.scene_thread) if key.kind in set(Asked) - {Asked.FRAME} else HOME

    # Players

    def tokens_of(self, seat: int) -> int:
        return self.tokens.get(seat, 0)

    def require_token(self, seat: int, purpose: str) -> None:
        if not self.tokens_of(seat):
            raise RuleError(
                f"{purpose} costs a Story Token, and you have none. "
                "You earn them by losing a Goal on which an opponent staked Debt."
            )

    def inspirations_of(self, seat: int) -> list[int]:
        return self.inspirations.get(seat, [])

    def staked_by(self, seat: int, goal: Goal) -> int:
        """The Debt that a seat has on a Goal, from all of its characters together."""
        return sum(goal.stakes.get(figure.id, 0) for figure in self.cast_of(seat))

    @property
    def players(self) -> list[int]:
        """The seats that have a character in the Scene, from the Page's starter round the table."""
        if self.scene is None:
            return []
        playing = {self.characters[member].seat for member in self.scene.cast}
        return seats_from(self.scene.page.starter, playing.intersection(self.seats))

    @property
    def next_framer(self) -> int | None:
        """The seat whose turn it is to frame a Scene. None if anyone may, as for a table's first."""
        return seats_from(self.framer + 1, self.seats)[0] if self.framer and self.seats else None

    # The Scene

    @property
    def goals(self) -> list[Goal]:
        return list(self.scene.goals.values()) if self.scene else []

    def cast_of(self, seat: int) -> list[Figure]:
        cast = (self.characters[member] for member in (self.scene.cast if self.scene else ()))
        return [figure for figure in cast if figure.seat == seat]

    def in_scene(self, character: Character) -> bool:
        return self.scene is not None and character.id in self.scene.cast

    def has_turn(self, character: Character) -> bool:
        action = self.scene.page.action if self.scene else None
        return action is not None and action.character == character.id

    def acts(self, character: Character, *, follows_up: bool = False) -> Acts:
        """An Action stands for a turn."""
        page = self.require_scene().page
        turn = (page.id, page.action.id) if page.action and self.has_turn(character) else None
        return Acts(character=character.id, name=character.name, turn=turn, follows_up=follows_up)

    def require_scene(self) -> Scene:
        if self.scene is None:
            framer = who(self.next_framer) if self.next_framer else "Anyone"
            raise RuleError(f"No Scene is under way. {framer} can frame one with /scene start.")
        return self.scene

    def require_cast(self, seat: int, typed: str | None) -> list[Figure]:
        """The character that a move names, or else all of this seat's in the Scene."""
        self.require_scene()
        if typed:
            figure = self.own(seat, typed)
            if not self.in_scene(figure):
                raise RuleError(f"{figure.name} is not in this Scene. /scene cast brings a character in.")
            return [figure]
        if not self.cast_of(seat):
            raise RuleError("You have no character in this Scene. Take one with /scene cast.")
        return self.cast_of(seat)

    def goal(self, typed: str) -> Goal:
        if not self.require_scene().goals:
            raise RuleError("There is no Goal on the table. An Action can make one, with /goal create.")
        return pick(typed, goal_choices(self.goals), "a Goal on the table")


def goal_choices(goals: Iterable[Goal]) -> list[Choice[Goal]]:
    return [Choice(goal.ref, goal.name, goal, goal.score) for goal in goals]


def seats_from(first: int, seats: Iterable[int]) -> list[int]:
    """Seats in order round the table, from `first` or, if that is not one of them, the next that is."""
    return sorted(seats, key=lambda seat: (seat < first, seat))
