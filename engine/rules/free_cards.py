"""`/deck`: handling the cards of any deck, with no rule behind it.

A game's own cards are for its host and GM to handle, unless it has no rules. Named decks are for everyone.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from engine.base import limits
from engine.base.errors import NotInChargeError, RuleError, passes
from engine.base.text import counted, who
from engine.cards.deck import BURIED, DECK, DISCARDS, PLAY, Deck, face_down, face_up, hand_of, is_hand
from engine.model import events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.game import Cards
from engine.model.registry import game_of
from engine.model.table import AnyTable
from engine.rules import decks, own_cards
from engine.rules.own_cards import Held

_USUAL_HAND = 5


def rules_of(table: AnyTable) -> Cards[Any]:
    """The game's `Cards` part. A game that has none refuses."""
    game = game_of(table)
    if game.cards is None:
        raise game.wrong_game_error()
    return game.cards


def require_may_handle(table: AnyTable, seat: int, deck: Deck) -> None:
    """Refuse unless this seat may handle this deck's cards freely."""
    if not (deck.name or rules_of(table).free):
        try:
            table.require_host_or_gm(seat, f"handle cards outside the rules of {game_of(table).title}")
        except NotInChargeError as error:
            advice = f" For {table.decks[0].name}, use the deck option." if table.decks else ""
            raise NotInChargeError(f"{error}{advice}") from None
    table.require_session()


def handled_by(table: AnyTable, seat: int) -> list[Deck]:
    return [deck for deck in table.every_deck if passes(require_may_handle, table, seat, deck)]


def _deck(table: AnyTable, seat: int, move: moves.CardMove) -> Deck:
    deck = decks.meant(table, move.deck)
    require_may_handle(table, seat, deck)
    return deck


def acts(table: AnyTable, seat: int) -> Iterator[Event]:
    """Make a player's move the action of their character: the one whose turn it is, or else their only PC.

    In a game with rules, handling cards freely is a correction, and so is no character's action.
    """
    mine = table.played_by(seat) if decks.is_free(table) else []
    if in_turn := [one for one in mine if table.has_turn(one)]:
        yield table.acts(in_turn[0])
    elif len(mine) == 1 and not mine[0].npc:
        yield table.acts(mine[0])


def spare(deck: Deck, reserve: int) -> int:
    """How many cards can be dealt, if `reserve` cards must be left to draw."""
    return max(0, deck.drawable - reserve)


def require_spare(deck: Deck, count: int, reserve: int) -> None:
    if count > (most := spare(deck, reserve)):
        raise RuleError(f"That takes {counted(count, 'card')}, and the deck and discards can spare {most}.")


def require_fits(pile: str, size: int) -> None:
    """Refuse to let a player's pile grow to this size. A menu can call it without seeing the pile's cards."""
    if size > limits.HAND:
        where = "A hand" if is_hand(pile) else "A player's place on the table"
        raise RuleError(f"{where} may hold {limits.HAND} cards. Discard some first, or take fewer.")


def _require_room(deck: Deck, pile: str, count: int) -> None:
    require_fits(pile, len(deck[pile]) + count)


def require_dealable(table: AnyTable, wanted: dict[int, int], reserve: int, deck: Deck | None = None) -> None:
    """Refuse unless the deck can spare, and each hand can hold, the number that is `wanted` for each seat."""
    require_spare(deck or table.deck, sum(wanted.values()), reserve)
    for seat, count in wanted.items():
        _require_room(deck or table.deck, hand_of(seat), count)


def _reserve(table: AnyTable, deck: Deck) -> int:
    return 0 if deck.name else rules_of(table).reserve


def deal(table: AnyTable, wanted: dict[int, int], deck: Deck | None = None) -> Event:
    """Deal each seat the number of cards that is `wanted` for it."""
    deck = deck or table.deck
    require_dealable(table, wanted, _reserve(table, deck), deck)
    for seat, count in wanted.items():
        for _ in range(count):
            deck.draw(hand_of(seat))
    table.played.pop(deck.name, None)
    return events.Dealt(counts=wanted, deck=deck.name)


def deal_named(table: AnyTable, deck: Deck, seats: Sequence[int], count: int | None) -> Event:
    """Give each of these seats `count` cards or, with no count, enough to fill its hand."""
    cards = game_of(table).cards
    full = (cards.hand_size(table) if cards else 0) or _USUAL_HAND
    return deal(table, {seat: count or max(0, full - len(deck[hand_of(seat)])) for seat in seats}, deck)


@handler
def draw(table: AnyTable, seat: int, move: moves.DrawCards) -> Iterator[Event]:
    """Draw cards.

    Those drawn face up stay in front of the player at a plain table, and are discarded at others.
    """
    deck = _deck(table, seat, move)
    count = limits.require_count(move.count, "The number of cards")
    shown = move.face_up or move.discard or not (deck.name or rules_of(table).has_hands)
    stays = decks.is_free(table) and not move.discard
    pile = (face_up(seat) if stays else PLAY) if shown else hand_of(seat)
    require_spare(deck, count, _reserve(table, deck))
    _require_room(deck, pile, count)
    drawn = [Held(deck, deck.draw(pile), pile) for _ in range(count)]
    deck.move_all(PLAY, DISCARDS)
    yield from _announce(table, "draw", seat, drawn, hidden=not shown)


@handler
def play(table: AnyTable, seat: int, move: moves.PlayCards) -> Iterator[Event]:
    sources = [hand_of(seat)] if move.face_down else [hand_of(seat), face_down(seat)]
    yield from lay(table, seat, _find(table, seat, move, sources), hidden=move.face_down)


def lay(table: AnyTable, seat: int, cards: Sequence[Held], *, hidden: bool) -> Iterator[Event]:
    """Put cards on the table in front of their player."""
    _move(cards, face_down(seat) if hidden else face_up(seat))
    for one in cards:
        table.played[one.deck.name] = sorted({seat, *table.played.get(one.deck.name, ())})
    yield from _announce(table, "play", seat, cards, hidden=hidden)


@handler
def discard(table: AnyTable, seat: int, move: moves.DiscardCards) -> Iterator[Event]:
    found = _find(table, seat, move, [face_up(seat), face_down(seat), hand_of(seat)])
    for deck, card, source in found:
        deck.move(card, source, BURIED if move.face_down else DISCARDS)
    yield from _announce(table, "discard", seat, found, hidden=move.face_down)


@handler
def give(table: AnyTable, seat: int, move: moves.GiveCards) -> Iterator[Event]:
    found = _find(table, seat, move, [hand_of(seat), face_up(seat), face_down(seat)])
    if table.require_seated(move.player) == seat:
        found = _find(table, seat, move, [face_up(seat), face_down(seat)])
    _move(found, hand_of(move.player))
    yield from _announce(table, "give", seat, found, hidden=move.face_down, to=move.player)


@handler
def put_back(table: AnyTable, seat: int, move: moves.ReturnCards) -> Iterator[Event]:
    """Put cards on the top or the bottom of their deck. The first that is named ends up highest."""
    found = _find(table, seat, move, [hand_of(seat), face_up(seat), face_down(seat)])
    for deck, card, source in found if move.bottom else reversed(found):
        if move.bottom:
            deck.move(card, source, DECK)
        else:
            deck.stack([card], source)
    yield from _announce(table, "bottom" if move.bottom else "top", seat, found, hidden=move.face_down)


@handler
def steal(table: AnyTable, seat: int, move: moves.StealCard) -> Iterator[Event]:
    deck, hand = _deck(table, seat, move), hand_of(seat)
    table.require_own_hand(seat)
    if table.require_seated(move.player) == seat:
        raise RuleError("That is your own hand. Name another player.")
    if not deck[hand_of(move.player)]:
        raise RuleError(f"{who(move.player)} holds no cards from {deck.name or 'that deck'}.")
    _require_room(deck, hand, 1)
    stolen = Held(deck, deck.steal(hand_of(move.player), hand), hand)
    yield from _announce(table, "steal", seat, [stolen], hidden=True, to=move.player)


@handler
def show(table: AnyTable, seat: int, move: moves.ShowCards) -> Iterator[Event]:
    """Show cards to everyone. Those in the hand stay there, and those that lie face down are turned over."""
    found = _find(table, seat, move, [face_down(seat), hand_of(seat)])
    _move([one for one in found if one.pile == face_down(seat)], face_up(seat))
    yield from _announce(table, "show", seat, found, hidden=False)


def require_may_peek(table: AnyTable, seat: int, deck: Deck) -> None:
    if deck.ordered or not decks.is_free(table):
        table.require_host_or_gm(seat, "look at what that deck has to come")


@handler
def peek(table: AnyTable, seat: int, move: moves.Peek) -> Iterator[Event]:
    deck = _deck(table, seat, move)
    require_may_peek(table, seat, deck)
    most = min(len(deck[DECK]), limits.HAND)
    if not 1 <= move.count <= most:
        raise RuleError(f"You can look at {counted(most, 'card')} at most: the deck has {len(deck[DECK])}.")
    top = [Held(deck, card, DECK) for card in deck[DECK][: move.count]]
    yield from _announce(table, "peek", seat, top, hidden=True)


def require_may_gather(table: AnyTable, seat: int, what: str) -> None:
    if what in {"table", "everything"}:
        table.require_host_or_gm(seat, "gather in other people's cards")


@handler
def shuffle(table: AnyTable, seat: int, move: moves.Shuffle) -> Iterator[Event]:
    deck = _deck(table, seat, move)
    require_may_gather(table, seat, move.what)
    if move.what in {"table", "everything"}:
        kinds = {"up", "down", "hand"} if move.what == "everything" else {"up", "down"}
        gone = [one for one in range(table.seats_made + 1) if one not in table.seats]
        left = [hand_of(one) for one in gone] if deck.name or decks.is_free(table) else []
        for pile in sorted(name for name in deck.piles if name.partition(":")[0] in kinds or name in left):
            deck.move_all(pile, DECK)
        table.played.pop(deck.name, None)
    if move.what == "deck":
        deck.shuffle()
    else:
        deck.shuffle_in_discards()
    yield from acts(table, seat)
    yield events.Gathered(seat=seat, what=move.what, deck=deck.name, ordered=deck.ordered)


def _find(
    table: AnyTable, seat: int, move: moves.LayCards | moves.ShowCards, piles: Sequence[str]
) -> list[Held]:
    """Find each typed card, looking in these piles in order: of the deck that is named, or else of any."""
    among = handled_by(table, seat) if table.decks and table.running and not move.deck else []
    among = among or [_deck(table, seat, move)]
    table.require_own_hand(seat)
    return own_cards.find(move.cards, own_cards.held_in(among, piles))


def _move(cards: Sequence[Held], pile: str) -> None:
    """Move cards to a player's pile, or refuse if it has no room."""
    for deck, card, source in cards:
        _require_room(deck, pile, 1)
        deck.move(card, source, pile)


def _announce(
    table: AnyTable,
    verb: Literal["draw", "play", "discard", "give", "show", "peek", "steal", "top", "bottom"],
    seat: int,
    cards: Sequence[Held],
    *,
    hidden: bool,
    to: int = 0,
) -> Iterator[Event]:
    """Say what was done. If the cards are `hidden`, only the copy for those who see them names them."""
    yield from acts(table, seat)
    learned = "the top of the deck" if verb == "peek" else "a passed card" if to not in {0, seat} else ""
    names = {one.deck.name for one in cards}
    event = events.Handled(
        verb=verb,
        seat=seat,
        count=len(cards),
        faces=tuple(one.face for one in cards),
        to=to,
        deck=names.pop() if len(names) == 1 else "",
        reveals=learned,
    )
    if hidden:
        yield event.model_copy(update={"faces": ()})
        event = event.model_copy(update={"audience": (seat, to) if verb == "steal" else (seat,)})
    yield event
