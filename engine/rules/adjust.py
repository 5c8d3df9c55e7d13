"""`/table adjust`: the host corrects a value by hand.

Sheets and the turn order can be corrected in every game, and `Game.adjustables` adds the rest.
"""

import re
from collections.abc import Iterator
from functools import partial

from engine.base import limits
from engine.base.errors import InvalidError, RuleError, SheetError
from engine.base.names import Choice, pick
from engine.base.text import clean_line, is_nothing, plain_numbers, who, whole_number
from engine.cards.card import parse_card
from engine.cards.deck import BURIED, DECK, DISCARDS, hand_of
from engine.model import events, moves, sheets
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.game import Adjustable
from engine.model.registry import game_of
from engine.model.table import NOBODY, AnyTable, Character
from engine.model.telling import told
from engine.rules import characters, turns

_FETCHABLE = {"hand", "up", "down", "doom"}
"""The kinds of pile that a card can be fetched from. Any other is in use by a rule."""


def adjustables(table: AnyTable, seat: int, player: int) -> Iterator[Adjustable]:
    """Everything that this seat may correct. Where each player has their own value, it is `player`'s."""
    for character in table.known_to(seat):
        if character.has_sheet and (not character.npc or table.directs(seat)):
            yield from _sheet_adjustables(table, character)
    if table.rounds and table.may_read(seat, table.rounds.place):
        place = table.rounds.place if table.threads.is_secret(table.rounds.place) else None
        order = ", ".join(character.name for character in turns.current_order(table))
        yield Adjustable("Turn order", order, partial(turns.reorder, table), place=place)
        active = ", ".join(table.characters[member].name for member in table.rounds.active)
        yield Adjustable("Whose turn", active, partial(_give_turn, table), place=place)
    for own in game_of(table).adjustables(table, player):
        is_npcs = own.character is not None and own.character.npc and own.character.has_sheet
        if (own.place is None or table.may_read(seat, own.place)) and (table.directs(seat) or not is_npcs):
            yield own


def choices(table: AnyTable, seat: int, player: int, character: str | None) -> list[Choice[Adjustable]]:
    """What this seat may correct, as choices: all of it, or only what belongs to the named character."""
    table.require_host_or_gm(seat, "adjust the table")
    whose = table.known(seat, character) if character else None
    if whose and whose.npc and whose.has_sheet:
        table.require_director(seat, "adjust an NPC")
    return [
        Choice(one.id, one.name if whose else one.title, one, "of a player" if one.personal else one.now)
        for one in adjustables(table, seat, player)
        if whose is None or one.character is whose
    ]


@handler
def adjust(table: AnyTable, seat: int, move: moves.Adjust) -> Iterator[Event]:
    player = NOBODY if move.player is None else table.require_seated(move.player)
    offered = choices(table, seat, player, move.character)
    adjustable = pick(move.what, offered, "something that can be adjusted")
    if adjustable.personal and not player:
        raise RuleError(f"{adjustable.name} is a player's. Say whose in the player option.")
    happened = _correct(table, seat, player, adjustable, clean_line(move.value))
    yield from told(table, adjustable.place, happened) if adjustable.place else happened


def _correct(table: AnyTable, seat: int, player: int, adjustable: Adjustable, value: str) -> Iterator[Event]:
    whose = adjustable.character
    others = (
        {one.id: one.now for one in _sheet_adjustables(table, whose)} if whose and whose.has_sheet else {}
    )
    if event := adjustable.set(_in_full(value, adjustable)):
        yield event
        return
    after = {one.id: one for one in adjustables(table, seat, player)}
    now = after[adjustable.id].now if adjustable.id in after else ""
    if now == adjustable.now:
        raise RuleError(f"{adjustable.title} is already {now or 'empty'}.")
    title = f"{who(player)}'s {adjustable.name}" if adjustable.personal else adjustable.title
    changed = [(title, adjustable.now, now)]
    # One line of a sheet can follow from another, as Life does from Strength.
    changed += [
        (after[key].title, was, after[key].now)
        for key, was in (others.items() if adjustable.id in others else ())
        if key != adjustable.id and was != after[key].now
    ]
    changes = events.SheetChanges(
        changes=tuple((name, was or "none", new or "none") for name, was, new in changed),
        notes=_which_changed(adjustable, now),
    )
    if whose and whose.npc and adjustable.name == "Name":
        yield events.Unmasked(was=adjustable.now, name=now)
    elif whose and whose.npc and whose.has_sheet:  # An NPC's sheet is secret.
        yield events.Adjusted(seat=seat, hidden=whose.name)
        yield events.SecretOptions()
        yield changes.model_copy(update={"audience": (seat,)})
    else:
        yield events.Adjusted(seat=seat, hidden=None)
        yield changes


def _in_full(value: str, adjustable: Adjustable) -> str:
    """Turn `+2` or `-1` into the value that results, and a rating's plain number into `current/full`.

    A rating keeps its full value unless it rises past it.
    """
    found = re.fullmatch("([-+]?) ?([0-9][^/]*)", plain_numbers(value))
    current, slash, full = adjustable.now.partition("/")
    is_rating = adjustable.rating or bool(slash and full.isdecimal())
    if not found or not (found[1] or (is_rating and found[2].isdecimal())):
        return value
    if found[1] and not (found[2].isdecimal() and (current or "0").removeprefix("-").isdecimal()):
        raise InvalidError(
            f"Only a plain number takes + or -. Give all of {adjustable.title}, "
            f"which is now {adjustable.now or 'none'}."
        )
    number = whole_number(found[2], most=10 * limits.NUMBER)
    if found[1]:
        number = int(current or 0) + (number if found[1] == "+" else -number)
    return f"{number}/{max(number, int(full or current or 0))}" if is_rating else str(number)


def _which_changed(adjustable: Adjustable, now: str) -> tuple[str, ...]:
    """Say which of a rating's two values a correction has changed."""
    if not adjustable.rating:
        return ()
    old, new = adjustable.now.split("/"), now.split("/")
    if old[-1] == new[-1]:
        return ("Only the current value changed",)
    return (
        ("Only the full value changed",) if old[0] == new[0] else ("The current and the full value changed",)
    )


def _sheet_adjustables(table: AnyTable, character: Character) -> Iterator[Adjustable]:
    """One for each line of a character's sheet."""
    values = sheets.values_of(characters.write_sheet(table, character))

    def set_to(key: str, value: str) -> None:
        try:
            characters.revise(table, character, {key: "" if is_nothing(value) else value})
        except SheetError as error:
            raise InvalidError(" ".join(error.unnumbered)) from None

    sheet = game_of(table).sheets
    place = table.backstage if character.id in table.off_stage else None
    for key in sheet.keys:
        name = sheet.key_names(table).get(key, key)
        yield Adjustable(
            name,
            values.get(key, ""),
            partial(set_to, key),
            character,
            key=key,
            rating=key in sheet.ratings,
            place=place,
        )


def _give_turn(table: AnyTable, value: str) -> None:
    """Carry on the round from this character."""
    rounds, character = turns.require_rounds(table), turns.in_order(table, value)
    if not table.can_act(character):
        raise RuleError(f"{character.name} is down, or has no player, and so cannot take a turn.")
    order = [one.id for one in turns.current_order(table)]
    rounds.undecided, rounds.active, rounds.queue = [], [character.id], order[order.index(character.id) + 1 :]
    rounds.holding = [one for one in rounds.holding if one not in (*rounds.active, *rounds.queue)]
    rounds.blocks_begun += 1
    list(turns.rules_of(table).begin_turn(table, character))


def card_adjustables(table: AnyTable, player: int) -> Iterator[Adjustable]:
    """Corrections that move one card, for a game to include in its own.

    The card is fetched from wherever it is, and it is no error if it cannot be. Otherwise a refusal would
    tell the host who holds what.
    """

    def put(pile: str, place: str, typed: str) -> Event:
        wanted = parse_card(typed)
        if pile == hand_of(player) and len(table.hand(player)) >= limits.HAND:
            raise RuleError(f"A hand may hold {limits.HAND} cards.")
        if not any(card.code == wanted for cards in table.piles.values() for card in cards):
            raise RuleError(f"This table's deck has no {wanted.shown}.")
        loose = (name for name in table.piles if name.partition(":")[0] in _FETCHABLE)
        sources = [name for name in dict.fromkeys([DISCARDS, BURIED, DECK, *loose]) if name != pile]
        found = [(card, name) for name in sources for card in table.deck[name] if card.code == wanted]
        for card, source in found[:1]:
            table.deck.move(card, source, pile)
        if pile == DECK:
            table.deck.shuffle()
        return events.CardPlaced(card=wanted, where=place, reveals="where one card was")

    if table.running and table.piles:
        yield Adjustable(
            "Card to hand", "", partial(put, hand_of(player), f"{who(player)}'s hand"), personal=True
        )
        yield Adjustable("Card to discards", "", partial(put, DISCARDS, "the discards"))
        yield Adjustable("Card to deck", "", partial(put, DECK, "the deck"))
