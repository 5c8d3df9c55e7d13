"""The Decks panel, and the form into which a deck is pasted. A refused paste is kept."""

import json

import discord

from bot.controls import modals
from bot.controls.modals import TextBox
from bot.controls.router import control
from bot.messages.post import button
from bot.moves.context import Context
from bot.moves.submit import submit
from bot.screens import decks as screens
from bot.screens import panels
from engine.base import limits
from engine.base.errors import InvalidError, RuleError
from engine.base.text import clean_name, decode
from engine.rules import decks

_DRAFT = "deck"


@control("decks")
async def _panel(ctx: Context) -> None:
    await ctx.tell(screens.panel(await ctx.view()), replacing=True)


@control("layout")
async def _layout(ctx: Context) -> None:
    await ctx.tell(panels.layout(await ctx.view()))


@control("paste-deck")
async def open_form(ctx: Context, ordered: str, reversals: str, *, name: str = "") -> None:
    """Open the form, on the last refused try if there is one. An empty argument is a no."""
    view = await ctx.seated_view()
    ctx.require_may_publish()
    decks.require_may_make(view.table, view.seat)
    kept = await ctx.store.people.draft(ctx.destination, _DRAFT)
    old_name, cards = json.loads(kept) if kept else ("", "")
    await modals.ask(
        ctx,
        "New deck, kept in order" if ordered else "New deck",
        "deck-pasted",
        (ordered, reversals),
        TextBox(
            "name",
            "What the deck is called",
            limits.NAME,
            clean_name(name, listed=False) if name else old_name,
        ),
        TextBox("cards", "A card on each line, as Name | text", modals.LONGEST, cards),
    )


@control("deck-pasted")
async def _pasted(ctx: Context, ordered: str, reversals: str) -> None:
    name, cards = modals.typed(ctx)
    try:
        await submit(
            ctx, decks.NewDeck(name=name, cards=cards, ordered=bool(ordered), reversals=bool(reversals))
        )
    except RuleError as error:
        post = await ctx.refusal(error)
        if ctx.seat:
            await ctx.store.people.keep_draft(ctx.destination, _DRAFT, json.dumps([name, cards]))
            post.add(button("Fix it", "paste-deck", ordered, reversals, primary=True))
        else:
            post.hand_back(cards)
        await ctx.tell(post)
    except Exception:
        ctx.unsaved = cards  # The store may be what failed.
        raise
    else:
        await ctx.store.people.drop_draft(ctx.destination, _DRAFT)


async def from_file(ctx: Context, move: decks.NewDeck, file: discord.Attachment) -> None:
    view = await ctx.seated_view()
    decks.require_may_make(view.table, view.seat)
    if file.size > limits.DECK_BYTES:
        raise InvalidError(
            f"A deck's file may be {limits.DECK_BYTES // 1024} KiB at most; that one is {file.size:,} bytes."
        )
    if file.filename.lower().endswith((".xlsx", ".xls", ".ods", ".numbers")):
        raise InvalidError("I cannot read a workbook. Save its sheet as CSV, and give me that.")
    spreadsheet = file.filename.lower().endswith((".csv", ".tsv"))
    await submit(
        ctx, move.model_copy(update={"cards": decode(await file.read()), "spreadsheet": spreadsheet})
    )
