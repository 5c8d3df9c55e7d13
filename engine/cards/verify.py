"""A session's audit file, and checking it with no game's rules. docs/fairness.md gives the method."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from pydantic import BaseModel, Field

from engine.base import files, limits
from engine.base.errors import InvalidError
from engine.cards import audit
from engine.cards.card import Card
from engine.cards.chance import Chance
from engine.cards.deck import DECK

_ByChance = audit.Shuffled | audit.Stolen | audit.Turned | audit.Rolled


class Entry(BaseModel, frozen=True, extra="forbid"):
    """An `Audited` move, as it is read back from a file."""

    move: int
    undone_by: int | None = None
    records: audit.Records


class AuditFile(files.Document):
    """What is published when a session ends: its seed, and every record of cards and dice."""

    kind: ClassVar[str] = "audit"
    version: ClassVar[int] = 2
    title: ClassVar[str] = "a Cutcard audit file"
    most_bytes: ClassVar[int] = 64 * files.MIB

    game: Annotated[str, Field(pattern="^[a-z0-9]{1,20}$")]
    session: int
    seed: Annotated[str, Field(max_length=256)]
    hash: Annotated[str, Field(max_length=64)]
    salt: Annotated[str, Field(pattern="^[0-9]{1,20}$")]
    """It is written as text, because JavaScript would round a number this long."""
    counter: int
    """Where the stream stood at the end."""
    moves: list[Entry]


class MismatchError(Exception):
    """The first thing in an audit file that does not follow from its seed."""


@dataclass
class _Replay:
    """The piles and the stream of chance, as they are rebuilt from an audit file's records."""

    chance: Chance
    piles: dict[tuple[str, str], list[Card]] = field(default_factory=dict)
    """By the names of their deck and of the pile."""

    def copy(self) -> "_Replay":
        chance = Chance(seed=self.chance.seed, salt=self.chance.salt, counter=self.chance.counter)
        return _Replay(chance, {name: list(pile) for name, pile in self.piles.items()})

    def follow(self, record: audit.Record) -> None:
        """Carry out one record, or raise `MismatchError` if it could not have happened."""
        if isinstance(record, _ByChance) and record.counter != self.chance.counter:
            raise MismatchError(
                f"it starts at {record.counter} in the stream, which is at {self.chance.counter}"
            )
        if isinstance(record, audit.Rolled):
            if (value := self.chance.below(record.sides) + 1) != record.value:
                raise MismatchError(f"the seed gives {value}, and the file says {record.value}")
            return
        if isinstance(record, audit.Turned):
            if (self.chance.below(2) == 1) != record.reversed:
                raise MismatchError(f"the seed has {record.card!r} the other way up")
            return
        pile = self.piles.setdefault((record.deck, record.pile), [])
        if isinstance(record, audit.Shuffled):
            pile[:] = self.chance.shuffled(pile)
            _require_same(pile, list(record.cards), "the shuffled pile")
        elif isinstance(record, audit.Added):
            self._require_new(record)
            pile += record.cards
        elif isinstance(record, audit.Removed):
            self._take(record.deck, record.pile, record.cards)
        else:
            self._require_due(record)
            self._take(record.deck, record.source, record.cards)
            place = 0 if record.kind == "stack" else len(pile)
            pile[place:place] = record.cards

    def _require_due(self, record: audit.Moved | audit.Stolen) -> None:
        """Nobody chooses the card that is drawn or stolen."""
        source = self.piles.get((record.deck, record.source), [])
        if record.kind == "draw":
            _require_same(source[: len(record.cards)], list(record.cards), f"the top of {record.source!r}")
        elif record.kind == "steal" and source:
            due = sorted(source)[self.chance.below(len(source))]
            _require_same([due], list(record.cards), f"those taken from {record.source!r}")

    def _require_new(self, record: audit.Added) -> None:
        present = Counter((deck, card) for (deck, _), pile in self.piles.items() for card in pile)
        present.update((record.deck, card) for card in record.cards)
        if len(present) > audit.MOST_CARDS:
            raise MismatchError(f"it brings the table to more than {audit.MOST_CARDS} cards")
        if twice := [card for (_, card), count in present.items() if count > 1]:
            raise MismatchError(f"{twice[0]!r} would be on the table twice")

    def _take(self, deck: str, pile: str, cards: tuple[Card, ...]) -> None:
        source = self.piles.get((deck, pile), [])
        for card in cards:
            if card not in source:
                raise MismatchError(f"{card!r} is not in {pile!r}")
            source.remove(card)


def _require_same(due: list[Card], given: list[Card], where: str) -> None:
    for place, (one, other) in enumerate(zip(due, given, strict=False), start=1):
        if one != other:
            raise MismatchError(f"card {place} of {where} should be {one!r}, and the file says {other!r}")
    if len(due) != len(given):
        raise MismatchError(f"{where} has {len(due)} cards, and the file lists {len(given)}")


def verify(data: bytes, posted: str | None = None) -> AuditFile:
    """Check an audit file and, if given, the hash that was `posted` before the session.

    Raises `InvalidError` if the file cannot be read, and `MismatchError` if it does not follow from its seed.
    """
    fields = AuditFile.parse(data)
    file = AuditFile.of(fields)
    chance = Chance(seed=file.seed, salt=int(file.salt))
    if chance.commitment != file.hash:
        raise MismatchError("The seed does not have the hash that the file gives for it.")
    if posted is not None and chance.commitment != _hash_in(posted):
        raise MismatchError("The seed does not have the hash that was posted. Is that this session's?")
    end = _replay(file, _Replay(chance))
    if end.chance.counter != file.counter:
        raise MismatchError(
            f"The stream ends at {file.counter}, and the records account for {end.chance.counter}."
        )
    if strays := [name for (deck, name), pile in end.piles.items() if pile and (deck or name != DECK)]:
        raise MismatchError(f"The session ends with cards still in {strays[0]!r}, so a record is missing.")
    try:
        files.require_unedited(fields)
    except InvalidError as error:
        raise MismatchError(str(error)) from None
    return file


def _hash_in(posted: str) -> str:
    found = re.search("(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])", posted.lower())
    if not found:
        raise InvalidError("A hash is 64 digits and letters from a to f. Copy all of it from the post.")
    return found[0]


def _replay(file: AuditFile, state: _Replay) -> _Replay:
    """Follow the moves in order. Where one was undone, go back to the state from before it."""
    undoable: list[tuple[int, _Replay]] = []
    for move, following in zip(file.moves, [*file.moves[1:], None], strict=False):
        if move.undone_by is not None:
            undoable.append((move.undone_by, state.copy()))
        elif undoable:
            raise MismatchError(f"Move {move.move} stands, although a move before it was undone later.")
        if len(undoable) > limits.UNDO:
            raise MismatchError(f"Move {move.move} is more undone moves in a row than the bot allows.")
        for number, record in enumerate(move.records, start=1):
            try:
                state.follow(record)
            except MismatchError as error:
                raise MismatchError(f"Move {move.move}, record {number} ({record.kind}): {error}.") from None
        if following and following.move <= move.move:
            raise MismatchError(f"Move {following.move} is out of order.")
        while undoable and (following is None or undoable[-1][0] < following.move):
            _, state = undoable.pop()
    return state
