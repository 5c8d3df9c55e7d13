"""What a game's renderer supplies. The defaults suit a game of hands and rounds."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, ClassVar

from bot.render import asks, buttons
from bot.render.events import describe, round_line
from bot.render.markup import aside, bold, escape
from bot.render.post import Button, Part, Post
from engine import turns
from engine.deck import DECK, DISCARDS
from engine.events import Event
from engine.prompts import TURN
from engine.text import counted, listing
from engine.views import AnyView, Ask

NOTHING_TO_DO = "Nothing is up to you just now. You will be pinged when something is."


class Look(ABC):
    actions: ClassVar[str]
    """The commands for acting, in a sentence for a newcomer."""
    topics: ClassVar[Mapping[str, str]]
    """Pages for `/help`."""
    has_hands: ClassVar[bool] = True
    glance: ClassVar[Button] = buttons.HAND
    """Shows what a player needs to see before moving."""

    @abstractmethod
    def summary(self, table: Any, character: Any) -> str:  # noqa: ANN401
        """Markdown on a character's state, given a view's table and one of its characters."""

    def describe(self, event: Event) -> Iterable[Part]:
        """A game may have its own words for a shared event."""
        return describe(event)

    def beside(self, ask: Ask) -> list[Button]:
        """Buttons that go with a prompt, besides its answers."""
        return [self.glance] if ask.kind == TURN and ask.fresh else []

    def panel(self, view: AnyView, ask: Ask, page: int) -> Post:
        """The private panel that a prompt opens."""
        return asks.panel(ask, page)

    def holdings(self, view: AnyView, seat: int) -> list[str]:
        """What anyone can see that a player holds."""
        return [counted(view.cards_held(seat), "card")] if view.sizes else []

    def in_brief(self, view: AnyView, seat: int) -> list[str]:
        """A player's characters, for the board."""
        return [f"{bold(one.name)} · {self.summary(view.table, one)}" for one in view.table.played_by(seat)]

    def hand(self, view: AnyView) -> list[str]:
        """What the viewer holds."""
        if view.hand:
            # Suits are named, because ♣ and ♠ are hard to tell apart on a dark screen.
            suits = groupby(view.hand, key=lambda card: card.suit or "jokers")
            lines = [f"{suit.title()}: **{' · '.join(card.shown for card in held)}**" for suit, held in suits]
            return ["Your hand", *lines]
        waiting = view.seat in view.table.seats and not view.table.running
        return ["You hold no cards." + (" They are dealt when a session starts." if waiting else "")]

    def stage(self, view: AnyView) -> Iterator[str]:
        """Where play stands."""
        table, game = view.table, view.game
        if table.rounds:
            order = (turns.place(game, table, one) for one in turns.standing_order(game, table))
            yield round_line(table.rounds.number, order)
            queue = map(table.characters.get, table.rounds.queue)
            if to_come := [one.name for one in queue if table.can_act(one)]:
                yield f"Still to come: {escape(listing(to_come))}"
        elif table.running:
            yield "No rounds are running, so anyone may act."
        else:
            yield "The host begins with `/session start`."
        if view.sizes:
            yield aside(f"Deck {view.sizes.get(DECK, 0)} · discards {view.sizes.get(DISCARDS, 0)}")

    def advice(self, view: AnyView) -> Iterator[Part]:
        """What a seated viewer can do now, besides answering their prompts."""
        table = view.table
        runs_it = view.seat in {table.host, table.gm}
        if view.seat == table.gm:
            yield "You are the GM. Bring in NPCs with `/character pregen npc:True` or `create npc:True`."
        elif not table.played_by(view.seat):
            yield "You need a character: `/character pregen` for a ready-made one, or write your own."
            yield buttons.WRITE_SHEET
        if not table.running:
            yield "Deal everyone in when you are ready." if runs_it else "The host deals next."
            yield from [buttons.START] if runs_it else []
            return
        if table.rounds is None:
            fight = " `/turn start` begins a fight." if runs_it else ""
            yield f"No rounds are running, so you may act now.{fight}"
        elif all(ask.optional for ask in view.my_asks):
            yield NOTHING_TO_DO
        if table.rounds is None or any(ask.kind == TURN for ask in view.my_asks):
            yield self.actions
        yield self.glance
