"""Prompts: the one way that the rules wait for someone.

A game never opens or closes a prompt. It lists a `PromptKey` for each thing that its state is waiting for,
and after each move `Prompts.reconcile` makes the open prompts match that list. So a prompt cannot outlive its
reason, its character or its player.

Only a prompt's key and timing are stored. Its words and answers are a `Question`, which the game builds
afresh from the state whenever it is needed.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel, Field

from engine.model.moves import Move
from engine.model.places import HOME, NO_THREAD, Place

TURN = "turn"
"""The kind of prompt that asks a player to take their turn."""
PINGS = 2
"""The most times that one prompt pings: when it is asked, and as a nudge."""


class PromptKey(NamedTuple):
    """Says what a table is waiting for, and from whom. While the key stays the same, so does the prompt."""

    kind: str
    seat: int
    character: int
    """The id of the character who is asked, or 0 if the question is for the player themself."""
    subject: int = 0
    """The id of the check, hit or turn that this is about."""
    stage: int = 0
    """A game changes this when the old answers stop making sense. That opens a new prompt, with a new id."""
    news: int = 0
    """A game changes this when more answers have become possible. The same prompt is then posted again."""


class Asking(BaseModel):
    """How a question is being put. It is worked out afresh after each move."""

    lapses: bool = False
    """Whether it has a default answer, to be given when its deadline passes."""
    place: Place = HOME
    outsider: bool = False
    """Whether its player may not read that place, and so is called at the home."""
    cover: int | None = None
    """Who is asked, if not the seat in its key."""
    optional: bool = False
    quiet: bool = False
    stand_in: bool = False
    """Whether a stand-in is to answer it."""


class Prompt(Asking, validate_by_name=True, serialize_by_alias=True):
    """An open question, as it is stored. Buttons refer to it by its id, which is never used again."""

    id: int
    key: PromptKey = Field(validation_alias="wait", serialization_alias="wait")
    asked: datetime
    """When it was asked. Its nudge and its deadline count from here."""
    move: int = 0
    """The number of the move that last posted it."""
    pings: int = 1
    """How many times it has been posted."""

    @property
    def player(self) -> int:
        """Who is to answer it."""
        return self.cover or self.key.seat

    @property
    def call_thread(self) -> int:
        """The thread in which its player is called."""
        return NO_THREAD if self.outsider or self.place.is_hidden else self.place.thread

    @property
    def called(self) -> object:
        """All that decides who is called, and where."""
        return self.place, self.outsider, self.cover, self.stand_in

    def repost(self, move: int) -> None:
        """Have this move post the prompt again."""
        self.move, self.pings = move, self.pings + 1


@dataclass(frozen=True)
class SuggestedAnswer:
    """One answer that a player can give with a tap, and the move that it makes."""

    key: str
    """Names the answer in buttons that stay in Discord, so it must keep its meaning in later versions."""
    label: str
    move: Move
    quick: bool = False
    """Whether it is a button on the public post, in which case its key and label hold no secret."""
    menu: str = ""
    """The heading of a drop-down list to show it in, for when there would be too many buttons."""
    from_hand: bool = False
    """Whether what it does depends on cards that only its player has seen."""

    @property
    def is_public(self) -> bool:
        """Whether it involves no secret at all, so that the host may give it for the player."""
        return self.quick and not (self.from_hand or self.move.secret)


@dataclass(frozen=True)
class Question:
    """What a prompt says, and how it can be answered. It is built from the state, and never stored."""

    topic: str
    """A word or two, like "turn" or "botch", for lists of who is awaited."""
    text: str
    answers: list[SuggestedAnswer]
    default: Move | None
    """The move that is made for a player who is late or away. With None, the table waits for them."""
    open_ended: bool = False
    """Whether a player can do more than is suggested. If not, a lone answer is given without asking."""
    more: str = ""
    """The label of the button that privately shows the answers that are not quick."""
    more_first: bool = False
    """Whether the `more` button is the main way to answer. It then comes first, and is always shown."""
    about: str = ""
    """What sets it apart from the player's other questions of the same kind, such as a Goal's name."""
    optional: bool = False
    """Whether play can go on without an answer. Its player is then not listed as awaited."""
    quiet: bool = False
    """Whether it is only a reminder in its player's inbox, with no call and no ping."""
    rule: str = ""
    """Explains why only this player is asked, to anyone else who taps its buttons."""
    call: str = ""
    """A short sentence for the ping, which is all that a phone's notification shows."""
    detail: str = ""
    """Anything more that must be said in the channel for the buttons to make sense."""
    blocked: bool = False
    """Whether it must wait for another question. Until then no default or standing order answers it."""

    @property
    def can_time_out(self) -> bool:
        """Whether a deadline can answer it."""
        return self.default is not None and not self.blocked


@dataclass(frozen=True)
class StandingOrder:
    """Something that a player can decide in advance, such as "always pass on a Joker", and its choices."""

    id: str
    title: str
    kinds: Collection[str]
    """The kinds of prompt that it answers."""
    choices: Mapping[str, str]
    """Labels by key. Keys are stored, so they must keep their meaning in later versions."""
    ranked: bool = False
    """Whether several may be given, best first."""
    accumulates: bool = False
    """Whether each new choice adds to the earlier ones, and is dropped once it is no longer in `choices`."""


class Prompts(BaseModel):
    """A table's open prompts."""

    open: list[Prompt] = []
    made: int = 0
    """How many there have ever been, which is also the newest id."""

    def find(self, key: PromptKey) -> Prompt | None:
        """The open prompt for a key, whatever news it has had."""
        return next((one for one in self.open if one.key._replace(news=key.news) == key), None)

    def reconcile(self, needed: Mapping[PromptKey, Asking], now: datetime, move: int) -> None:
        """Open, keep and close prompts so that there is one for each key that is needed."""
        kept = []
        for key, asking in needed.items():
            if (old := self.find(key)) is None:
                self.made += 1
                old = Prompt(id=self.made, key=key, asked=now, move=move, **dict(asking))
            prompt = old.model_copy(update={"key": key, **dict(asking)})
            if old.key != key:
                prompt.repost(move)
            if old.called != prompt.called:
                prompt.move, prompt.pings = move, 1  # Its call is in the wrong place, or for someone else.
            if (old.key, old.lapses, old.cover, old.stand_in) != (
                key,
                prompt.lapses,
                prompt.cover,
                prompt.stand_in,
            ):
                prompt.asked = now
            kept.append(prompt)
        self.open = kept
