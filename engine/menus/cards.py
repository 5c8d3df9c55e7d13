"""The choices and forms for handling cards. One set serves the standard deck and named ones alike."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.base import limits
from engine.base.errors import passes
from engine.base.names import Choice, pick
from engine.base.text import counted, who
from engine.cards.card import Suit
from engine.cards.deck import BURIED, DECK, DISCARDS, Deck, face_down, face_up, hand_of
from engine.menus.choices import Choices, Source, Values, fixed
from engine.menus.forms import END_TURN, Field, MoveForm, TypedField, form_without_options, switch
from engine.model import moves
from engine.model.moves import Move
from engine.play.views import AnyView
from engine.rules import decks, drafts, free_cards, own_cards
from engine.rules.own_cards import Held

_MOST_DRAWN = 5
_MOST_DEALT = 15
"""The panel offers only a few numbers. The commands take any."""
_PlayersPile = Callable[[int], str]


def every_deck(view: AnyView, _values: Values) -> list[Choice[Deck]]:
    """For autocomplete: the decks that are on the table."""
    has_standard = view.game.cards and view.sizes
    return [decks.as_choice(deck) for deck in view.table.every_deck if deck.name or has_standard]


def removable(view: AnyView, _values: Values) -> Choices:
    return decks.removable(view.table, view.seat)


def held(view: AnyView, values: Values) -> Choices:
    """For autocomplete: the cards in the viewer's hand, and those on the table in front of them."""
    among = free_cards.handled_by(view.table, view.seat)
    if values.get("deck"):
        among = [pick(values["deck"], map(decks.as_choice, among), "a deck")]
    return _distinct(own_cards.held_in(among, [pile(view.seat) for pile in (face_down, face_up, hand_of)]))


def _distinct(cards: list[Held]) -> list[Choice[Held]]:
    return own_cards.as_choices(list({(one.deck.name, one.face): one for one in cards}.values()))


def _in_panel(view: AnyView) -> list[Deck]:
    """To handle a game's own cards against its rules is a correction, which only the commands make."""
    view.table.require_session()
    return [one.value for one in every_deck(view, {}) if one.value.name or decks.is_free(view.table)]


def _size(view: AnyView, deck: Deck, *piles: str) -> int:
    sizes = view.sizes_in(deck.name)
    return sum(sizes.get(pile, 0) for pile in piles)


def _room(view: AnyView, deck: Deck, *piles: str) -> int:
    """How many cards would fit in each of these piles."""
    return limits.HAND - max(_size(view, deck, pile) for pile in piles)


def _numbers(most: int) -> Choices:
    return [Choice(str(count), str(count), count) for count in range(1, most + 1)]


def _deck_field(allows: Callable[[AnyView, Deck], object]) -> Field:
    def source(view: AnyView, _values: Values) -> Choices:
        found = [decks.as_choice(deck) for deck in _in_panel(view) if allows(view, deck)]
        return [one if view.table.decks else replace(one, name="") for one in found]

    return Field("deck", "Deck", source, required=True, preselect=True)


def _chosen(view: AnyView, values: Values) -> Deck:
    return pick(values.get("deck", ""), every_deck(view, values), "a deck")


def _cards_field(sources: list[_PlayersPile], room_in: list[_PlayersPile]) -> Field:
    def source(view: AnyView, _values: Values) -> Choices:
        seat = view.seat
        among = [deck for deck in _in_panel(view) if all(_room(view, deck, to(seat)) > 0 for to in room_in)]
        choices = _distinct(own_cards.held_in(among, [pile(seat) for pile in sources]))
        return [
            replace(one, note=" · ".join(filter(None, [one.note, one.value.face.text]))) for one in choices
        ]

    return Field("cards", "Cards", source, required=True, many=True)


def _most_drawn(view: AnyView, deck: Deck) -> int:
    """The cards must fit in both places, because "Face up" is chosen afterwards."""
    room = _room(view, deck, hand_of(view.seat), face_up(view.seat))
    return min(_MOST_DRAWN, room, _size(view, deck, DECK, DISCARDS, BURIED))


def _drawable(view: AnyView, _values: Values) -> Choices:
    return _numbers(max((_most_drawn(view, deck) for deck in _in_panel(view)), default=0))


def _drawn_from(view: AnyView, values: Values) -> Choices:
    """Old panels fix the order of the fields, so the deck is chosen after the number."""
    count = int(values.get("count", 1))
    return _deck_field(lambda view, deck: _most_drawn(view, deck) >= count).source(view, values)


def _ways_up(view: AnyView, _values: Values) -> Choices:
    staying = [Choice("yes", "Face up", None)] if decks.is_free(view.table) else []
    return [*staying, Choice("discard", "Face up, then discard", None)]


def _draw(face_up: str = "", **others: str | None) -> Move:
    return moves.DrawCards.model_validate(
        {"face_up": bool(face_up), "discard": face_up == "discard", **others}
    )


def _receivers(view: AnyView, _values: Values) -> Choices:
    others = [seat for seat in view.table.seats if seat != view.seat]
    return [
        Choice(str(seat), who(seat), seat)
        for seat in others
        if all(_room(view, deck, hand_of(seat)) > 0 for deck in _in_panel(view))
    ]


def _victims(view: AnyView, deck: Deck) -> list[Choice[int]]:
    if _room(view, deck, hand_of(view.seat)) < 1 or not passes(view.table.require_own_hand, view.seat):
        return []
    counts = {seat: _size(view, deck, hand_of(seat)) for seat in view.table.seats if seat != view.seat}
    return [
        Choice(str(seat), who(seat), seat, counted(count, "card")) for seat, count in counts.items() if count
    ]


def _may_peek(view: AnyView, deck: Deck) -> bool:
    return passes(free_cards.require_may_peek, view.table, view.seat, deck) and _size(view, deck, DECK) > 0


def _gatherable(view: AnyView, _values: Values) -> Choices:
    labels = {
        "discards": "With the discards",
        "deck": "The deck alone",
        "table": "With the cards on the table too",
        "everything": "Every card, hands included",
    }
    allowed = [what for what in labels if passes(free_cards.require_may_gather, view.table, view.seat, what)]
    return [Choice(what, labels[what], what) for what in allowed]


def _dealt_to(view: AnyView, _values: Values) -> list[Choice[list[int]]]:
    table = view.table
    table.require_host_or_gm(view.seat, "deal")
    players = [seat for seat in table.seats if seat != table.gm]
    return [
        Choice("all", "Everyone", table.seats),
        *([Choice("players", f"All but {table.director_title}", players)] if table.gm and players else []),
        *(Choice(str(seat), who(seat), [seat]) for seat in table.seats),
    ]


def _dealable(view: AnyView, values: Values) -> Choices:
    deck, seats = _chosen(view, values), pick(values.get("to", ""), _dealt_to(view, values), "a player")
    each = _size(view, deck, DECK, DISCARDS, BURIED) // len(seats)
    return _numbers(min(_MOST_DEALT, each, _room(view, deck, *map(hand_of, seats))))


def _deal(to: str, **others: str | None) -> Move:
    options = {"salt": 0, "player": to if to.isdecimal() else None, "without_gm": to == "players"}
    return moves.Deal.model_validate(options | others)


def _may_begin(view: AnyView, deck: Deck, *, passing: bool) -> bool:
    has_players = passes(drafts.taking_part, view.table, deck.name, view.sizes_in(deck.name), passing=passing)
    return has_players and passes(drafts.require_may_begin, view.table, view.seat, deck)


def _passes(view: AnyView, _values: Values) -> Choices:
    labels = {"draft": "A draft, until hands are empty", "once": "Once, when all have played"}
    if passes(view.table.require_host_or_gm, view.seat, ""):
        labels["now"] = "Once, now"
    return [Choice(key, label, key) for key, label in labels.items()]


def _pass(when: str, **others: str | None) -> Move:
    return drafts.PassHands.model_validate({"draft": when == "draft", "now": when == "now", **others})


def _can_call_off(view: AnyView, _values: Values) -> Choices:
    drafts.callable_off(view.table, view.seat)
    return [Choice("off", "", None)]


_PRESETS: dict[str, dict[str, object]] = {
    "Tarot, with reversals": {"preset": "tarot"},
    "Tarot, all upright": {"preset": "tarot", "reversals": False},
    "Standard": {"preset": "standard"},
    "Standard, with Jokers": {"preset": "standard", "jokers": True},
}
_RANKS = {"A-10": "Ace to 10", "2-10": "2 to 10", "7-A": "7 to ace", "9-A": "9 to ace", "J-K": "Jack to King"}


def _presets(view: AnyView, _values: Values) -> Choices:
    decks.require_may_make(view.table, view.seat)
    return [Choice(label, label, label) for label in _PRESETS]


def _if_standard(source: Source) -> Source:
    return lambda view, values: source(view, values) if values.get("kind", "").startswith("Standard") else []


def _preset(kind: str, **others: str | None) -> Move:
    return decks.NewDeck.model_validate({**_PRESETS[kind], **others})


def _own_business(field: Field) -> Field:
    """Narrow the first field of a move that no cover can make."""

    def source(view: AnyView, values: Values) -> Choices:
        return field.source(view, values) if view.seat == view.person else []

    return replace(field, source=source)


# A field is named for the option of the move that it fills in.
_required = partial(Field, required=True, preselect=True)
_ANY_DECK = _deck_field(lambda _view, _deck: True)
_OWN_CARDS = _cards_field([face_down, face_up, hand_of], room_in=[])
_FACE_DOWN = switch("face_down", "Face down")

USUAL = (
    MoveForm(
        "play",
        "Play",
        moves.PlayCards,
        [_cards_field([hand_of], room_in=[face_up, face_down]), _FACE_DOWN, END_TURN],
    ),
    MoveForm(
        "draw",
        "Draw",
        _draw,
        [
            _required("count", "How many", _drawable),
            Field("face_up", "Face up", _ways_up),
            END_TURN,
            _required("deck", "Deck", _drawn_from),
        ],
    ),
    MoveForm("discard", "Discard", moves.DiscardCards, [_OWN_CARDS, _FACE_DOWN, END_TURN]),
    MoveForm(
        "give",
        "Pass cards",
        partial(moves.GiveCards, face_down=True),
        [_OWN_CARDS, Field("player", "To", _receivers, required=True), END_TURN],
    ),
)
"""Those that a game of free cards lists among its own moves."""

FORMS = (
    *USUAL,
    MoveForm("show-cards", "Show", moves.ShowCards, [_cards_field([face_down, hand_of], room_in=[face_up])]),
    MoveForm(
        "put-back",
        "Put back",
        partial(moves.ReturnCards, face_down=True),
        [_OWN_CARDS, _required("bottom", "Where", fixed({"no": "On top", "yes": "At the bottom"}))],
    ),
    MoveForm(
        "steal",
        "Take at random",
        moves.StealCard,
        [
            _deck_field(_victims),
            Field(
                "player", "From", lambda view, values: _victims(view, _chosen(view, values)), required=True
            ),
        ],
    ),
    MoveForm(
        "peek",
        "Peek",
        moves.Peek,
        [
            _deck_field(_may_peek),
            _required(
                "count",
                "How many",
                lambda view, values: _numbers(min(_MOST_DRAWN, _size(view, _chosen(view, values), DECK))),
            ),
        ],
    ),
    MoveForm("shuffle", "Shuffle", moves.Shuffle, [_ANY_DECK, _required("what", "Shuffle", _gatherable)]),
    MoveForm(
        "deal-cards",
        "Deal",
        _deal,
        [_ANY_DECK, _required("to", "To", _dealt_to), _required("count", "How many each", _dealable)],
    ),
    MoveForm(
        "pass-hands",
        "Pass hands",
        _pass,
        [
            _own_business(_deck_field(partial(_may_begin, passing=True))),
            _required("when", "When", _passes),
            switch("backwards", "The other way round"),
        ],
    ),
    MoveForm(
        "reveal-cards",
        "Reveal together",
        drafts.RevealCards,
        [_own_business(_deck_field(partial(_may_begin, passing=False)))],
    ),
    form_without_options("call-off", "Call it off", drafts.CallOff, _can_call_off),
    MoveForm(
        "preset",
        "Ready-made deck",
        _preset,
        [
            _required("kind", "Deck", _presets),
            Field(
                "suits",
                "Only these suits",
                _if_standard(fixed({one: one.title() for one in Suit})),
                many=True,
            ),
            Field("ranks", "Only these ranks", _if_standard(fixed(_RANKS))),
        ],
        typed=TypedField("name", "What the deck is called"),
    ),
    MoveForm(
        "remove-deck", "Remove a deck", decks.RemoveDeck, [Field("deck", "Deck", removable, required=True)]
    ),
)
"""Those that the **Decks** panel lists."""
