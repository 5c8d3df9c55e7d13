"""Turn order by cards, as in Savage Worlds: each character is dealt one, and the highest goes first.

The shared code in `engine.rules.turns` runs the rounds, and calls these functions as it goes. Those that
return `()` could have returned events, and have nothing to announce.
"""

from collections.abc import Iterable, Iterator, Sequence

from engine.base.errors import RuleError
from engine.base.text import who
from engine.cards.card import Card, in_a_row
from engine.cards.deck import DISCARDS
from engine.games.plain.state import INITIATIVE, Draws, Persona, Plain, Themself
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.moves import CharacterMove
from engine.model.table import Character
from engine.rules import turns

_CARDS_DEALT = {"one": 1, "best of 2": 2, "best of 3": 3, "worst of 2": 2}
_TOO_SLOW = {"2", "3", "4", "5"}


class Redraw(CharacterMove, frozen=True):
    """Draw another card for this round, and keep the better."""

    label = "redraw"


class SetDraws(CharacterMove, frozen=True):
    label = "change to {} initiative"
    draws: Draws = "one"
    quick: bool = False


class Redrawn(Event, frozen=True):
    name: str
    card: Card
    kept: Card


class DrawsSet(Event, frozen=True):
    name: str
    draws: Draws
    quick: bool


class JokerReshuffled(Event, frozen=True):
    """A Joker was out in the last round, so the discards have gone back into the deck."""


def deal(table: Plain, characters: Sequence[Character]) -> Iterable[Event]:
    """Anyone for whom no card is left goes last."""
    for character in characters if table.settings.initiative == "cards" else ():
        persona = table.characters[character.id]
        _forget(table, persona.id)
        cards = [card for _ in range(_CARDS_DEALT[persona.draws]) for card in _draw(table, persona)]
        cards.sort(key=table.settings.rank)
        if persona.quick:
            cards.sort(key=lambda card: card.rank in _TOO_SLOW)
        elif persona.draws == "worst of 2" and not any(card.is_joker for card in cards):
            cards.reverse()
        if cards:
            table.initiative[persona.id], *table.passed_over[persona.id] = cards
    return ()


def _draw(table: Plain, persona: Persona) -> Iterator[Card]:
    while table.deck.drawable:
        yield (card := table.deck.draw(INITIATIVE))
        if not (persona.quick and card.rank in _TOO_SLOW):
            return


def _forget(table: Plain, character: int) -> None:
    table.initiative.pop(character, None)
    table.passed_over.pop(character, None)
    table.dealt_earlier = [other for other in table.dealt_earlier if other != character]


def gather(table: Plain) -> Iterator[Event]:
    """Take in a round's cards, which have been out of the deck's reach until now."""
    had_joker = any(card.is_joker for card in table.deck[INITIATIVE])
    table.deck.move_all(INITIATIVE, DISCARDS)
    table.dealt_earlier, table.passed_over = list(table.initiative), {}
    if had_joker and table.settings.joker_reshuffle:
        table.deck.shuffle_in_discards()
        yield JokerReshuffled()


def next_round(table: Plain) -> Iterator[Event]:
    """Deal again, unless that is switched off or the rounds began in an order that the host gave."""
    rounds = turns.require_rounds(table)
    yield from gather(table)
    if table.settings.redraw and table.settings.initiative == "cards" and rounds.order_lapses:
        rounds.order, rounds.order_lapses = [], False
    if table.settings.redraw and not rounds.order:
        able = [one for one in map(table.characters.__getitem__, rounds.members) if table.can_act(one)]
        yield from deal(table, [one for one in able if one.id not in rounds.holding] or able)


def rank(table: Plain, character: Character) -> tuple[int, ...]:
    """A sort key for the order: by card and, with the same card or none, round the table."""
    card = table.initiative.get(character.id) if table.settings.initiative == "cards" else None
    return (
        card is None,
        *(table.settings.rank(card) if card else ()),
        character.npc,
        character.seat,
        character.id,
    )


def note(table: Plain, character: Character) -> str:
    """What is shown beside a character's name in the order: the cards that they have for this round."""
    if character.id in turns.require_rounds(table).holding:
        return "(holding)"
    if character.id not in table.initiative or character.id in table.dealt_earlier:
        return ""
    others = table.passed_over.get(character.id)
    return table.initiative[character.id].shown + (f" (not {in_a_row(others)})" if others else "")


def themself(seat: int) -> Themself:
    return Themself(name=who(seat), seat=seat, is_player=True)


def clean_up(table: Plain) -> Iterable[Event]:
    """Drop those who took a player's turns once they are not needed, and the card of anyone who is gone."""
    members = table.rounds.members if table.rounds else []
    for one in list(table.characters.values()):
        is_needed = one.id in members and table.is_played(one) and table.played_by(one.seat) == [one]
        if isinstance(one, Themself) and not is_needed:
            table.dismiss(one)
    table.initiative, table.passed_over = (
        table.of_members(table.initiative),
        table.of_members(table.passed_over),
    )
    table.dealt_earlier = [one for one in table.dealt_earlier if one in table.initiative]
    return ()


def require_may_redraw(table: Plain, persona: Character) -> None:
    """The turn panel calls this too, to know what to offer."""
    rounds = turns.require_rounds(table)
    if rounds.order or persona.id in table.dealt_earlier or persona.id not in table.initiative:
        raise RuleError(f"{persona.name} has no card that decides their place in this round.")
    if persona.id not in rounds.queue:
        raise RuleError(f"{persona.name} has had their turn, or has it now. Draw again in the next round.")


@handler
def redraw(table: Plain, seat: int, move: Redraw) -> Iterator[Event]:
    persona = table.own_or_directed(seat, move.character, "draw again for someone else")
    require_may_redraw(table, persona)
    card = table.deck.draw(INITIATIVE)
    kept, other = sorted([table.initiative[persona.id], card], key=table.settings.rank)
    table.initiative[persona.id] = kept
    table.passed_over.setdefault(persona.id, []).append(other)
    turns.require_rounds(table).queue.remove(persona.id)
    turns.enqueue(table, persona)
    yield Redrawn(name=persona.name, card=card, kept=kept)


@handler
def set_draws(table: Plain, seat: int, move: SetDraws) -> Iterator[Event]:
    persona = table.own_or_directed(seat, move.character, "change someone else's initiative")
    if move.quick and move.draws == "worst of 2":
        raise RuleError("Nobody can both keep the worse card and draw again on a low one. Pick one of those.")
    persona.draws, persona.quick = move.draws, move.quick
    yield DrawsSet(name=persona.name, draws=move.draws, quick=move.quick)
