"""Tokens of any name, which players and characters take from a bank that never runs out.

This module has all three parts of a move: a `Move` class for what a player asks, a `@handler` that checks it
and changes the table, and an `Event` for what happened.
"""

import re
from collections.abc import Iterator
from functools import partial

from engine.base import limits
from engine.base.errors import RuleError
from engine.base.names import without_note
from engine.base.text import clean_name, spelling, who, whole_number
from engine.games.plain import nouns
from engine.games.plain.state import Persona, Plain
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.game import Adjustable
from engine.model.moves import CharacterMove
from engine.rules import free_cards

Holder = int | Persona
"""A seat, or a character."""
BANK = None


class TakeTokens(CharacterMove, frozen=True):
    """Take tokens from the bank: for a character, if one is named, and otherwise for the player."""

    label = "taking of tokens"
    name: str
    count: int = 1


class PayTokens(TakeTokens, frozen=True):
    """Pay your own tokens, or a character's, to a player or, if none is named, to the bank."""

    label = "payment of tokens"
    player: int | None = None


class GiveTokens(TakeTokens, frozen=True):
    """Give tokens to a player or a character. The host and the GM give the bank's, and others their own."""

    label = "gift of tokens"
    player: int | None = None


class GiveEveryone(TakeTokens, frozen=True):
    """The host or the GM gives this many of the bank's tokens to each player."""

    label = "gift of tokens to everyone"


class TokensMoved(Event, frozen=True):
    """`seat` has moved tokens from `source` to `to`. Each is a name, or empty for the bank."""

    seat: int
    name: str
    count: int
    source: str = ""
    to: str = ""
    to_character: bool = False
    left: int = 0
    total: int = 0
    """How many of that kind `source` and `to` now have."""


class TokensLost(Event, frozen=True):
    """Tokens that came with a character, and that `seat` had no room for."""

    seat: int
    name: str
    count: int


class EveryoneGiven(Event, frozen=True):
    """`seat` has given `count` tokens to each of `players`."""

    seat: int
    name: str
    count: int
    players: tuple[int, ...]


def marked(table: Plain, seat: int, typed: str | None) -> Persona:
    """Find a character whose tokens and conditions this seat may change: its own or, as host or GM, any."""
    persona = table.character(typed) if typed else table.acting(seat, None)
    if table.player_of(persona) != seat:
        table.require_host_or_gm(seat, "change what another player's character has")
    return persona


def _holder(table: Plain, seat: int, typed: str | None) -> Holder:
    """Someone who only takes a player's turns is gone when the rounds stop, so that player holds theirs."""
    return _lasting(marked(table, seat, typed)) if typed else seat


def _lasting(persona: Persona) -> Holder:
    return persona if persona.has_sheet else persona.seat


@handler
def take(table: Plain, seat: int, move: TakeTokens) -> Iterator[Event]:
    yield from free_cards.acts(table, seat)
    yield from _transfer(table, seat, move, source=BANK, to=_holder(table, seat, move.character))


@handler
def pay(table: Plain, seat: int, move: PayTokens) -> Iterator[Event]:
    to = BANK if move.player is None else table.require_seated(move.player)
    if to is BANK:  # What another player is paid gets a post of its own, where they will see it.
        yield from free_cards.acts(table, seat)
    yield from _transfer(table, seat, move, source=_holder(table, seat, move.character), to=to)


@handler
def give(table: Plain, seat: int, move: GiveTokens) -> Iterator[Event]:
    if (move.player is None) == (move.character is None):
        raise RuleError("Say who gets them, in either the player option or the character option.")
    to = (
        _lasting(table.character(move.character))
        if move.player is None
        else table.require_seated(move.player)
    )
    return _transfer(table, seat, move, source=BANK if seat in {table.host, table.gm} else seat, to=to)


def everyone(table: Plain, seat: int) -> list[int]:
    """The players, the GM apart. Refuses unless this seat may give them all tokens."""
    table.require_host_or_gm(seat, "give everyone tokens")
    if not (players := [one for one in table.seats if one != table.gm]):
        raise RuleError("There is no player to give them to. Players sit down with /table join.")
    return players


@handler
def give_everyone(table: Plain, seat: int, move: GiveEveryone) -> Iterator[Event]:
    players, name = everyone(table, seat), known_name(table, move.name)
    count = limits.require_count(move.count, "The number of tokens")
    for player in players:
        set_held(table, player, name, held(table, player, name) + count)
    yield EveryoneGiven(seat=seat, name=name, count=count, players=tuple(players))


def _transfer(
    table: Plain, seat: int, move: TakeTokens, *, source: Holder | None, to: Holder | None
) -> Iterator[Event]:
    name = known_name(table, move.name)
    count = limits.require_count(move.count, "The number of tokens")
    if source == to:
        raise RuleError("Those tokens are already yours. Name another player.")
    if source:
        require_enough(table, source, name, count)
        set_held(table, source, name, held(table, source, name) - count)
    if to:
        set_held(table, to, name, held(table, to, name) + count)
    left, total = (held(table, one, name) if one else 0 for one in (source, to))
    yield TokensMoved(
        seat=seat,
        name=name,
        count=count,
        source=_name(source),
        to=_name(to),
        to_character=isinstance(to, Persona),
        left=left,
        total=total,
    )


def _name(holder: Holder | None) -> str:
    return holder.name if isinstance(holder, Persona) else who(holder) if holder else ""


def require_enough(table: Plain, holder: Holder, name: str, count: int) -> None:
    """Refuse unless they can pay this many. The turn panel calls this too, to know what to offer."""
    if count > (has := held(table, holder, name)):
        owner = f"{holder.name} has" if isinstance(holder, Persona) else "you have"
        raise RuleError(
            f"You cannot pay {nouns.amount(count, name)}: {owner} {has}. /token bank shows everyone's."
        )


def purse_of(table: Plain, holder: Holder) -> dict[str, int]:
    return holder.tokens if isinstance(holder, Persona) else table.tokens.get(holder, {})


def held(table: Plain, holder: Holder, name: str) -> int:
    return purse_of(table, holder).get(name, 0)


def set_held(table: Plain, holder: Holder, name: str, count: int) -> None:
    if count and name not in kinds(table) and len(kinds(table)) >= limits.LIST:
        raise RuleError(f"A table has {limits.LIST} kinds of token at most. Pay back all of one kind first.")
    counts = purse_of(table, holder) | {name: limits.require_count(count, f"Anyone's {name}", least=0)}
    purse = {name: count for name, count in counts.items() if count}
    if isinstance(holder, Persona):
        holder.tokens = purse
    else:
        table.tokens[holder] = purse


def kinds(table: Plain) -> list[str]:
    """The name of every kind of token that someone holds."""
    purses = [*table.tokens.values(), *(one.tokens for one in table.characters.values())]
    return list(dict.fromkeys(name for purse in purses for name in purse))


def known_name(table: Plain, typed: str) -> str:
    """The name that a token already has at this table, so that "benny" adds to someone's "Bennies"."""
    name = clean_name(without_note(typed))
    for known in kinds(table):
        if spelling(name) in _with_plurals(known) or spelling(known) in _with_plurals(name):
            return known
    return name


def _with_plurals(name: str) -> set[str]:
    word = spelling(name)
    return {word, f"{word}s", f"{word}es", re.sub("y$", "ies", word)}


def adjustables(table: Plain, seat: int) -> Iterator[Adjustable]:
    """Let the host set how many of each kind a seat holds, with `/table adjust`."""

    def set_to(name: str, typed: str) -> None:
        set_held(table, seat, name, whole_number(typed))

    for name in kinds(table):
        now = str(held(table, seat, name))
        yield Adjustable(name, now, partial(set_to, name), personal=True, key=f"token {name}")
