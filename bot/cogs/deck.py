"""`/deck`: making decks, and plain handling of cards."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.pickers import AnyDeck, Picker
from bot.controls import decks as deck_forms
from bot.screens import panels
from engine.menus import cards
from engine.model import moves
from engine.rules import decks, drafts

OwnCards = Transform[str, Picker(cards.held, many=True)]
Removable = Transform[str, Picker(cards.removable)]

_CARD = "One card, several with commas, or all"
_FACE_DOWN = "Let nobody else see which"
_FACE_UP = "Let everyone see which"
_NOW = "Host: wait for nobody"


class DeckCog(GroupCog, name="deck", description="Make decks of your own, and handle cards freely"):
    @app_commands.command(description="Host: add a deck, from a preset, a file, or else a form")
    @options(
        name="What to call it",
        preset="A ready-made deck",
        file="A card on each line as Name | text, or a CSV with name, text and count columns",
        ordered="Keep the cards in the order given, and never shuffle them",
        reversals="Let cards come up reversed; by default, only a tarot's do",
        suits="For the standard preset: only these, like hearts, spades",
        ranks="For the standard preset: only these, like 9-A or 2, 3, K",
        jokers="For the standard preset: add the two Jokers",
    )
    async def new(
        self,
        interaction: Interaction,
        name: str,
        preset: Literal["standard", "tarot"] | None = None,
        file: discord.Attachment | None = None,
        ordered: bool = False,
        reversals: bool | None = None,
        suits: str | None = None,
        ranks: str | None = None,
        jokers: bool = False,
    ) -> None:
        move = decks.NewDeck(
            name=name,
            preset=preset,
            ordered=ordered,
            reversals=reversals,
            suits=suits,
            ranks=ranks,
            jokers=jokers,
        )
        if not file and (preset or suits or ranks or jokers):
            await self.make_move(interaction, move)
            return
        async with self.context(interaction) as ctx:
            if file:
                await deck_forms.from_file(ctx, move, file)
            else:
                await deck_forms.open_form(ctx, "o" if ordered else "", "r" if reversals else "", name=name)

    @app_commands.command(description="Host: take a deck off the table, with all its cards")
    @options(deck="Which deck")
    async def remove(self, interaction: Interaction, deck: Removable) -> None:
        await self.make_move(interaction, decks.RemoveDeck(deck=deck))

    @app_commands.command(description="Draw from the top of a deck")
    @options(
        count="How many",
        face_up="Turn them up for all to see, instead of taking them into your hand",
        discard="Show them to all and then discard them, as with a prompt",
    )
    async def draw(
        self,
        interaction: Interaction,
        count: int = 1,
        face_up: bool = False,
        text: str | None = None,
        deck: AnyDeck | None = None,
        discard: bool = False,
    ) -> None:
        await self.make_move(
            interaction, moves.DrawCards(count=count, face_up=face_up, text=text, deck=deck, discard=discard)
        )

    @app_commands.command(description="Lay cards on the table in front of you")
    @options(card=_CARD, face_down=_FACE_DOWN)
    async def play(
        self,
        interaction: Interaction,
        card: OwnCards,
        face_down: bool = False,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(
            interaction, moves.PlayCards(cards=card, face_down=face_down, text=text, deck=deck)
        )

    @app_commands.command(description="Discard from your hand, or from the table in front of you")
    @options(card=_CARD, face_down=_FACE_DOWN)
    async def discard(
        self,
        interaction: Interaction,
        card: OwnCards,
        face_down: bool = False,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(
            interaction, moves.DiscardCards(cards=card, face_down=face_down, text=text, deck=deck)
        )

    @app_commands.command(description="Pass cards to a player's hand, or take your own back from the table")
    @options(card=_CARD, player="Who gets them", face_up=_FACE_UP)
    async def give(
        self,
        interaction: Interaction,
        card: OwnCards,
        player: discord.User,
        face_up: bool = False,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(
            interaction,
            lambda ctx: moves.GiveCards(
                cards=card, player=ctx.seat_of(player), face_down=not face_up, text=text, deck=deck
            ),
        )

    @app_commands.command(name="return", description="Put cards back on the top or the bottom of their deck")
    @options(card=_CARD, bottom="Put them at the bottom", face_up=_FACE_UP)
    async def return_(
        self,
        interaction: Interaction,
        card: OwnCards,
        bottom: bool = False,
        face_up: bool = False,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(
            interaction,
            moves.ReturnCards(cards=card, bottom=bottom, face_down=not face_up, text=text, deck=deck),
        )

    @app_commands.command(description="Take a card at random from a player's hand")
    @options(player="Whose hand")
    async def steal(
        self,
        interaction: Interaction,
        player: discord.User,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(
            interaction, lambda ctx: moves.StealCard(player=ctx.seat_of(player), text=text, deck=deck)
        )

    @app_commands.command(name="pass", description="Pass every hand on, once everyone has played a card")
    @options(
        draft="Go on picking and passing until the hands are empty",
        backwards="Pass the other way round",
        now=_NOW,
    )
    async def pass_(
        self,
        interaction: Interaction,
        draft: bool = False,
        backwards: bool = False,
        now: bool = False,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(
            interaction, drafts.PassHands(draft=draft, backwards=backwards, now=now, text=text, deck=deck)
        )

    @app_commands.command(description="Turn all face-down cards over together, once everyone has played one")
    @options(now=_NOW)
    async def reveal(
        self,
        interaction: Interaction,
        now: bool = False,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(interaction, drafts.RevealCards(now=now, text=text, deck=deck))

    @app_commands.command(description="Look at the top of a deck; the table is told that you did")
    @options(count="How many cards")
    async def peek(self, interaction: Interaction, count: int = 1, deck: AnyDeck | None = None) -> None:
        await self.make_move(interaction, moves.Peek(count=count, deck=deck))

    @app_commands.command(description="Shuffle a deck, by default with its discards")
    @options(what="deck: alone. table: the discards and played cards too. everything: hands as well")
    async def shuffle(
        self,
        interaction: Interaction,
        what: Literal["deck", "discards", "table", "everything"] = "discards",
        deck: AnyDeck | None = None,
    ) -> None:
        await self.make_move(interaction, moves.Shuffle(what=what, deck=deck))

    @app_commands.command(
        description="Show cards of yours to everyone; with none, see what lies on the table"
    )
    @options(card=_CARD)
    async def show(
        self,
        interaction: Interaction,
        card: OwnCards | None = None,
        text: str | None = None,
        deck: AnyDeck | None = None,
    ) -> None:
        if card:
            await self.make_move(interaction, moves.ShowCards(cards=card, text=text, deck=deck))
        else:
            await self.show_privately(interaction, lambda view: panels.layout(view, deck))
