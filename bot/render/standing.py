"""How things stand in a game of hands and rounds. These are the defaults of a `GameRenderer`."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from bot.messages.markup import bold, clip, escape, italic, link
from bot.messages.post import Button, Part
from bot.render import buttons, faces
from bot.render.events.turns import round_line
from engine.base.text import counted, listing, who
from engine.cards.card import in_a_row
from engine.cards.deck import BURIED, DECK, DISCARDS, Deck, face_down, face_up, hand_of
from engine.play.views import AnyView
from engine.rules import turns

NOTHING_TO_DO = "Nothing is up to you just now. You will be pinged when something is."


def holdings(view: AnyView, seat: int) -> list[str]:
    if not (view.sizes and view.game.has_hands):
        return []
    held = [counted(view.cards_held(seat), "card")]
    if shown := view.table.deck[face_up(seat)]:
        held.append(f"on the table: {in_a_row(shown)}")
    if hidden := view.sizes.get(face_down(seat)):
        held.append(f"{hidden} face down")
    return held


def named_decks(view: AnyView) -> list[str]:
    return [line for deck in view.table.every_deck if deck.name for line in named_deck(view, deck)]


def named_deck(view: AnyView, deck: Deck) -> Iterator[str]:
    """A line for the deck, and one under it for each player who has any of its cards."""
    sizes = view.sizes_in(deck.name)
    yield f"{bold(deck.name)} {sizes.get(DECK, 0)} · discards {sizes.get(DISCARDS, 0) + sizes.get(BURIED, 0)}"
    for seat in view.table.seats:
        shown = [deck.face(card) for card in deck[face_up(seat)]]
        counts = {"in hand": sizes.get(hand_of(seat)), "face down": sizes.get(face_down(seat))}
        held = [f"{count} {where}" for where, count in counts.items() if count]
        if held or shown:
            yield f"↳ {who(seat)}: {' · '.join(filter(None, [*held, faces.in_a_row(shown)]))}"


def hand(view: AnyView) -> list[str]:
    if view.hand:
        # Suits are named, because ♣ and ♠ are hard to tell apart on a dark screen.
        suits = groupby(view.hand, key=lambda card: card.suit or "jokers")
        lines = [f"{suit.title()}: **{' · '.join(card.shown for card in held)}**" for suit, held in suits]
        return ["Your hand", *lines]
    waiting = view.seat in view.table.seats and not view.table.running
    return ["You hold no cards." + (" They are dealt when a session starts." if waiting else "")]


def scenes(view: AnyView, most: int) -> list[str]:
    """A line for each of the latest scenes that the viewer may know of."""
    titles = [
        (thread, title)
        for thread, title in view.table.scene_titles.items()
        if not view.table.threads[thread].gone
    ]
    return [f"Scene: {bold(clip(title, 80))}{link(thread)}" for thread, title in titles[-most:]]


def rounds(view: AnyView) -> Iterator[str]:
    table = view.table
    if table.rounds and not table.may_read(view.seat, table.rounds.place):
        yield "Rounds are running in a private thread."
    elif table.rounds:
        order = (turns.place(table, one) for one in turns.current_order(table))
        yield round_line(table.rounds.number, order)
        queue = map(table.characters.get, table.rounds.queue)
        if to_come := [one.name for one in queue if table.can_act(one)]:
            yield f"Still to come: {escape(listing(to_come))}"
    elif table.running:
        yield "No rounds are running, so anyone may act."
    else:
        yield "The host begins with `/session start`."


def rounds_and_deck(view: AnyView) -> Iterator[str]:
    yield from rounds(view)
    if sizes := view.sizes:
        yield italic(f"Deck {sizes.get(DECK, 0)} · discards {sizes.get(DISCARDS, 0) + sizes.get(BURIED, 0)}")


def advice(view: AnyView, info_button: Button) -> Iterator[Part]:
    table = view.table
    if view.seat == table.gm and not table.played_by(view.seat):
        yield f"You are {table.director_title}. Add an NPC, or write one with `/character create npc:True`."
    elif not table.played_by(view.seat):
        yield "You need a character: take a ready-made one, or write your own."
        yield buttons.WRITE_SHEET
    if table.running:
        if table.rounds is None:
            yield "No rounds are running, so you may act now."
        elif any(one.id in table.rounds.bystanders for one in table.played_by(view.seat)):
            yield "Those who are not in the fight may act now."
        elif all(prompt.optional or prompt.player != view.person for prompt in view.my_prompts):
            yield NOTHING_TO_DO
        yield info_button
    elif view.seat in {table.host, table.gm}:
        yield "Deal everyone in with **Start session**, once they have joined."
        yield buttons.START
    else:
        yield "The host starts the session next."


def on_board(brief: Callable[[Any, Any], str]) -> Callable[[AnyView, int], list[str]]:
    """A game's `Status.on_board`, from a few words of Markdown on a character, given a view's table."""

    def lines(view: AnyView, seat: int) -> list[str]:
        table = view.table
        away = " (away)" if seat in table.pacing.away else ""
        described = [
            " · ".join(filter(None, [f"{bold(one.name)}{away}", brief(table, one)]))
            for one in table.played_by(seat)
        ]
        return described or ([] if seat == table.gm else [f"{who(seat)}{away} has no character yet"])

    return lines


names_on_board = on_board(lambda _table, _character: "")
