"""Views: what one viewer may know of a table. Everything shown to anyone is made from a view."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from engine.base.text import possessive, who
from engine.cards.card import Card
from engine.cards.chance import Chance
from engine.cards.deck import BURIED, DECK, DISCARDS, hand_of, is_seen_by
from engine.cards.named import NamedDeck
from engine.model.game import AnyGame
from engine.model.pacing import Cover
from engine.model.places import Place, Thread, Threads
from engine.model.prompts import PINGS, TURN, Prompt, PromptKey, Question
from engine.model.registry import game_of
from engine.model.table import NOBODY, AnyTable, Table
from engine.play import waiting
from engine.rules import orders

T = TypeVar("T", bound="Table[Any]")
U = TypeVar("U", bound="Table[Any]")


class AnswerView(NamedTuple):
    """A `SuggestedAnswer` without its move, which could hold a secret."""

    key: str
    label: str
    quick: bool
    menu: str
    is_public: bool


class PromptView(NamedTuple):
    """An open prompt together with its `Question`. Only the player who is asked sees all of its answers.

    Everyone else sees just the quick ones. `PromptKey` and `Question` explain the fields that come from them.
    """

    id: int
    rank: int
    """How many open prompts have a lower id."""
    fresh: bool
    """Whether the latest move opened it, or posted it again."""
    pings: bool
    """Whether posting it should ping its player."""
    due: float | None
    """When its default applies, in Unix seconds."""
    can_order: bool
    """Whether a standing order could answer this kind of prompt."""
    kind: str
    seat: int
    character: int
    subject: int
    name: str
    """The name of the character, or else the player, who is asked."""
    topic: str
    text: str
    call: str
    detail: str
    answers: list[AnswerView]
    more: str | None
    """The label of the button for further answers, or None if it has no such button."""
    more_first: bool
    about: str
    optional: bool
    player: int
    """Who is to answer: `seat`, or its cover."""
    thread: int
    """Where its call is."""
    quiet: bool
    hidden: bool
    """Whether it has no call, because it belongs to a hidden check."""
    stand_in: bool
    """Whether it has no call, because a stand-in is to answer it."""


class View(Generic[T]):
    """A table as one seat may see it, with everyone else's secrets removed.

    Each part is worked out when it is first used, since most messages need only some of them.
    """

    def __init__(self, whole: T, seat: int, deadlines: Mapping[int, float | None]) -> None:
        self._whole, self.seat, self._deadlines = whole, seat, deadlines
        self.person = whole.person_in(seat)
        """The seat of whoever is looking. It is not `seat` when they are playing that as its cover."""

    @cached_property
    def table(self) -> T:
        """The state, without the seed, or any pile or sheet that is not the viewer's to see."""
        return _visible(self._whole, self.seat)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """How many cards are in each pile, including the piles whose cards are hidden."""
        return {name: len(pile) for name, pile in self._whole.piles.items()}

    def sizes_in(self, deck: str) -> dict[str, int]:
        """The same for a deck of any name."""
        return self._whole.deck_called(deck).sizes

    @property
    def exportable_decks(self) -> list[NamedDeck]:
        """Whole decks, with each pile sorted. The list of one that keeps its order is the director's."""
        return [
            deck.model_copy(update={"piles": {name: sorted(pile) for name, pile in deck.piles.items()}})
            for deck in self._whole.decks
            if not deck.ordered or self._whole.directs(self.seat)
        ]

    @cached_property
    def prompts(self) -> list[PromptView]:
        """Those that the viewer may know of, apart from the quiet ones."""
        return self._shown(prompt for prompt in self._whole.prompts.open if not prompt.quiet)

    @cached_property
    def inbox(self) -> list[PromptView]:
        """All that the viewer is to answer, with the quiet prompts and those of anyone they cover for."""
        return self._shown(prompt for prompt in self._whole.prompts.open if prompt.player == self.person)

    def _shown(self, prompts: Iterable[Prompt]) -> list[PromptView]:
        shown = []
        for prompt in prompts:
            full = _prompt_view(self._whole, prompt, self.seat, self._deadlines.get(prompt.id))
            if self.person in {prompt.player, prompt.key.seat} or self._whole.may_read(
                self.seat, prompt.place
            ):
                shown.append(full)
            elif not prompt.place.is_hidden:
                shown.append(_masked(full, prompt))
        return shown

    @property
    def game(self) -> AnyGame:
        return game_of(self._whole)

    @property
    def hand(self) -> list[Card]:
        return self.table.hand(self.seat)

    @property
    def my_prompts(self) -> list[PromptView]:
        return [prompt for prompt in self.prompts if prompt.seat == self.seat]

    @property
    def drawable(self) -> int:
        return sum(self.sizes.get(pile, 0) for pile in (DECK, DISCARDS, BURIED))

    def cards_held(self, seat: int) -> int:
        return self.sizes.get(hand_of(seat), 0)

    def require_seat(self) -> None:
        self.table.require_seat(self.seat)

    def of(self, state: type[U]) -> "View[U]":
        """This view, typed as one game's. It refuses if the table plays another game."""
        if not isinstance(self._whole, state):
            raise self.game.wrong_game_error()
        return cast("View[U]", self)


AnyView: TypeAlias = View[Any]


def view_for(
    table: AnyTable,
    seat: int,
    deadlines: Mapping[int, float | None] | None = None,
    cover: Cover | None = None,
) -> AnyView:
    """Make the view for a seat, or the public view for `NOBODY`. `deadlines` gives due times by prompt id.

    With a `cover`, it is the view from which that player makes the away seat's moves.
    """
    if cover:
        table, seat = table.model_copy(update={"covered": cover}), cover.owner
    return View(table, seat, deadlines or {})


def view_in(table: AnyTable, thread: int, deadlines: Mapping[int, float | None] | None = None) -> AnyView:
    """The view that everyone who can read a thread may have."""
    opened = Threads(known={**table.threads.known, thread: Thread()})
    return view_for(table.model_copy(update={"threads": opened}), NOBODY, deadlines)


def _visible(table: T, seat: int) -> T:
    person = table.person_in(seat)
    reads_npcs = table.directs(seat) and seat in table.seats
    holder = seat if _has_hand(table) else NOBODY
    return table.model_copy(
        update={
            **table.seen_by(person),
            **_visible_story(table, person, reads_npcs=reads_npcs),
            "pacing": table.pacing.model_copy(
                update={"orders": {person: table.pacing.orders.get(person, {})}}
            ),
            "chance": Chance(seed=""),
            "piles": {
                name: cards for name in table.piles if (cards := table.visible_pile(name, holder)) is not None
            },
            "decks": [deck.seen(lambda pile: is_seen_by(pile, holder)) for deck in table.decks],
            "characters": {
                character.id: character.mask() if character.npc and not reads_npcs else character
                for character in table.characters.values()
            },
        }
    )


def _has_hand(table: AnyTable) -> bool:
    return table.covered is None or table.covered.hand


def _visible_story(table: AnyTable, seat: int, *, reads_npcs: bool) -> dict[str, Any]:
    def reads(place: Place) -> bool:
        return table.may_read(seat, place)

    closed = table.threads.closed_to(seat)
    last = table.last
    if last and not reads(last.place):
        last = last.model_copy(update={"seat": NOBODY, "what": "a move", "seen": ()})
    return {
        "off_stage": table.off_stage if reads_npcs else {},
        "notes": table.notes if reads_npcs else {},
        "walk_ons": {thread: names for thread, names in table.walk_ons.items() if thread not in closed},
        "scene_titles": {
            thread: title for thread, title in table.scene_titles.items() if thread not in closed
        },
        "narrations": [one for one in table.narrations if reads(table.place_of(one.move))],
        "last": last,
    }


def _masked(shown: PromptView, prompt: Prompt) -> PromptView:
    """What those outside a private thread know of a prompt in it: whose move it is, and little more."""
    shown = shown._replace(subject=0, detail="", about="", answers=[], more_first=True, can_order=False)
    if prompt.outsider:  # They are called at the home, so its readers learn what about.
        call = f"{shown.name}: {shown.topic}" if shown.character else shown.topic
        call += ", in a private scene"
        return shown._replace(
            call=call, text=f"{shown.topic}.", more=None if shown.kind == TURN else "Answer…"
        )
    words = "in a private thread"
    return shown._replace(
        kind="", character=0, name=who(prompt.player), topic=words, call=words, text=f"{words}.", more=None
    )


def _prompt_view(table: AnyTable, prompt: Prompt, viewer: int, due: float | None) -> PromptView:
    key, question = prompt.key, waiting.question(table, prompt.key)
    return PromptView(
        id=prompt.id,
        fresh=prompt.move == table.move and not prompt.stand_in,
        pings=prompt.pings <= PINGS and prompt.player not in table.pacing.away,
        due=None if prompt.stand_in else due,
        can_order=orders.can_answer(table, key.kind) and not prompt.cover,
        kind=key.kind,
        seat=key.seat,
        character=key.character,
        subject=key.subject,
        name=table.name_asked(key),
        topic=question.topic,
        text=question.text,
        call=question.call or _plain_call(table, key, question),
        detail=question.detail,
        rank=sum(other.id < prompt.id for other in table.prompts.open),
        answers=[
            AnswerView(answer.key, answer.label, answer.quick, answer.menu, answer.is_public)
            for answer in question.answers
            if answer.quick or (key.seat == viewer and _has_hand(table))
        ],
        more=question.more if question.more_first or not all(one.quick for one in question.answers) else None,
        more_first=question.more_first,
        about=question.about,
        optional=question.optional,
        player=prompt.player,
        thread=prompt.call_thread,
        quiet=prompt.quiet,
        hidden=prompt.place.is_hidden,
        stand_in=prompt.stand_in,
    )


def _plain_call(table: AnyTable, key: PromptKey, question: Question) -> str:
    if key.kind == TURN:
        return f"{possessive(table.name_asked(key))} turn"
    return f"{table.name_asked(key)}: {question.topic}" if key.character else question.topic
