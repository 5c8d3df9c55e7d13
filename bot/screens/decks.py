"""The Decks panel, and the cards that someone holds from named decks."""

from collections.abc import Iterator
from typing import Literal

from bot.messages.markup import bold, escape, italic
from bot.messages.post import Button, Post, button
from bot.render import faces, standing
from engine.base.errors import passes
from engine.base.text import counted
from engine.cards.card import Face
from engine.cards.deck import DISCARDS, face_down, hand_of
from engine.menus import cards
from engine.play import require_open
from engine.play.views import AnyView
from engine.rules import decks

Detail = Literal["text", "names", "counts"]
_OPEN = button("Decks…", "decks")
_MOST_DISCARDS = 30


def way_in(view: AnyView) -> list[Button]:
    """The button for **My moves**, at a table where players handle cards."""
    return [_OPEN] if view.table.decks or decks.is_free(view.table) else []


def way_to_a_first(view: AnyView) -> list[Button]:
    """The button for the Story panel, from which any other table gets its first deck."""
    return [_OPEN] if not way_in(view) and passes(decks.require_may_make, view.table, view.seat) else []


def panel(view: AnyView) -> Post:
    require_open(view.table)
    view.require_seat()
    post = Post().add("**Decks**", *standing.named_decks(view))
    if not view.table.decks:
        post.add("The host can add a deck: a tarot, an oracle, or prompts of your own.")
    if not view.table.running:
        post.add(italic("Cards can be drawn once a session has started."))
    post.add(*(button(f"{form.label}…", "plan", form.key) for form in cards.FORMS if form.is_possible(view)))
    if passes(decks.require_may_make, view.table, view.seat):
        post.add(
            button("Paste a deck…", "paste-deck", "", ""),
            button("Paste one in order…", "paste-deck", "o", ""),
        )
    if view.table.running and cards.every_deck(view, {}):
        post.add(button("What is on the table", "layout"))
    return post.add(button("Other moves", "home"))


def held(view: AnyView) -> list[Face]:
    """The viewer's hand, from every deck."""
    named = (deck for deck in view.table.every_deck if deck.name)
    own = [card.face for card in view.hand]
    return own + [deck.face(card) for deck in named for card in deck[hand_of(view.seat)]]


def hands(view: AnyView, detail: Detail) -> Iterator[str]:
    for deck in (one for one in view.table.every_deck if one.name):
        for where, pile in (("Your hand", hand_of(view.seat)), ("Face down", face_down(view.seat))):
            if not (shown := [deck.face(card) for card in deck[pile]]):
                continue
            heading = f"{where}, from {escape(deck.name)}"
            if detail == "text" and any(face.text for face in shown):
                yield from (heading, *map(faces.line, shown))
            elif detail == "counts":
                yield f"{heading}: {counted(len(shown), 'card')}"
            else:
                yield f"{heading}: **{faces.in_a_row(shown)}**"


def discards(view: AnyView, name: str) -> str:
    deck = view.table.deck_called(name)
    latest = [deck.face(card) for card in reversed(deck[DISCARDS])]
    earlier = f", and {len(latest) - _MOST_DISCARDS} more" if len(latest) > _MOST_DISCARDS else ""
    row = faces.in_a_row(latest[:_MOST_DISCARDS]) or "none"
    return f"Discards of {bold(name)}, latest first: {row}{earlier}"
