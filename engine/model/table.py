"""The state that every game shares. A game's own state is a subclass of `Table`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, ClassVar, Generic, Literal, Self, TypeAlias, TypeVar

from pydantic import BaseModel, Field

from engine.base import limits
from engine.base.errors import AmbiguousError, NotInChargeError, NotSeatedError, RuleError
from engine.base.names import Choice, Player, pick
from engine.base.text import listing, possessive, spelling, who
from engine.cards.card import Card, in_hand_order, parse_card
from engine.cards.chance import Chance
from engine.cards.deck import Deck, face_down, hand_of, is_seen_by
from engine.cards.named import NamedDeck
from engine.model.events import Acts, Step
from engine.model.pacing import Cover, Pacing
from engine.model.places import HOME, NO_THREAD, Place, Threads
from engine.model.practice import LEARNER, Practice
from engine.model.prompts import PromptKey, Prompts
from engine.model.settings import TableSettings
from engine.model.story import Clock, OwedNarration, Premise

FORMAT = 1
"""The version of a stored table's document."""

NOBODY = 0
"""A seat number that no player ever has."""


class Character(BaseModel):
    """Someone in the story: a player's character (a PC), or one of the GM's (an NPC).

    Each game subclasses this to add what its sheets hold.
    """

    id: int = 0
    name: str
    npc: bool = False
    seat: int = NOBODY
    """Who plays a PC. It is kept when they leave, so that the character is theirs again if they return."""
    masked: bool = Field(default=False, exclude=True)
    """True only in a view, for a character whose sheet the viewer may not read."""
    player: Player | None = Field(default=None, exclude=True, repr=False)
    """Never stored: who plays a PC, so that typing their name finds it. See `Table.introduce`."""

    has_sheet: ClassVar[bool] = True
    """False for a kind of character that is too simple to have one, such as red23's Mooks."""
    plural: ClassVar[bool] = False
    """True for a group, whose name takes a plural verb."""

    @property
    def is_pc(self) -> bool:
        """False for an NPC, and for whoever only takes the turns of a player who has no character."""
        return self.has_sheet and not self.npc

    @property
    def ref(self) -> str:
        """Names this character in a move or a menu, in a way that no typed name can be mistaken for."""
        return f"id:{self.id}"

    @property
    def down(self) -> bool:
        """Whether the character is in no state to take turns."""
        return False

    def rename(self, name: str) -> None:
        self.name = name

    def take_over_from(self, old: Self) -> None:
        """Take over the id and the player of `old`.

        Editing a sheet makes a new character, who then calls this.
        """
        self.id, self.npc, self.seat = old.id, old.npc, old.seat

    def mask(self) -> Self:
        """A copy of an NPC with only what players may know.

        A game with NPCs overrides this to hide the sheet.
        """
        return self.model_copy(update={"masked": True})


C = TypeVar("C", bound=Character)
T = TypeVar("T")
Picked = TypeVar("Picked", bound=Character)


def as_choices(characters: Iterable[Picked]) -> list[Choice[Picked]]:
    return [Choice(one.ref, one.name, one, player=one.player) for one in characters]


class Rounds(BaseModel):
    """The turn order, while rounds are running. Each list holds character ids."""

    number: int = 0
    members: list[int] = []
    """Everyone who is in the order."""
    undecided: list[int] = []
    """Those who have yet to pick their place in this round, which waits for them."""
    queue: list[int] = []
    """Those whose turn is still to come in this round."""
    active: list[int] = []
    """Those whose turn it is. Allies who are next to each other can go at once, as a block."""
    began: int = 0
    """The number of the move that started these rounds."""
    blocks_begun: int = 0
    """Counts every block so far, so that each turn gets a prompt of its own."""
    order: list[int] = []
    """An order that the host has set, which overrides the game's for those in it."""
    order_lapses: bool = False
    """Whether that order is only a correction, which a game may drop when it next draws for places."""
    holding: list[int] = []
    """Those who have put off their turn. They get no other until they take it."""
    thread: int = NO_THREAD
    """Where the rounds were started."""
    bystanders: list[int] = []
    """Those who are not in the fight, and play on as if there were none."""
    sides: Literal["one", "both", "one left"] = "one"
    """Whether both PCs and NPCs are standing. With `one left` they were, and the GM is asked what now."""

    @property
    def place(self) -> Place:
        return Place(thread=self.thread)

    @property
    def awaited(self) -> list[int]:
        return self.active or self.undecided

    def drop(self, character: int) -> None:
        waiting = (self.undecided, self.queue, self.active, self.holding)
        for ids in (self.members, self.order, self.bystanders, *waiting):
            ids[:] = [other for other in ids if other != character]


class Proposal(BaseModel, frozen=True):
    """A change to a sheet, or a new one, that waits for the host."""

    seat: int
    character: int
    """The id of the character, or `NOBODY` for a new one."""
    name: str
    changes: tuple[tuple[str, str, str], ...]
    """Each changed key, with its old and new value."""


class Call(BaseModel, frozen=True):
    """A check that the GM has called for."""

    move: int
    check: str
    """The game's key for the kind of check."""
    name: str
    number: int | None = None
    """A difficulty or a modifier, in a game that has one."""


class Together(BaseModel):
    """What will be done with everyone's cards, once each player has played one."""

    move: int
    caller: int
    purpose: Literal["pass", "draft", "reveal"]
    deck: str
    seats: list[int]
    """Who takes part, in the order that hands go round."""
    excused: list[int] = []
    passes: int = 0


class Table(BaseModel, Generic[C]):
    """The whole state of one group's game, secrets included. It is stored as one JSON document.

    Players appear only as seats, which are numbers: the engine stores nothing of who sits in them. Each
    game subclasses this to add its own state. Anything shown to a player must come from a `View` instead.

    The `require_` methods raise a `RuleError` unless their condition holds. Where one takes `doing`, that
    ends the sentence "Only the host can …".
    """

    format: int = FORMAT
    game: str
    """The game's key in the registry."""
    move: int = 1
    """The number of the latest move."""
    now: datetime
    """The time of the latest move."""
    closed: bool = False
    seats: list[int] = [1]
    """The seats that have a player now."""
    seats_made: int = 1
    departed: dict[int, Literal["left", "removed", "kept out"]] = {}
    """How each empty seat was given up, which decides whether its player may return."""
    host: int = 1
    """The seat that manages the table. It need not be the GM's."""
    gm: int | None = None
    settings: TableSettings = Field(default_factory=TableSettings)
    characters: dict[int, C] = {}
    off_stage: dict[int, C] = {}
    """NPCs whom only the director knows of. No game's rules see them."""
    characters_made: int = 0
    session: int = 0
    """The number of the session that is running, or else of the last one."""
    running: bool = False
    chance: Chance
    piles: dict[str, list[Card]] = {}
    """Every card, by the name of its pile. Change these only through `deck`."""
    decks: list[NamedDeck] = []
    """The table's own decks, which have piles of their own. No game's rules touch them."""
    played: dict[str, list[int]] = {}
    """By the name of a deck, the seats that have played a card since it was last dealt or passed."""
    together: Together | None = None
    rounds: Rounds | None = None
    prompts: Prompts = Field(default_factory=Prompts)
    proposals: dict[int, Proposal] = {}
    """Sheets that wait for the host's approval, by the number of the move that proposed each."""
    calls: dict[int, Call] = {}
    """Checks that the GM has called for, by the id of the character who is to make each."""
    pacing: Pacing = Field(default_factory=Pacing)
    retired: list[str] = []
    """The names of the last PCs to be retired in play."""
    vacant: list[int] = []
    """Seats that nobody has, in which imported characters wait for a player."""
    last: Step | None = None
    """The latest move that has not been undone."""

    threads: Threads = Field(default_factory=Threads)
    placed: dict[int, Place] = {}
    """Where each of the `open_moves` was told, if not at the home."""
    premise: Premise = Premise()
    scene_titles: dict[int, str] = {}
    """The title of the scene that is being played in each thread."""
    notes: dict[int, str] = {}
    """The director's private notes, by character id."""
    spotlights: dict[int, int] = {}
    """The seats from which a post is wanted, each with the move that asked for it."""
    narrations: list[OwedNarration] = []
    practice: Practice | None = None
    clocks: list[Clock] = []
    walk_ons: dict[int, list[str]] = {}
    """The names that have lately spoken with no sheet: in each private thread, and under 0 in the open."""

    here: Place = Field(default=HOME, exclude=True)
    """Only during a move: where it is being made."""
    covered: Cover | None = Field(default=None, exclude=True)
    """Only during a move or in a view: the cover by which someone is playing another's seat."""

    by_stand_in: bool = Field(default=False, exclude=True)
    """Only during a move: whether a stand-in is making it."""

    never_rewound: ClassVar[tuple[str, ...]] = (
        "move",
        "seats_made",
        "characters_made",
        "pacing",
        "threads",
        "notes",
    )
    """The fields that undo leaves alone. The counters are among them so that no id is ever given twice."""

    gm_title: ClassVar[str] = "GM"

    def clone(self) -> Self:
        """A deep copy, made by writing the table as JSON and reading it back."""
        copy = self.model_validate_json(self.model_dump_json())
        copy.introduce({one.seat: one.player for one in self.characters.values() if one.player})
        return copy

    def introduce(self, players: Mapping[int, Player]) -> None:
        """Say who is in each seat, so that a player's name or mention finds their PC. It is never stored."""
        for character in self.characters.values():
            character.player = None if character.npc else players.get(character.seat)

    def seen_by(self, seat: int) -> dict[str, Any]:
        """Replacements for a game's own secret fields, holding only what this seat may know.

        Views use this.
        """
        return {}

    def visible_pile(self, pile: str, seat: int) -> list[Card] | None:
        """A pile's cards as this seat may see them, or None if the pile is hidden from them.

        Views use this.
        """
        if not is_seen_by(pile, seat):
            return None
        return in_hand_order(self.deck[pile]) if pile in {hand_of(seat), face_down(seat)} else self.deck[pile]

    @property
    def previous_move(self) -> int:
        return self.last.move if self.last else self.move - 1

    # Places

    def open_moves(self) -> set[int]:
        """The moves that can still have a later step. A game adds its own, such as an attack's."""
        owed = [one.move for one in self.narrations] + ([self.together.move] if self.together else [])
        return {*(call.move for call in self.calls.values()), *self.spotlights.values(), *owed}

    def place_of(self, move: int) -> Place:
        """Where one of the `open_moves` was told."""
        return self.placed.get(move, HOME)

    def place_to_ask(self, key: PromptKey) -> Place | None:
        """Where a prompt belongs if it follows no move, such as a turn. None leaves that open."""
        return self.rounds.place if self.rounds and key.character in self.rounds.members else None

    @property
    def scene_place(self) -> Place | None:
        """For a game that has one scene at a time: where that is being played."""
        return None

    @property
    def next_framer(self) -> int | None:
        """For a game whose scenes are started in turn: whose turn that is."""
        return None

    @property
    def backstage(self) -> Place:
        """Where whatever is done off stage is told."""
        return Place(only=(self.director,))

    def person_in(self, seat: int) -> int:
        """The seat of whoever is playing this one just now: itself, unless a cover is."""
        return self.covered.player if self.covered and self.covered.owner == seat else seat

    def may_read(self, seat: int, place: Place) -> bool:
        return self.threads.may_read(self.person_in(seat), place)

    # Seats

    @property
    def director(self) -> int:
        """Who plays the NPCs: the GM, or the host where there is none."""
        return self.gm or self.host

    @property
    def director_title(self) -> str:
        return f"the {self.gm_title}" if self.gm else "the host"

    @property
    def stand_in_seats(self) -> list[int]:
        return self.practice.stand_ins if self.practice else []

    @property
    def practice_is_lost(self) -> bool:
        return self.practice is not None and any(hero.down for hero in self.played_by(LEARNER))

    def has_stand_in(self, key: PromptKey) -> bool:
        """Whether a stand-in is to answer a prompt, and so nobody is called for it."""
        return key.seat in self.stand_in_seats or key.character in self.pacing.handed

    def require_seat(self, seat: int) -> None:
        """Refuse unless the person who is moving has a seat."""
        if seat not in self.seats:
            raise NotSeatedError

    def require_host(self, seat: int, doing: str) -> None:
        if not self._holds(seat, self.host):
            raise NotInChargeError(f"Only the host, {who(self.host)}, can {doing}.")

    def require_director(self, seat: int, doing: str) -> None:
        if not self.directs(seat):
            raise NotInChargeError(f"Only {self.director_title}, {who(self.director)}, can {doing}.")

    def require_host_or_gm(self, seat: int, doing: str) -> None:
        if not self._holds(seat, self.gm):
            self.require_host(seat, doing)

    def directs(self, seat: int) -> bool:
        return self._holds(seat, self.director)

    def _holds(self, seat: int, role: int | None) -> bool:
        """A cover has a seat's characters, and none of its authority."""
        return seat == role == self.person_in(seat)

    def require_seated(self, player: int) -> int:
        """Refuse unless the person whom a move names has a seat, and return that seat."""
        if player not in self.seats:
            raise RuleError("That person has no seat at this table. They can take one with /table join.")
        return player

    def require_session(self) -> None:
        if not self.running:
            raise RuleError(
                f"No session is running. The host, {who(self.host)}, starts one with /session start."
            )

    # Cards

    @property
    def deck(self) -> Deck:
        return Deck(self.piles, self.chance)

    @property
    def every_deck(self) -> list[Deck]:
        """The game's own, which has no name and may have no cards, and then the named ones."""
        return [self.deck, *(one.handle(self.chance) for one in self.decks)]

    def deck_called(self, name: str) -> Deck:
        return next(deck for deck in self.every_deck if deck.name == name)

    def hand(self, seat: int) -> list[Card]:
        return in_hand_order(self.deck[hand_of(seat)])

    def held_by(self, seat: int) -> set[tuple[str, Card]]:
        """A seat's hand from every deck: each card, after the name of its deck."""
        return {(deck.name, card) for deck in self.every_deck for card in deck[hand_of(seat)]}

    def require_own_hand(self, seat: int) -> None:
        """Refuse a move that needs a hand, if it is being made by a cover who was not given that."""
        if self.covered and self.covered.owner == seat and not self.covered.hand:
            raise RuleError(
                f"That needs {possessive(who(seat))} hand, which is secret. "
                "They can lend it with the cover option of /me away."
            )

    def find_in_hand(self, seat: int, typed: str, besides: Collection[Card] = ()) -> Card:
        """Find a typed card in a seat's hand, or refuse.

        `besides` are cards that the move has already used.
        """
        self.require_own_hand(seat)
        hand = [card for card in self.hand(seat) if card not in besides]
        wanted = parse_card(typed, held=hand)
        for card in hand:
            if card.code == wanted:
                return card
        holding = listing(card.shown for card in hand) or "no cards"
        again = " twice" if wanted in {card.code for card in besides} else ""
        raise RuleError(f"You do not hold {wanted.shown}{again}. You hold {holding}.")

    # Characters

    def player_of(self, character: Character) -> int:
        return self.director if character.npc else character.seat

    @property
    def party(self) -> list[C]:
        """The PCs who have a player."""
        return [one for one in self.characters.values() if not one.npc and one.seat in self.seats]

    def played_by(self, seat: int) -> list[C]:
        return [character for character in self.characters.values() if self.player_of(character) == seat]

    def is_played(self, character: Character) -> bool:
        """Whether the character's player is still at the table."""
        return self.player_of(character) in self.seats

    def require_played(self, character: Character) -> None:
        if not self.is_played(character):
            raise RuleError(
                f"Nobody is playing {character.name}. The host can fix that with /character assign."
            )

    def can_act(self, character: Character) -> bool:
        return self.is_played(character) and not character.down

    def of_members(self, by_character: Mapping[int, T]) -> dict[int, T]:
        """Copy a mapping whose keys are character ids, keeping only those who are in the turn order."""
        members = self.rounds.members if self.rounds else []
        return {character: thing for character, thing in by_character.items() if character in members}

    def acts(self, character: Character, *, follows_up: bool = False) -> Acts:
        rounds = self.rounds
        turn = (rounds.began, rounds.blocks_begun) if rounds and self.has_turn(character) else None
        return Acts(character=character.id, name=character.name, turn=turn, follows_up=follows_up)

    def rounds_of(self, character: Character) -> Rounds | None:
        """The rounds that a character is bound by: none, for a bystander."""
        return self.rounds if self.rounds and character.id not in self.rounds.bystanders else None

    def has_turn(self, character: Character) -> bool:
        return self.rounds is not None and character.id in self.rounds.active

    def prompt_key(self, kind: str, character: int, subject: int = 0, stage: int = 0) -> PromptKey:
        """The key of a prompt for whoever plays a character."""
        return PromptKey(str(kind), self.player_of(self.characters[character]), character, subject, stage)

    def name_asked(self, key: PromptKey) -> str:
        """The name of whoever a prompt is for: its character or, if it has none, its player."""
        return self.characters[key.character].name if key.character else who(key.seat)

    def character(self, typed: str | None) -> C:
        """Find anyone's character by name or `ref`, or refuse."""
        return pick(typed or "", as_choices(self.characters.values()), "a character at this table")

    def known_to(self, seat: int) -> list[C]:
        """The characters that a seat knows of. For the director that includes those who are off stage."""
        return [*self.characters.values(), *(self.off_stage.values() if self.directs(seat) else ())]

    def known(self, seat: int, typed: str | None) -> C:
        """Find a character by name or `ref`, even off stage if this seat knows of them."""
        return pick(typed or "", as_choices(self.known_to(seat)), "a character at this table")

    def own(self, seat: int, typed: str) -> C:
        """Find one of this seat's characters by name, or refuse. Others' names do not make it ambiguous."""
        try:
            character = self.character(typed)
        except AmbiguousError:
            if not self.played_by(seat):
                raise
            character = pick(typed, as_choices(self.played_by(seat)), "one of your characters")
        if self.player_of(character) != seat:
            raise RuleError(f"{character.name} is played by {who(self.player_of(character))}, not by you.")
        return character

    def own_or_directed(self, seat: int, typed: str | None, doing: str) -> C:
        """Find one of this seat's characters or, if the seat is the director's, any character."""
        character = self.character(typed) if typed else self.acting(seat, None)
        if self.player_of(character) != seat:
            self.require_director(seat, doing)
        return character

    def require_target(self, attacker: Character, target: Character) -> None:
        if target.id == attacker.id:
            raise RuleError(f"{attacker.name} cannot be their own target. Name someone else.")
        self.require_played(target)
        if self.rounds_of(attacker) is not self.rounds_of(target):
            outside = target if self.rounds_of(attacker) else attacker
            raise RuleError(f"{outside.name} is not in the fight. The host brings them in with /turn add.")

    def acting(self, seat: int, typed: str | None, among: Sequence[C] | None = None) -> C:
        """The character a move is for: the one named, the seat's only one, or the one whose turn it is."""
        if typed:
            return self.own(seat, typed)
        mine = among or self.played_by(seat)
        if not mine:
            raise RuleError(
                "You have no character yet. Take one with /character pregen or /character create."
            )
        likely = [character for character in mine if self.has_turn(character)] or mine
        if len(likely) > 1:
            names = listing((character.name for character in likely), "or")
            raise AmbiguousError(f"Is this for {names}? Say which with the character option.")
        return likely[0]

    def pending_for(self, seat: int, typed: str | None, due: Iterable[tuple[C, T]]) -> list[T]:
        """Find what a move is answering, when several characters may have something to answer.

        `due` pairs each waiting thing, such as a hit, with its character. This returns the things of the
        character that the seat means, or nothing if none of the seat's characters has any.
        """
        mine = [(character, thing) for character, thing in due if self.player_of(character) == seat]
        if not mine:
            return []
        meant = self.acting(seat, typed, list({character.id: character for character, _ in mine}.values()))
        return [thing for character, thing in mine if character is meant]

    def require_turn(self, character: Character) -> None:
        """Refuse unless it is this character's turn. Outside rounds, anyone may act."""
        if (rounds := self.rounds_of(character)) is None or self.has_turn(character):
            return
        if character.id not in rounds.members:
            raise RuleError(f"{character.name} is not in the turn order. Ask the host for /turn add.")
        awaited = listing(self.characters[other].name for other in rounds.awaited)
        raise RuleError(f"It is not {possessive(character.name)} turn. The round is waiting on {awaited}.")

    def require_free_name(self, name: str, keeper: int | None = None, *, off_stage: bool = False) -> None:
        """Refuse a name that is taken, unless by `keeper`, the id of the character who is being edited.

        Those who are off stage count only for one another, since a refusal would give them away.
        """
        for other in self.known_to(self.director if off_stage or keeper in self.off_stage else NOBODY):
            if other.id != keeper and spelling(other.name) == spelling(name):
                raise RuleError(f"There is already a character named {other.name} here. Pick another name.")

    def require_room_for_character(self, *, off_stage: bool = False) -> None:
        if len(self.off_stage if off_stage else self.characters) >= limits.CHARACTERS:
            where = " off stage" if off_stage else ""
            raise RuleError(
                f"A table holds {limits.CHARACTERS} characters{where}. Make room with /character retire."
            )

    def admit(self, character: C, *, off_stage: bool = False) -> None:
        """Add a character to the table, and give them an id."""
        self.require_room_for_character(off_stage=off_stage)
        self.require_free_name(character.name, off_stage=off_stage)
        self.characters_made += 1
        character.id = self.characters_made
        (self.off_stage if off_stage else self.characters)[character.id] = character

    def holder_of(self, character: Character) -> dict[int, C]:
        """Whichever of `characters` and `off_stage` has this character."""
        return self.off_stage if character.id in self.off_stage else self.characters

    def dismiss(self, character: Character) -> None:
        """Remove a character from the table, and from the turn order."""
        del self.holder_of(character)[character.id]
        if self.rounds:
            self.rounds.drop(character.id)


AnyTable: TypeAlias = Table[Any]
