"""The words for dealing, and for handling cards with no rule behind it."""

from collections.abc import Iterator

from bot.messages.markup import bold, escape, italic
from bot.messages.pictures import picture_of
from bot.messages.post import Filler, Part, Ping, Quiet, Unlogged
from bot.render import faces
from bot.render.events.registry import describe
from engine.base.text import counted, listing, possessive, who
from engine.model import events
from engine.rules import decks, drafts

_GATHERED = {
    "discards": "the discards",
    "table": "the discards and the cards on the table",
    "everything": "every card",
}


@describe.register
def _dealt(event: events.Dealt) -> Iterator[Part]:
    """A deal in the course of other play needs no line, since each hand arrives by DM."""
    seats_by_count: dict[int, list[str]] = {}
    for seat, count in event.counts.items():
        seats_by_count.setdefault(count, []).append(who(seat))
    deals = [
        f"{counted(count, 'card')}{' each' if len(seats) > 1 else ''} to {listing(seats)}"
        for count, seats in seats_by_count.items()
        if count
    ]
    line = f"Dealt{_from(event.deck)}: {'; '.join(deals)}." if deals else "No cards needed dealing."
    yield Quiet(line)
    yield Filler(line)


def _from(deck: str) -> str:
    return f" from {escape(deck)}" if deck else ""


@describe.register
def _deck_shuffled(event: events.DeckShuffled) -> Iterator[Part]:
    yield Quiet(italic(f"{escape(event.deck) or 'The deck'} was shuffled."))


@describe.register
def _handled(event: events.Handled) -> Iterator[Part]:
    if len(event.faces) == 1 and event.faces[0].text:
        yield f"{_deed(event)}: {escape(event.faces[0].text)}"
    else:
        yield f"{_deed(event)}."
        yield from faces.texts(event.faces)
    if event.to not in {0, event.seat} and not event.audience:
        why = "takes a card from you" if event.verb == "steal" else f"passes you {_some_cards(event.count)}"
        yield Ping(seat=event.to, why=f"{who(event.seat)} {why}")
    yield picture_of(event.faces)


def _deed(event: events.Handled) -> str:
    player, deck = who(event.seat), escape(event.deck) or "the deck"
    what = faces.named(event.faces) if event.faces else _some_cards(event.count)
    how = " face down" if event.audience or not event.faces else ""
    deeds = {
        "draw": f"draws {what}{_from(event.deck)}",
        "play": f"plays {what}{how}",
        "discard": f"discards {what}{how}",
        "give": f"gives {what}{how} to {who(event.to)}",
        "show": f"shows {what}",
        "peek": f"looks at {what} from the top of {deck}",
        "steal": f"takes {what} at random from {possessive(who(event.to))} hand",
        "top": f"puts {what} on top of {deck}",
        "bottom": f"puts {what} at the bottom of {deck}",
    }
    return f"{player} {f'picks {what} up from the table' if event.to == event.seat else deeds[event.verb]}"


def _some_cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"


@describe.register
def _gathered(event: events.Gathered) -> Iterator[Part]:
    gathers = f"gathers in {_GATHERED[event.what]}, and " if event.what in _GATHERED else ""
    deck = escape(event.deck) or "the deck"
    deed = f"puts {deck} back in order" if event.ordered else f"shuffles {deck}"
    yield f"{who(event.seat)} {gathers}{deed}."


@describe.register
def _deck_made(event: decks.DeckMade) -> Iterator[Part]:
    ordered = ", kept in order" if event.ordered else ""
    reversals = ", with reversals" if event.reversals else ""
    size = counted(event.size, "card")
    yield f"{who(event.seat)} makes {bold(event.name)}, a deck of {size}{ordered}{reversals}."
    when = "" if event.in_session else "Once a session has started, "
    yield Unlogged(italic(f"{when}**My moves**, then **Decks…**, draws from it."))


@describe.register
def _deck_removed(event: decks.DeckRemoved) -> Iterator[Part]:
    yield f"{who(event.seat)} removes the deck {bold(event.name)}."


@describe.register
def _gathering(event: drafts.Gathering) -> Iterator[Part]:
    card = f"a card{_from(event.deck)}"
    plans = {
        "draft": f"starts a draft. Everyone keeps {card} and passes the rest on, until none are left",
        "pass": f"calls for {card} from everyone. Then the hands are passed on",
        "reveal": f"calls for {card} from everyone, face down. Then all are turned over",
    }
    yield f"{who(event.seat)} {plans[event.purpose]}."


@describe.register
def _hands_passed(event: drafts.HandsPassed) -> Iterator[Part]:
    yield f"The hands are passed on: {' → '.join(map(who, [*event.seats, event.seats[0]]))}."


@describe.register
def _draft_ended(_event: drafts.DraftEnded) -> Iterator[Part]:
    yield "The draft is over, and everyone's picks lie face down."
    yield Unlogged(italic("Under **My moves**, **Decks…** can show them, or reveal them together."))


@describe.register
def _turned_over(event: drafts.TurnedOver) -> Iterator[Part]:
    if not event.faces:
        yield "Nobody has a card to turn over."
    for seat, shown in event.faces.items():
        yield f"{who(seat)} turns over {faces.named(shown)}."
        yield from faces.texts(shown)
    yield picture_of([face for shown in event.faces.values() for face in shown])


@describe.register
def _called_off(event: drafts.CalledOff) -> Iterator[Part]:
    yield f"{who(event.seat)} calls off the wait for everyone's cards. They stay where they are."


@describe.register
def _sat_out(event: drafts.SatOut) -> Iterator[Part]:
    yield f"{who(event.seat)} plays no card."
